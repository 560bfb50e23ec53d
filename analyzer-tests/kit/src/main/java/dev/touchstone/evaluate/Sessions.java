package dev.touchstone.evaluate;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Merges the windows of {@code session_window} that touch, which Spark does as it aggregates. */
final class Sessions {
  private Sessions() {}

  /** The aggregate's input, in which each row's own window has become its whole session. */
  static List<Frame> merged(Aggregate aggregate, List<Frame> rows, Frame frame) {
    ImmutableList<Attribute> columns = aggregate.child().output();
    Expression window =
        aggregate
            .groupingExpressions()
            .detect(key -> key instanceof Attribute column && isSession(column, aggregate.child()));
    if (!(window instanceof Attribute column)) {
      return rows;
    }
    int position = columns.detectIndex(other -> other.id() == column.id());
    List<Frame> merged = new ArrayList<>();
    for (List<Frame> group :
        Aggregation.groups(rows, aggregate.groupingExpressions().newWithout(window))) {
      List<@Nullable Object> session = null;
      for (Frame row :
          group.stream()
              .sorted(Comparator.comparingLong(each -> bound(each.value(window), 0)))
              .toList()) {
        Object own = row.value(window);
        if (session == null || bound(own, 0) > bound(session, 1)) {
          session = Arrays.asList(bound(own, 0), bound(own, 1));
        }
        // The rows of a session share one list, which grows with it.
        session.set(1, Math.max(bound(session, 1), bound(own, 1)));
        merged.add(frame.at(columns, row.row().with(position, session)));
      }
    }
    return merged;
  }

  private static long bound(@Nullable Object window, int end) {
    return (Long) Objects.requireNonNull(Values.elements(Objects.requireNonNull(window)).get(end));
  }

  private static boolean isSession(Attribute column, Plan input) {
    return column.name().equals("session_window")
        && input instanceof Filter filter
        && filter.child() instanceof Project project
        && project.projectList().getFirst() instanceof Alias alias
        && alias.id() == column.id();
  }
}
