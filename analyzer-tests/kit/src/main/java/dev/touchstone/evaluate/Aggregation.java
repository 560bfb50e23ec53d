package dev.touchstone.evaluate;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Semantics;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Evaluates GROUP BY, and aggregate functions with their FILTER and DISTINCT. */
final class Aggregation {
  private static final Set<String> IGNORING_DISTINCT =
      Set.of("any_value", "first", "first_value", "last", "last_value", "max", "min");

  private Aggregation() {}

  static List<Row> rows(Aggregate aggregate, Frame frame) {
    List<Frame> input = Sessions.merged(aggregate, Operators.each(aggregate.child(), frame), frame);
    ImmutableList<Expression> results = aggregate.aggregateExpressions();
    if (aggregate.groupingExpressions().isEmpty()) {
      return List.of(frame.project(results, input));
    }
    // Outside its aggregates a result uses keys alone, on which the rows of a group agree.
    return groups(input, aggregate.groupingExpressions()).stream()
        .map(group -> group.get(0).project(withNormalizedKeys(aggregate, group.get(0)), group))
        .toList();
  }

  /** Whether Spark's optimizer drops a search for duplicates, so that -0.0 keeps its sign. */
  static boolean needsNoGrouping(Plan input) {
    return input.maxRows() != Plan.UNBOUNDED && input.maxRows() <= 1;
  }

  /** The results, with 0.0 for a key that is -0.0. */
  private static ImmutableList<Expression> withNormalizedKeys(Aggregate aggregate, Frame first) {
    ImmutableList<Expression> results = aggregate.aggregateExpressions();
    for (Expression key : aggregate.groupingExpressions()) {
      Object value = first.value(key);
      Object normalized = Values.normalized(value);
      if (!Objects.equals(value, normalized)
          && (!needsNoGrouping(aggregate.child()) || results.anySatisfy(Aggregation::aggregates))) {
        Literal constant = Literal.of(normalized, key.dataType());
        results = results.collect(result -> replaced(result, key, constant));
      }
    }
    return results;
  }

  private static boolean aggregates(Expression part) {
    return part instanceof AggregateExpression
        || part.children().anySatisfy(Aggregation::aggregates);
  }

  private static Expression replaced(Expression part, Expression key, Literal constant) {
    if (part instanceof AggregateExpression) {
      return part;
    }
    return Semantics.same(part, key)
        ? constant
        : part.mapChildren(child -> replaced(child, key, constant));
  }

  static List<List<Frame>> groups(List<Frame> rows, ImmutableList<Expression> keys) {
    Map<Object, List<Frame>> groups = new LinkedHashMap<>();
    for (Frame row : rows) {
      groups
          .computeIfAbsent(Scalars.key(row.values(keys), keys), key -> new ArrayList<>())
          .add(row);
    }
    return List.copyOf(groups.values());
  }

  /** The aggregate's value or, where choices are open, perhaps an open cell. */
  static @Nullable Object cell(
      AggregateExpression aggregate, List<Frame> group, boolean isFrame, boolean isOrdered) {
    Group input = new Group((Call) aggregate.function(), input(aggregate, group), isFrame);
    return !group.isEmpty() && group.get(0).choices().areOpen()
        ? OpenAggregates.cell(input, isOrdered, group.get(0))
        : Interpreter.aggregate(input);
  }

  /** The arguments in each row that FILTER and DISTINCT leave. */
  static List<List<@Nullable Object>> input(AggregateExpression aggregate, List<Frame> group) {
    Call call = (Call) aggregate.function();
    Set<Object> seen = new HashSet<>();
    List<List<@Nullable Object>> input = new ArrayList<>();
    for (Frame row : group) {
      Budget.step();
      if (aggregate.filter().map(row::holds).orElse(true)) {
        List<@Nullable Object> arguments = row.values(call.arguments());
        if (!aggregate.distinct() || seen.add(Scalars.key(arguments, call.arguments()))) {
          boolean isGrouped =
              aggregate.distinct() && !IGNORING_DISTINCT.contains(call.routine().name());
          input.add(isGrouped ? arguments.stream().map(Values::normalized).toList() : arguments);
        }
      }
    }
    return input;
  }
}
