package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_NULL;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;
import static dev.touchstone.error.Condition.UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.function.Declaration.Clause.WITHIN_GROUP;
import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.function.Clauses;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Values;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** {@code mode}, the most frequent value. */
final class Modes extends Family {
  @Override
  protected void declare() {
    aggregate("mode")
        .until(V3_5)
        .takes(ANY)
        .prints("mode({0}, 0, 0, None)")
        .aggregates(Modes::mode);
    aggregate("mode")
        .since(V4_0)
        .is(Property.TRAILING_OPTIONS)
        .takes(ANY.optional(), BOOLEAN.constant().optional())
        .allows(WITHIN_GROUP)
        .binds(Modes::bindMode)
        .prints("mode({0}, 0, 0, {1?})")
        .named(Modes::nameMode)
        .aggregates(Modes::mode);
  }

  /** A bound call has the value and, if ties are to be broken, whether the lowest wins. */
  private static Expression bindMode(Invocation call) {
    Clauses clauses = call.clauses();
    if (call.count() == 0 || clauses.distinct() || clauses.withinGroup().notEmpty()) {
      SortOrder order = WithinGroup.onlyKey(call, call.count());
      call.with(Lists.immutable.of(order.child())).requireOrderable(order.dataType());
      Literal lowest = Literal.of(order.ascending(), AtomicType.BOOLEAN);
      return call.with(Lists.immutable.of(order.child(), lowest)).call(order.dataType());
    }
    if (call.count() == 1) {
      return call.call(call.type(0));
    }
    if (!call.argument(1).isFoldable()) {
      throw call.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("deterministic"), AtomicType.BOOLEAN);
    }
    if (call.constant(1) == null) {
      throw call.rejected(DATATYPE_MISMATCH__UNEXPECTED_NULL, "deterministic", 2);
    }
    if (!call.type(1).isBoolean()) {
      throw call.rejected(
          UNEXPECTED_INPUT_TYPE,
          Quote.ordinal(1),
          AtomicType.BOOLEAN,
          call.argument(1),
          call.type(1));
    }
    return Objects.equals(call.constant(1), true)
        ? call.with(1, Literal.of(true, AtomicType.BOOLEAN)).call(call.type(0))
        : call.with(call.arguments().take(1)).call(call.type(0));
  }

  /** Spark names the order the wrong way round: {@code ORDER BY a} shows as {@code a DESC}. */
  private static void nameMode(Call call, Text text) {
    if (call.arguments().size() == 1) {
      text.call("mode", call.arguments());
    } else {
      WithinGroup.name(call.arguments().get(0), Interpreter.flag(call, 1), text.add("mode()"));
    }
  }

  private static @Nullable Object mode(Group group) {
    DataType type = group.type(0);
    Map<@Nullable Object, Integer> counts = new HashMap<>();
    group.values().forEach(value -> counts.merge(Values.key(value, type), 1, Integer::sum));
    Comparator<Object> byCount =
        Comparator.comparingInt(value -> counts.getOrDefault(Values.key(value, type), 0));
    if (group.call().arguments().size() > 1) {
      int direction = Interpreter.flag(group.call(), 1) ? -1 : 1;
      byCount = byCount.thenComparing((a, b) -> direction * Values.compare(a, b, type));
    }
    return Values.normalized(
        group.values().stream()
            .max(byCount.thenComparingInt(value -> -HashOrder.slot(value)))
            .orElse(null));
  }
}
