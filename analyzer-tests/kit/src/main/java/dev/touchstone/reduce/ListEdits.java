package dev.touchstone.reduce;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Edits that shorten a list: of rows, columns, keys or arguments. */
final class ListEdits {
  private static final int MOST_COLUMNS = 32;

  private ListEdits() {}

  /** Drops rows of VALUES: halves first, single rows last. */
  static List<? extends Node> dropRows(Node node) {
    if (!(node instanceof UnresolvedInlineTable table)) {
      return List.of();
    }
    return withoutRuns(table.rows().castToList()).stream()
        .filter(rows -> !rows.isEmpty())
        .map(
            rows ->
                UnresolvedInlineTable.of(table.names(), Lists.immutable.ofAll(rows), node.origin()))
        .toList();
  }

  /** Drops the column at one position: from a select list, or from all lists that must line up. */
  static List<? extends Node> dropColumn(Node node) {
    boolean definesColumns =
        node instanceof Project
            || node instanceof Aggregate
            || node instanceof SetOperation
            || node instanceof UnresolvedSubqueryColumnAliases
            || node instanceof UnresolvedInlineTable;
    return definesColumns
        ? IntStream.range(0, MOST_COLUMNS)
            .mapToObj(position -> withoutColumn((Plan) node, position))
            .takeWhile(plan -> !plan.equals(node))
            .toList()
        : List.of();
  }

  /**
   * The plan without one output column; equal to the plan if it has no such column, or no other.
   */
  static Plan withoutColumn(Plan plan, int position) {
    if (plan instanceof Project project) {
      return project.withProjectList(without(project.projectList(), position));
    }
    if (plan instanceof Aggregate aggregate) {
      return aggregate.withAggregateExpressions(
          without(aggregate.aggregateExpressions(), position));
    }
    if (plan instanceof UnresolvedInlineTable table) {
      return UnresolvedInlineTable.of(
          without(table.names(), position),
          table.rows().collect(row -> without(row, position)),
          plan.origin());
    }
    if (plan instanceof UnresolvedSubqueryColumnAliases aliases) {
      return UnresolvedSubqueryColumnAliases.of(
          without(aliases.names(), position),
          withoutColumn(aliases.child(), position),
          plan.origin());
    }
    return plan.mapChildren(
        child -> child instanceof UnresolvedCte ? child : withoutColumn(child, position));
  }

  /** Drops one key of ORDER BY, GROUP BY or a window, or one argument. */
  static List<? extends Node> dropItem(Node node) {
    if (node instanceof Sort sort && sort.order().size() > 1) {
      return withoutOne(sort.order(), sort::withOrder);
    }
    if (node instanceof Aggregate aggregate) {
      return withoutOne(aggregate.groupingExpressions(), aggregate::withGroupingExpressions);
    }
    if (node instanceof UnresolvedFunction function) {
      return withoutOne(function.arguments(), function::withArguments);
    }
    if (node instanceof WindowSpecDefinition window) {
      return windowParts(window);
    }
    if (node instanceof UnresolvedOperator call && call.arguments().size() > 2) {
      ImmutableList<Expression> arguments = call.arguments();
      return switch (call.operator()) {
        case IN, ROW -> withoutOne(arguments, call::withArguments);
        case CASE ->
            List.of(
                call.withArguments(arguments.take(2)),
                call.withArguments(arguments.size() > 3 ? arguments.drop(2) : arguments));
        default -> List.of();
      };
    }
    return List.of();
  }

  private static List<Node> windowParts(WindowSpecDefinition window) {
    ImmutableList<Expression> partition = window.partition();
    ImmutableList<Expression> order = window.order();
    Origin origin = window.origin();
    List<Node> smaller = new ArrayList<>();
    smaller.add(WindowSpecDefinition.of(partition, order, Optional.empty(), origin));
    smaller.addAll(
        withoutOne(
            partition, rest -> WindowSpecDefinition.of(rest, order, window.frame(), origin)));
    smaller.addAll(
        withoutOne(
            order, rest -> WindowSpecDefinition.of(partition, rest, window.frame(), origin)));
    return smaller;
  }

  /** What the maker builds from the list with each item left out in turn. */
  static <T> List<Node> withoutOne(ImmutableList<T> items, Function<ImmutableList<T>, Node> maker) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> maker.apply(items.take(i).newWithAll(items.drop(i + 1))))
        .toList();
  }

  /** The list without each of its halves, then each of its quarters, down to single items. */
  static <T> List<List<T>> withoutRuns(List<T> items) {
    ImmutableList<T> all = Lists.immutable.ofAll(items);
    List<List<T>> shorter = new ArrayList<>();
    for (int length = items.size(); length > 0; length /= 2) {
      for (int start = 0; start < items.size(); start += length) {
        shorter.add(all.take(start).newWithAll(all.drop(start + length)).castToList());
      }
    }
    return shorter;
  }

  private static <T> ImmutableList<T> without(ImmutableList<T> items, int position) {
    return position >= items.size() || items.size() == 1
        ? items
        : items.take(position).newWithAll(items.drop(position + 1));
  }
}
