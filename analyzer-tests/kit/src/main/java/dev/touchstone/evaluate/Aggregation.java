package dev.touchstone.evaluate;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Aggregate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Evaluates GROUP BY, and aggregate functions with their FILTER and DISTINCT. */
final class Aggregation {
  private Aggregation() {}

  static List<Row> rows(Aggregate aggregate, Frame frame) {
    List<Frame> input = Operators.each(aggregate.child(), frame);
    ImmutableList<Expression> results = aggregate.aggregateExpressions();
    if (aggregate.groupingExpressions().isEmpty()) {
      return List.of(frame.project(results, input));
    }
    // Outside its aggregates a result uses keys alone, on which the rows of a group agree.
    return groups(input, aggregate.groupingExpressions()).stream()
        .map(group -> group.get(0).project(results, group))
        .toList();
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

  static @Nullable Object value(AggregateExpression aggregate, List<Frame> group) {
    Call call = (Call) aggregate.function();
    Set<Object> seen = new HashSet<>();
    List<List<@Nullable Object>> input = new ArrayList<>();
    for (Frame row : group) {
      row.budget().step();
      if (aggregate.filter().map(row::holds).orElse(true)) {
        List<@Nullable Object> arguments = row.values(call.arguments());
        if (!aggregate.distinct() || seen.add(Scalars.key(arguments, call.arguments()))) {
          input.add(arguments);
        }
      }
    }
    return Interpreter.aggregate(call, input);
  }
}
