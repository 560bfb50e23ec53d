package dev.touchstone.sweep;

import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Every pair of types under every operator, cast and construct that seeks a common type. */
final class PairProbes {
  private static final ImmutableList<String> INFIX =
      Lists.immutable.of(
          "+", "-", "*", "/", "%", "div", "&", "<<", "=", "<=>", "<", ">=", "and", "like");
  private static final ImmutableList<String> FUNCTIONS =
      Lists.immutable.of("coalesce", "greatest", "nullif", "nvl", "nanvl", "pmod", "try_subtract");

  private static final Operand WHOLE_DECIMAL =
      new Operand("CAST(7 AS DECIMAL(38,0))", new DecimalType(38, 0), true);

  private PairProbes() {}

  static MutableList<Probe> all() {
    MutableList<Probe> probes = Lists.mutable.empty();
    ImmutableList<Operand> kinds = Operand.KINDS.newWith(WHOLE_DECIMAL);
    for (Operand left : kinds) {
      for (Operand right : kinds) {
        addOperators(probes, Lists.immutable.of(left, right));
        if (left.isColumn() && right.isColumn()) {
          addRows(probes, left, right);
          addCasts(probes, left, right.type());
        }
      }
    }
    return probes;
  }

  private static void addOperators(MutableList<Probe> probes, ImmutableList<Operand> pair) {
    Map<String, String> forms = new LinkedHashMap<>();
    INFIX.each(operator -> forms.put(operator, "%s " + operator.replace("%", "%%") + " %s"));
    FUNCTIONS.each(function -> forms.put(function, function + "(%s, %s)"));
    forms.put("in", "%s IN (%s)");
    forms.put("between", "%1$s BETWEEN %2$s AND %1$s");
    forms.put("when", "CASE WHEN false THEN %s ELSE %s END");
    forms.forEach(
        (subject, form) ->
            probes.add(new Probe("pairs", subject, Operand.select(form, pair), true)));
  }

  private static void addRows(MutableList<Probe> probes, Operand first, Operand second) {
    probes.add(
        new Probe(
            "rows",
            "union",
            "SELECT " + first.sql() + " AS c UNION ALL SELECT " + second.sql(),
            true));
    probes.add(
        new Probe(
            "rows",
            "values",
            "VALUES (array(" + first.sql() + ")[0]), (array(" + second.sql() + ")[0])",
            true));
    probes.add(
        new Probe(
            "rows",
            "in subquery",
            "SELECT " + first.sql() + " IN (SELECT " + second.sql() + " AS c) AS found",
            true));
  }

  private static void addCasts(MutableList<Probe> probes, Operand value, DataType type) {
    String target = type.asNullable().sql();
    for (String form :
        List.of(
            "CAST(%s AS " + target + ")",
            "TRY_CAST(%s AS " + target + ")",
            "CAST(array(%s) AS ARRAY<" + target + ">)")) {
      probes.add(new Probe("casts", "cast", Operand.select(form, Lists.immutable.of(value)), true));
    }
  }
}
