package dev.touchstone.upgrade;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.function.Property;
import dev.touchstone.type.DecimalType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Bounds} of expressions, by which an overflow or a zero is ruled out. */
final class Magnitudes {
  /** A group or a partition is taken to have no more rows. */
  private static final Bounds ROWS = Bounds.of(0, (1L << 32) - 1);

  /** No text or collection in a row that Spark can hold is longer. */
  private static final Bounds LENGTHS = Bounds.of(-1, 1 << 30);

  private final ColumnValues columns;
  private final IdentityHashMap<Expression, Bounds> known = new IdentityHashMap<>();

  Magnitudes(ColumnValues columns) {
    this.columns = columns;
  }

  /** Whether an exact number is sure to fit its own type. */
  boolean fits(Expression number) {
    Bounds wanted = unbounded(number);
    return wanted != null && wanted.isWithin(Bounds.of(number.dataType()));
  }

  /** Null unless it is an exact number, or a cast of one. */
  @Nullable Bounds of(Expression number) {
    if (!Bounds.existFor(number.dataType())) {
      return number instanceof Cast cast && cast.dataType().isFloatingPoint()
          ? of(cast.child())
          : null;
    }
    Bounds bounds = known.get(number);
    if (bounds == null) {
      Bounds ofType = Bounds.of(number.dataType());
      Bounds wanted = unbounded(number);
      bounds = wanted != null && wanted.isWithin(ofType) ? wanted : ofType;
      known.put(number, bounds);
    }
    return bounds;
  }

  /** The bounds that the value would have in a type with room for anything. */
  private @Nullable Bounds unbounded(Expression number) {
    if (number instanceof Literal literal) {
      BigDecimal value =
          literal.value() instanceof Number given ? Numbers.toDecimal(given) : BigDecimal.ONE;
      return new Bounds(value, value);
    }
    if (number instanceof Attribute column) {
      Expression definition = columns.definitionOf(column);
      return definition == null ? null : of(definition);
    }
    if (number instanceof Cast cast) {
      return ofCast(cast);
    }
    if (number instanceof AggregateExpression || number instanceof WindowExpression) {
      return of(number.children().getFirst());
    }
    return number instanceof Call call ? ofCall(call) : null;
  }

  private @Nullable Bounds ofCast(Cast cast) {
    if (cast.child().dataType().isBoolean()) {
      return Bounds.of(0, 1);
    }
    Bounds given = of(cast.child());
    int scale = cast.dataType() instanceof DecimalType decimal ? decimal.scale() : 0;
    RoundingMode mode = cast.dataType().isIntegral() ? RoundingMode.DOWN : RoundingMode.HALF_UP;
    return given == null
        ? null
        : new Bounds(given.least().setScale(scale, mode), given.most().setScale(scale, mode));
  }

  private @Nullable Bounds ofCall(Call call) {
    if (Property.RANK.holdsFor(call) || Property.COUNTS_ROWS.holdsFor(call)) {
      return ROWS;
    }
    if (Property.PICKS_AN_ARGUMENT.holdsFor(call)
        || Property.ALTERNATES_CONDITIONS.holdsFor(call)
        || Property.FIRST_IS_CONDITION.holdsFor(call)) {
      return call.arguments()
          .select(argument -> argument.dataType().equals(call.dataType()))
          .collect(this::of)
          .reduce(Bounds::or)
          .orElse(null);
    }
    return switch (call.routine().name()) {
      case "year" -> Bounds.of(-5_877_641, 5_881_580);
      case "month", "quarter", "dayofweek", "weekday" -> Bounds.of(0, 12);
      case "day", "dayofmonth", "hour", "minute", "second", "weekofyear" -> Bounds.of(0, 59);
      case "dayofyear" -> Bounds.of(1, 366);
      case "grouping" -> Bounds.of(0, 1);
      case "length",
          "char_length",
          "character_length",
          "len",
          "size",
          "cardinality",
          "array_size",
          "instr",
          "locate",
          "position" ->
          LENGTHS;
      case "row_number", "count_if" -> ROWS;
      // Any timestamp, in seconds.
      case "unix_timestamp", "to_unix_timestamp", "unix_seconds" ->
          Bounds.of(Long.MIN_VALUE / 1_000_000 - 1, Long.MAX_VALUE / 1_000_000);
      default -> ofArithmetic(call);
    };
  }

  private @Nullable Bounds ofArithmetic(Call call) {
    Bounds first = call.arguments().isEmpty() ? null : of(call.arguments().getFirst());
    Bounds last = call.arguments().isEmpty() ? null : of(call.arguments().getLast());
    if (first == null || last == null) {
      return null;
    }
    return switch (call.routine().name()) {
      case "+" -> first.plus(last);
      case "-" -> first.plus(last.negated());
      case "*" -> first.times(last);
      case "unary -", "negative" -> first.negated();
      case "abs" -> first.or(first.negated());
      case "%", "mod", "pmod" -> last.or(last.negated());
      case "sum" -> first.times(ROWS);
      case "min", "max", "avg", "mean", "nullif" -> first;
      default -> null;
    };
  }
}
