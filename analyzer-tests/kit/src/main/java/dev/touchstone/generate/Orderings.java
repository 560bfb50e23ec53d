package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Writes ORDER BY and LIMIT. Under a limit the order is total, so that the rows are certain. */
final class Orderings {
  private Orderings() {}

  /**
   * The clauses that end a query, or nothing.
   *
   * @param input what a key may use besides the query's own columns
   */
  static String clauses(Site input, List<Column> output) {
    Draft draft = input.draft();
    Choices choices = input.choices();
    if (draft.plants(Mistake.ORDINAL_OUT_OF_RANGE)) {
      return " ORDER BY " + (output.size() + 1);
    }
    if (output.size() <= 4 && choices.chance(8)) {
      return totalOrder(draft, output.size()) + limit(draft);
    }
    if (!choices.chance(12)) {
      return "";
    }
    List<String> names = output.stream().map(Column::name).toList();
    List<Operand> selected = From.of("", "", output).operands(draft);
    if (!selected.isEmpty() && draft.uses(Feature.SPARK_SYNTAX, 15)) {
      return choices.oneOf(" SORT BY ", " CLUSTER BY ", " DISTRIBUTE BY ")
          + choices.among(selected).write(draft);
    }
    Site site = input.hiding(names).plus(selected);
    return " ORDER BY " + String.join(", ", choices.repeat(1, 2, () -> key(site, output.size())));
  }

  private static String key(Site site, int width) {
    Choices choices = site.choices();
    List<Operand> rows = site.rows();
    String key;
    if (rows != null && choices.chance(40)) {
      key = Expressions.aggregate(Site.of(site.context(), rows), ValueType.BIGINT);
    } else if (site.operands().isEmpty() || choices.chance(20)) {
      key = String.valueOf(choices.between(1, width));
    } else {
      Operand operand = choices.among(site.operands());
      key =
          operand.write(site.draft())
              + (operand.type().isNumeric() ? choices.maybe(25, " + 1") : "");
    }
    return key + direction(site.draft());
  }

  private static String totalOrder(Draft draft, int width) {
    if (draft.uses(Feature.SPARK_SYNTAX, 30)) {
      return " ORDER BY ALL" + direction(draft);
    }
    List<String> keys = new ArrayList<>();
    for (int position = 1; position <= width; position++) {
      keys.add(position + direction(draft));
    }
    return " ORDER BY " + String.join(", ", keys);
  }

  private static String limit(Draft draft) {
    Choices choices = draft.choices();
    String count =
        draft.uses(Feature.SPARK_SYNTAX, 15)
            ? choices.oneOf("ALL", "1 + 1")
            : choices.oneOf("1", "2", "2", "3", "3", "5", "0");
    return " LIMIT " + count + choices.maybe(20, " OFFSET 1");
  }

  /** Engines differ in where NULL sorts unless they are told. */
  static String direction(Draft draft) {
    Choices choices = draft.choices();
    String direction = choices.maybe(30, " DESC");
    return draft.uses(Feature.SPARK_SYNTAX, 80)
        ? direction
        : direction + choices.oneOf(" NULLS FIRST", " NULLS LAST");
  }
}
