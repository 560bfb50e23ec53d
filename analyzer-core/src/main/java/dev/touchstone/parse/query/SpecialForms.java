package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__DATETIME_UNIT;
import static dev.touchstone.error.Condition.INVALID_USAGE_OF_STAR_OR_REGEX;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Reads the calls that have a syntax of their own, such as {@code trim(LEADING 'a' FROM s)}. All
 * but CAST become the plain call that means the same.
 */
final class SpecialForms {
  private static final ImmutableList<String> UNITS =
      Lists.immutable.of(
          "YEAR",
          "QUARTER",
          "MONTH",
          "WEEK",
          "DAY",
          "DAYOFYEAR",
          "HOUR",
          "MINUTE",
          "SECOND",
          "MILLISECOND",
          "MICROSECOND");

  private SpecialForms() {}

  /** Reads from a word that a left parenthesis follows; reads nothing if the call is plain. */
  static @Nullable Expression read(Cursor in) {
    return switch (in.peek()) {
      case CAST, TRY_CAST -> holds(in, Token.AS) ? cast(in) : null;
      case STRUCT -> struct(in);
      case EXTRACT -> in.peek(3) == Token.FROM ? extract(in) : null;
      case SUBSTR, SUBSTRING ->
          holds(in, Token.FROM) || holds(in, Token.FOR)
              ? unlessPlain(in, SpecialForms::substring)
              : null;
      case TRIM -> holds(in, Token.FROM) ? unlessPlain(in, SpecialForms::trim) : null;
      case POSITION -> holds(in, Token.IN) && !holds(in, Token.COMMA) ? position(in) : null;
      case OVERLAY -> holds(in, Token.FROM) ? unlessPlain(in, SpecialForms::overlay) : null;
      case FIRST, LAST, ANY_VALUE ->
          holds(in, Token.NULLS) ? unlessPlain(in, SpecialForms::ignoringNulls) : ofStarAlone(in);
      case TIMESTAMPADD, DATEADD, DATE_ADD ->
          startsWithUnit(in) ? inUnits(in, "timestampadd") : null;
      case TIMESTAMPDIFF, DATEDIFF, DATE_DIFF, TIMEDIFF ->
          startsWithUnit(in) ? inUnits(in, "timestampdiff") : null;
      default -> null;
    };
  }

  /** The FROM of {@code trim(a IS DISTINCT FROM b)} belongs to the argument. */
  private static Expression unlessPlain(Cursor in, Function<Cursor, Expression> form) {
    Expression plain = in.attempt(() -> CallParser.plain(in));
    return plain != null ? plain : form.apply(in);
  }

  private static boolean holds(Cursor in, Token token) {
    return count(in, token) > 0;
  }

  /** How often the token stands between the call's parentheses, outside any others. */
  private static int count(Cursor in, Token token) {
    int count = 0;
    int ahead = 2;
    while (in.peek(ahead) != Token.RIGHT_PAREN && in.peek(ahead) != Token.END_OF_INPUT) {
      count += in.peek(ahead) == token ? 1 : 0;
      ahead = in.afterGroup(ahead);
    }
    return count;
  }

  /** Moves past the name and the parenthesis, and returns where the call starts. */
  private static int begin(Cursor in) {
    int start = in.start();
    in.skip(1);
    in.open();
    return start;
  }

  private static Expression finish(
      Cursor in, int start, String name, MutableList<Expression> arguments) {
    in.close();
    Expression call = UnresolvedFunction.of(name, arguments.toImmutable(), in.from(start));
    // Only a plain call expands a star, and Spark makes one of EXTRACT.
    return !name.equals("extract") && Nodes.anyIs(arguments, UnresolvedStar.class)
        ? InvalidExpression.of(
            Fault.resolution(
                INVALID_USAGE_OF_STAR_OR_REGEX, call.origin(), "expression `" + name + "`"),
            call)
        : call;
  }

  private static @Nullable Expression ofStarAlone(Cursor in) {
    if (in.peek(2) != Token.ASTERISK
        || in.peek(3) != Token.RIGHT_PAREN
        || in.peek(4) == Token.OVER
        || in.at(4, "FILTER")
        || in.peek(5) == Token.NULLS) {
      return null;
    }
    String name = in.text().toLowerCase(Locale.ROOT);
    int start = begin(in);
    return finish(in, start, name, Lists.mutable.of(ExpressionParser.value(in)));
  }

  private static Expression cast(Cursor in) {
    boolean isTry = in.at(Token.TRY_CAST);
    int start = begin(in);
    Expression value = ExpressionParser.expression(in);
    in.expect(Token.AS);
    DataType type = TypeParser.dataType(in);
    in.close();
    return UnresolvedCast.of(value, type, isTry, in.from(start));
  }

  private static Expression struct(Cursor in) {
    int start = begin(in);
    ImmutableList<Expression> fields = in.listAndClose(() -> ExpressionParser.named(in));
    return UnresolvedFunction.of("struct", fields, in.from(start));
  }

  private static Expression extract(Cursor in) {
    int start = begin(in);
    Origin place = in.here();
    Expression field = Literal.of(Names.identifier(in), AtomicType.STRING, place);
    in.expect(Token.FROM);
    return finish(in, start, "extract", Lists.mutable.of(field, ExpressionParser.value(in)));
  }

  private static Expression substring(Cursor in) {
    int start = begin(in);
    MutableList<Expression> arguments = Lists.mutable.of(ExpressionParser.value(in));
    if (!in.accept(Token.COMMA)) {
      in.expect(Token.FROM);
    }
    arguments.add(ExpressionParser.value(in));
    if (in.accept(Token.FOR) || in.accept(Token.COMMA)) {
      arguments.add(ExpressionParser.value(in));
    }
    return finish(in, start, "substring", arguments);
  }

  private static Expression trim(Cursor in) {
    int start = begin(in);
    String name = "trim";
    if (in.accept("LEADING")) {
      name = "ltrim";
    } else if (in.accept("TRAILING")) {
      name = "rtrim";
    } else {
      in.accept("BOTH");
    }
    MutableList<Expression> arguments = Lists.mutable.empty();
    if (!in.at(Token.FROM)) {
      arguments.add(ExpressionParser.value(in));
    }
    in.expect(Token.FROM);
    return finish(in, start, name, arguments.with(ExpressionParser.value(in)));
  }

  private static Expression position(Cursor in) {
    int start = begin(in);
    Expression part = ExpressionParser.value(in);
    in.expect(Token.IN);
    return finish(in, start, "locate", Lists.mutable.of(part, ExpressionParser.value(in)));
  }

  private static Expression overlay(Cursor in) {
    int start = begin(in);
    MutableList<Expression> arguments = Lists.mutable.of(ExpressionParser.value(in));
    in.expect("PLACING");
    arguments.add(ExpressionParser.value(in));
    in.expect(Token.FROM);
    arguments.add(ExpressionParser.value(in));
    if (in.accept(Token.FOR)) {
      arguments.add(ExpressionParser.value(in));
    }
    return finish(in, start, "overlay", arguments);
  }

  private static Expression ignoringNulls(Cursor in) {
    ImmutableList<String> name = Lists.immutable.of(in.text());
    int start = begin(in);
    ImmutableList<Expression> value = Lists.immutable.of(ExpressionParser.expression(in));
    in.expect("IGNORE", "NULLS");
    in.close();
    return UnresolvedFunction.of(
        name,
        value,
        false,
        Optional.empty(),
        Optional.of(true),
        Lists.immutable.empty(),
        in.from(start));
  }

  private static boolean startsWithUnit(Cursor in) {
    if (in.peek(3) != Token.COMMA
        || in.peek(in.afterGroup(1)) == Token.OVER
        || count(in, Token.COMMA) != 2) {
      return false;
    }
    return in.peek(2) == Token.STRING || UNITS.anySatisfy(unit -> in.at(2, unit));
  }

  /** The unit becomes a string, as it is spelt. */
  private static Expression inUnits(Cursor in, String name) {
    int start = begin(in);
    boolean isQuoted = in.at(Token.STRING);
    MutableList<Expression> arguments =
        Lists.mutable.of(Literal.of(in.text(), AtomicType.STRING, in.here()));
    in.skip(2);
    arguments.add(ExpressionParser.value(in));
    in.expect(Token.COMMA);
    Expression call = finish(in, start, name, arguments.with(ExpressionParser.value(in)));
    if (isQuoted) {
      in.report(
          INVALID_PARAMETER_VALUE__DATETIME_UNIT,
          call.origin(),
          Quote.id("unit"),
          Quote.id(call.origin().written().split("\\W", 2)[0]),
          arguments.getFirst().prettyName());
    }
    return call;
  }
}
