package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.WindowSpecReference;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import java.util.StringJoiner;

/** Writes windows and the WINDOW clause. */
final class WindowSql {
  private WindowSql() {}

  static String clause(WithWindowDefinition windows) {
    return windows
        .names()
        .collectWithIndex(
            (name, i) -> NameSql.of(name) + " AS " + specification(windows.definitions().get(i)))
        .makeString(" WINDOW ", ", ", "");
  }

  static String specification(Expression window) {
    if (window instanceof WindowSpecReference reference) {
      return NameSql.of(reference.name());
    }
    WindowSpecDefinition definition = (WindowSpecDefinition) window;
    StringJoiner sql = new StringJoiner(" ", "(", ")");
    if (definition.partition().notEmpty()) {
      sql.add("PARTITION BY " + ExpressionSql.list(definition.partition()));
    }
    if (definition.order().notEmpty()) {
      sql.add("ORDER BY " + ExpressionSql.list(definition.order()));
    }
    definition.frame().ifPresent(frame -> sql.add(frame((WindowFrame) frame)));
    return sql.toString();
  }

  private static String frame(WindowFrame frame) {
    return (frame.isRange() ? "RANGE" : "ROWS")
        + " BETWEEN "
        + bound(frame.lower())
        + " AND "
        + bound(frame.upper());
  }

  private static String bound(Expression bound) {
    if (bound instanceof FrameBoundary boundary) {
      return boundary.kind().name().replace('_', ' ');
    }
    return UnresolvedOperator.is(bound, Operator.NEGATE)
        ? OperatorSql.value(bound.children().getFirst()) + " PRECEDING"
        : OperatorSql.value(bound) + " FOLLOWING";
  }
}
