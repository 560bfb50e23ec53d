package dev.touchstone.print.sql;

import dev.touchstone.plan.unresolved.UnresolvedPivot;
import dev.touchstone.plan.unresolved.UnresolvedUnpivot;
import java.util.StringJoiner;

/** Writes PIVOT and UNPIVOT. */
final class PivotSql {
  private PivotSql() {}

  static String pivot(UnresolvedPivot pivot) {
    return " PIVOT ("
        + ExpressionSql.list(pivot.aggregates())
        + " FOR "
        + ExpressionSql.of(pivot.column())
        + " IN ("
        + ExpressionSql.list(pivot.values())
        + "))";
  }

  static String unpivot(UnresolvedUnpivot unpivot) {
    boolean hasSets =
        unpivot.valueColumns().size() > 1 || unpivot.values().anySatisfy(set -> set.size() > 1);
    StringJoiner sets = new StringJoiner(", ");
    for (int i = 0; i < unpivot.values().size(); i++) {
      String alias = unpivot.aliases().get(i).map(name -> " AS " + NameSql.of(name)).orElse("");
      sets.add(group(hasSets, ExpressionSql.list(unpivot.values().get(i))) + alias);
    }
    return (unpivot.includesNulls() ? " UNPIVOT INCLUDE NULLS (" : " UNPIVOT (")
        + group(hasSets, NameSql.list(unpivot.valueColumns()))
        + " FOR "
        + NameSql.of(unpivot.nameColumn())
        + " IN ("
        + sets
        + "))";
  }

  private static String group(boolean hasSets, String columns) {
    return hasSets ? "(" + columns + ")" : columns;
  }
}
