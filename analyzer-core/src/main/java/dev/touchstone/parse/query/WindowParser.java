package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__INVALID_WINDOW_FRAME_BOUND;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__INVALID_WINDOW_REFERENCE;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__REPETITIVE_WINDOW_DEFINITION;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__UNRESOLVED_WINDOW_REFERENCE;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.WindowSpecReference;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.FrameBoundary.Kind;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.WithWindowDefinition;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads windows: what follows OVER, and the WINDOW clause. */
final class WindowParser {
  private WindowParser() {}

  /** Reads the WINDOW clause, and returns what puts its definitions above a plan. */
  static UnaryOperator<Plan> clause(Cursor in) {
    int start = in.start();
    in.expect(Token.WINDOW);
    Map<String, Expression> windows = new LinkedHashMap<>();
    do {
      String name = Names.declared(in);
      in.expect(Token.AS);
      if (windows.put(name, specification(in)) != null) {
        in.report(INVALID_SQL_SYNTAX__REPETITIVE_WINDOW_DEFINITION, in.from(start), Quote.id(name));
      }
    } while (in.accept(Token.COMMA));
    Origin origin = in.from(start);
    ImmutableList<String> names = Lists.immutable.ofAll(windows.keySet());
    ImmutableList<Expression> definitions =
        Lists.immutable
            .ofAll(windows.values())
            .collect(window -> definition(in, window, windows, origin));
    return plan -> WithWindowDefinition.of(names, definitions, plan, origin);
  }

  /** A window may be another's name, but not the name of a name. */
  private static Expression definition(
      Cursor in, Expression window, Map<String, Expression> windows, Origin origin) {
    if (!(window instanceof WindowSpecReference reference)) {
      return window;
    }
    Expression named = windows.get(reference.name());
    String name = Identifiers.quote(reference.name());
    if (named == null) {
      in.report(INVALID_SQL_SYNTAX__UNRESOLVED_WINDOW_REFERENCE, origin, name);
      return window;
    }
    if (named instanceof WindowSpecReference) {
      in.report(INVALID_SQL_SYNTAX__INVALID_WINDOW_REFERENCE, origin, name);
    }
    return named;
  }

  static Expression specification(Cursor in) {
    int start = in.start();
    if (!in.at(Token.LEFT_PAREN)) {
      return WindowSpecReference.of(Names.declared(in), in.from(start));
    }
    in.open();
    if (in.peek().isName() && !startsDefinition(in)) {
      String name = Names.declared(in);
      in.close();
      return WindowSpecReference.of(name, in.from(start));
    }
    ImmutableList<Expression> partition = Lists.immutable.empty();
    ImmutableList<Expression> order = Lists.immutable.empty();
    if (in.accept("CLUSTER", "BY")) {
      partition = ExpressionParser.list(in);
    } else {
      if (in.accept("PARTITION", "BY") || in.accept("DISTRIBUTE", "BY")) {
        partition = ExpressionParser.list(in);
      }
      if (OrganizationParser.acceptBy(in, Token.ORDER)
          || OrganizationParser.acceptBy(in, Token.SORT)) {
        order = in.list(() -> OrganizationParser.sortItem(in));
      }
    }
    Optional<Expression> frame = startsFrame(in) ? Optional.of(frame(in)) : Optional.empty();
    in.close();
    return WindowSpecDefinition.of(partition, order, frame, in.from(start));
  }

  private static boolean startsDefinition(Cursor in) {
    return in.peek(1) == Token.BY || (startsFrame(in) && in.peek(1) != Token.RIGHT_PAREN);
  }

  private static boolean startsFrame(Cursor in) {
    return in.at("ROWS") || in.at("RANGE");
  }

  private static Expression frame(Cursor in) {
    int start = in.start();
    boolean isRange = in.at("RANGE");
    in.skip(1);
    if (!in.accept(Token.BETWEEN)) {
      Expression lower = bound(in);
      return WindowFrame.of(
          isRange, lower, FrameBoundary.of(Kind.CURRENT_ROW, in.from(start)), in.from(start));
    }
    Expression lower = bound(in);
    in.expect(Token.AND);
    return WindowFrame.of(isRange, lower, bound(in), in.from(start));
  }

  private static Expression bound(Cursor in) {
    int start = in.start();
    if (in.accept("CURRENT", "ROW")) {
      return FrameBoundary.of(Kind.CURRENT_ROW, in.from(start));
    }
    if (in.accept("UNBOUNDED")) {
      return FrameBoundary.of(
          isPreceding(in) ? Kind.UNBOUNDED_PRECEDING : Kind.UNBOUNDED_FOLLOWING, in.from(start));
    }
    Expression offset = ExpressionParser.expression(in);
    boolean isPreceding = isPreceding(in);
    Origin origin = in.from(start);
    if (!Constants.isComputable(offset)) {
      in.report(INVALID_SQL_SYNTAX__INVALID_WINDOW_FRAME_BOUND, origin);
    }
    return isPreceding ? ExpressionParser.unary(Operator.NEGATE, offset, origin) : offset;
  }

  private static boolean isPreceding(Cursor in) {
    boolean isPreceding = in.accept("PRECEDING");
    if (!isPreceding && !in.accept("FOLLOWING")) {
      throw in.syntaxError("PRECEDING or FOLLOWING");
    }
    return isPreceding;
  }
}
