package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITH_SUGGESTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1210;
import static dev.touchstone.function.Declaration.Clause.NULL_TREATMENT;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.Sequences;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Values;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Counts, sums, extremes and the aggregates that pick or collect values. */
public final class AggregateFunctions extends Family {
  private static final int MOST_EXTREMES = 100_000;

  @Override
  protected void declare() {
    aggregate("count")
        .is(Property.COUNTS_ROWS)
        .takes(ANY.optional().repeated())
        .checks(AggregateFunctions::checkCount)
        .returns(LONG)
        .neverNull()
        .aggregates(group -> group.call().arguments().isEmpty() ? 0L : group.completeRows().size());
    aggregate("count_if")
        .takes(BOOLEAN)
        .returns(LONG)
        .neverNull()
        .aggregates(group -> (long) Collections.frequency(group.values(), true));
    summing("sum").is(Property.ACCUMULATES).returns(Sums::sumType).aggregates(Sums::sum);
    summing("avg", "mean").returns(Sums::averageType).aggregates(Sums::average);
    summing("try_sum").returns(Sums::sumType).aggregates(Sums::trySum);
    summing("try_avg").returns(Sums::averageType).aggregates(Sums::tryAverage);
    extreme("min", -1);
    extreme("max", 1);
    picking("first", "first_value")
        .is(Property.PICKS_BY_POSITION)
        .aggregates(group -> pick(group, true));
    picking("last", "last_value")
        .is(Property.PICKS_BY_POSITION)
        .aggregates(group -> pick(group, false));
    picking("any_value")
        .is(Property.TRAILING_OPTIONS)
        .standsFor("first")
        .aggregates(group -> pick(group, true));
    aggregate("bool_and", "every")
        .is(Property.ACCUMULATES)
        .takes(BOOLEAN)
        .standsFor("min")
        .aggregates(group -> extremeOf(group, -1));
    aggregate("bool_or", "any", "some")
        .is(Property.ACCUMULATES)
        .takes(BOOLEAN)
        .standsFor("max")
        .aggregates(group -> extremeOf(group, 1));
  }

  private static void checkCount(Invocation call) {
    if (call.count() == 0 && !call.settings().get(SqlConf.ALLOW_PARAMETERLESS_COUNT)) {
      throw call.mismatch(
          WRONG_NUM_ARGS__WITH_SUGGESTION,
          " >= 1",
          0,
          0,
          Quote.text(SqlConf.ALLOW_PARAMETERLESS_COUNT.key()),
          Quote.text("true"));
    }
  }

  private Declaration summing(String... names) {
    return aggregate(names)
        .takes(QUANTITY.statedAs("\"NUMERIC\" or \"ANSI INTERVAL\""))
        .prepares(
            call -> call.type(0) == AtomicType.TIMESTAMP ? call.cast(0, AtomicType.DOUBLE) : call);
  }

  /** Declares {@code min} or {@code max}, and both forms of its {@code _by} function. */
  private void extreme(String name, int direction) {
    aggregate(name)
        .is(Property.ACCUMULATES)
        .takes(ANY)
        .checks(call -> call.requireOrderable(call.type(0)))
        .aggregates(group -> extremeOf(group, direction));
    aggregate(name + "_by")
        .is(Property.PICKS_FROM_A_ROW)
        .takes(ANY, ANY)
        .checks(call -> call.requireOrderable(call.type(1)))
        .aggregates(group -> extremeBy(group, direction));
    aggregate(name + "_by")
        .since(V4_2)
        .takes(ANY, ANY, INT.constant())
        .checks(AggregateFunctions::checkExtremes)
        .returns(call -> new ArrayType(call.type(0), true))
        .prints("{name}({*}, " + (direction < 0) + ", 0, 0)")
        .aggregates(group -> extremesBy(group, direction));
  }

  private static void checkExtremes(Invocation call) {
    call.requireOrderable(call.type(1));
    call.requirePositive(2);
    call.requireWithin(2, 1, MOST_EXTREMES);
  }

  private static @Nullable Object extremeOf(Group group, int direction) {
    return Sequences.extreme(group.values(), group.type(0), direction);
  }

  private static @Nullable Object extremeBy(Group group, int direction) {
    List<@Nullable Object> best = null;
    for (List<@Nullable Object> row : group.rows()) {
      if (row.get(1) != null
          && (best == null
              || direction * Values.compare(row.get(1), best.get(1), group.type(1)) >= 0)) {
        best = row;
      }
    }
    return best == null ? null : best.get(0);
  }

  private static @Nullable Object extremesBy(Group group, int direction) {
    List<@Nullable Object> best =
        group.rows().stream()
            .filter(row -> row.get(1) != null)
            .sorted((a, b) -> direction * Values.compare(b.get(1), a.get(1), group.type(1)))
            .limit((long) Numbers.real(group.constant(2)))
            .<@Nullable Object>map(row -> row.get(0))
            .toList();
    return best.isEmpty() ? null : best;
  }

  private Declaration picking(String... names) {
    return aggregate(names)
        .is(Property.PICKS_FROM_A_ROW)
        .takes(ANY, BOOLEAN.constant().orElse(false))
        .allows(NULL_TREATMENT)
        .binds(AggregateFunctions::bindPicking)
        .named("{name}({0})");
  }

  private static Expression bindPicking(Invocation call) {
    if (!(call.argument(1) instanceof Literal flag && flag.value() instanceof Boolean)) {
      throw call.rejected(_LEGACY_ERROR_TEMP_1210);
    }
    Optional<Boolean> ignoreNulls = call.clauses().ignoreNulls();
    if (ignoreNulls.isEmpty()) {
      return call.call(call.type(0));
    }
    // With a clause, Spark forgets which synonym the query used.
    Literal written = Literal.of(ignoreNulls.get(), AtomicType.BOOLEAN);
    return call.bind(call.signature().mainName(), call.argument(0), written);
  }

  private static @Nullable Object pick(Group group, boolean first) {
    List<List<@Nullable Object>> rows =
        Interpreter.flag(group.call(), 1) ? group.completeRows() : group.rows();
    return rows.isEmpty() ? null : rows.get(first ? 0 : rows.size() - 1).get(0);
  }
}
