package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.ValueType;
import java.util.List;

/** Writes PIVOT and UNPIVOT, over a projection that gives them columns of known types. */
final class Pivots {
  private Pivots() {}

  static QueryText query(Context context, Context.Named relation) {
    Choices choices = context.choices();
    Site site = Site.over(context, From.of(relation.sql(), "p", relation.columns()));
    ValueType keyType = site.likelyType();
    String input =
        "SELECT * FROM (SELECT "
            + (Expressions.leaf(site, keyType) + " AS k, ")
            + (Expressions.leaf(site, ValueType.INT) + " AS a, ")
            + (Expressions.leaf(site, ValueType.INT) + " AS b")
            + (" FROM " + relation.sql() + " AS p) ");
    Column key = new Column("k", keyType);
    if (choices.chance(50)) {
      String nulls = choices.oneOf("", "INCLUDE NULLS ", "EXCLUDE NULLS ");
      return new QueryText(
          input + "UNPIVOT " + nulls + "(v FOR c IN (a, b" + choices.maybe(30, " AS other") + "))",
          List.of(key, new Column("c", ValueType.STRING), new Column("v", ValueType.INT)),
          true);
    }
    String aggregate = choices.oneOf("sum(b)", "max(b)", "count(b)", "min(b) + 1");
    return new QueryText(
        input + "PIVOT (" + aggregate + " FOR a IN (1 AS x, 2 AS y))",
        List.of(key, new Column("x", ValueType.BIGINT), new Column("y", ValueType.BIGINT)),
        true);
  }
}
