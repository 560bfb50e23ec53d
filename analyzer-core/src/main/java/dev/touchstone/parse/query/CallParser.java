package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.NAMED_PARAMETER_SUPPORT_DISABLED;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads calls of functions, with what may follow their arguments. */
public final class CallParser {
  private CallParser() {}

  /** Reads from a word that a left parenthesis follows. */
  static Expression call(Cursor in) {
    Expression special = SpecialForms.read(in);
    return special != null ? special : plain(in);
  }

  static Expression plain(Cursor in) {
    return function(in, in.start(), Lists.immutable.of(Names.identifier(in)));
  }

  /** Reads from the left parenthesis after a function's name. */
  static Expression function(Cursor in, int start, ImmutableList<String> name) {
    in.open();
    boolean isDistinct = ExpressionParser.isDistinct(in);
    ImmutableList<Expression> arguments = in.listAndClose(() -> argument(in));
    refuseNames(in, name, arguments);
    ImmutableList<Expression> withinGroup =
        mayBeOrdered(in, name, arguments.size(), isDistinct)
            ? withinGroup(in)
            : Lists.immutable.empty();
    Optional<Expression> filter = filter(in);
    Optional<Boolean> ignoreNulls = nullTreatment(in);
    Expression window = in.accept(Token.OVER) ? WindowParser.specification(in) : null;
    Origin origin = in.from(start);
    Expression function =
        UnresolvedFunction.of(
            name, arguments, isDistinct, filter, ignoreNulls, withinGroup, origin);
    return window == null ? function : UnresolvedWindowExpression.of(function, window, origin);
  }

  public static Expression argument(Cursor in) {
    if (in.peek(1) != Token.FAT_ARROW) {
      return ExpressionParser.expression(in);
    }
    int start = in.start();
    String name = Names.identifier(in);
    in.skip(1);
    return NamedArgument.of(ExpressionParser.expression(in), name, in.from(start));
  }

  /** Reports a named argument, if the setting forbids them. */
  static void refuseNames(
      Cursor in, ImmutableList<String> function, ImmutableList<Expression> arguments) {
    if (arguments.getLast() instanceof NamedArgument
        && !in.settings().get(SqlConf.NAMED_ARGUMENTS)) {
      in.report(
          NAMED_PARAMETER_SUPPORT_DISABLED,
          Origin.NONE,
          Quote.id(function),
          Quote.id(arguments.selectInstancesOf(NamedArgument.class).getFirst().name()));
    }
  }

  /** WITHIN GROUP began as a syntax of the two percentiles. */
  private static boolean mayBeOrdered(
      Cursor in, ImmutableList<String> name, int arguments, boolean isDistinct) {
    return in.settings().has(Capability.ANY_ORDERED_AGGREGATE)
        || (arguments == 1
            && !isDistinct
            && name.makeString(".").matches("(?i)percentile_(cont|disc)"));
  }

  private static ImmutableList<Expression> withinGroup(Cursor in) {
    if (!in.at(Token.WITHIN) || !in.accept("WITHIN", "GROUP")) {
      return Lists.immutable.empty();
    }
    in.open();
    in.expect("ORDER", "BY");
    ImmutableList<Expression> order =
        in.settings().has(Capability.ANY_ORDERED_AGGREGATE)
            ? in.list(() -> OrganizationParser.sortItem(in))
            : Lists.immutable.of(OrganizationParser.sortItem(in));
    in.close();
    return order;
  }

  private static Optional<Expression> filter(Cursor in) {
    if (!in.at(Token.FILTER) || in.peek(1) != Token.LEFT_PAREN || in.peek(2) != Token.WHERE) {
      return Optional.empty();
    }
    in.skip(1);
    in.open();
    in.skip(1);
    Expression condition = ExpressionParser.expression(in);
    in.close();
    return Optional.of(condition);
  }

  private static Optional<Boolean> nullTreatment(Cursor in) {
    if ((!in.at(Token.IGNORE) && !in.at(Token.RESPECT)) || in.peek(1) != Token.NULLS) {
      return Optional.empty();
    }
    boolean ignores = in.at(Token.IGNORE);
    in.skip(2);
    return Optional.of(ignores);
  }
}
