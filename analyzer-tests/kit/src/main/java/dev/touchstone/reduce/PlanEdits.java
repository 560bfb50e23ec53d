package dev.touchstone.reduce;

import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedHaving;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Edits that take whole queries, clauses or sources away. */
final class PlanEdits {
  private static final int MOST_HOISTED = 12;

  private PlanEdits() {}

  /** {@code SELECT … FROM (q)} or {@code … WHERE EXISTS (q)} becomes {@code q}. */
  static List<Node> hoistQuery(Node node) {
    if (!isQuery(node)) {
      return List.of();
    }
    return QueryTree.nodesOf(node).stream()
        .flatMap(PlanEdits::nestedQueries)
        .limit(MOST_HOISTED)
        .toList();
  }

  private static Stream<Node> nestedQueries(Node node) {
    if (node instanceof SubqueryExpression subquery) {
      return Stream.of(subquery.plan());
    }
    boolean nests =
        node instanceof SubqueryAlias
            || node instanceof UnresolvedCte
            || node instanceof UnresolvedSubqueryColumnAliases
            || node instanceof SetOperation;
    return nests
        ? ((Plan) node).children().stream().map(Node.class::cast).filter(PlanEdits::isQuery)
        : Stream.empty();
  }

  private static boolean isQuery(Node node) {
    return Stream.of(
            Project.class,
            Aggregate.class,
            Distinct.class,
            SetOperation.class,
            Sort.class,
            GlobalLimit.class,
            Offset.class,
            UnresolvedHaving.class,
            UnresolvedQualify.class,
            UnresolvedWith.class)
        .anyMatch(kind -> kind.isInstance(node));
  }

  /** Drops WHERE, HAVING, ORDER BY, LIMIT, GROUP BY, one CTE, one side of a join, and the like. */
  static List<? extends Node> dropClause(Node node) {
    if (node instanceof UnresolvedWith with) {
      return ListEdits.withoutOne(
          with.definitions(),
          rest ->
              rest.isEmpty()
                  ? with.plan()
                  : UnresolvedWith.of(rest, with.plan(), with.isRecursive(), with.origin()));
    }
    if (node instanceof GlobalLimit limit) {
      return limit.child().children().castToList();
    }
    if (node instanceof Aggregate aggregate) {
      return List.of(
          Project.of(aggregate.aggregateExpressions(), aggregate.child(), node.origin()));
    }
    boolean isIndispensable =
        node instanceof Project || node instanceof UnresolvedCte || node instanceof LocalLimit;
    return node instanceof Plan plan && !isIndispensable ? plan.children().castToList() : List.of();
  }

  /** Drops FROM or a join's condition, or reads a subquery's own source in its place. */
  static List<? extends Node> simplifySource(Node node) {
    if (node instanceof Project || node instanceof Aggregate) {
      return List.of(((UnaryPlan) node).withChild(OneRowRelation.of(Origin.NONE)));
    }
    if (node instanceof Join || node instanceof UnresolvedUsingJoin) {
      BinaryPlan join = (BinaryPlan) node;
      return List.of(
          Join.of(join.left(), join.right(), JoinType.INNER, Optional.empty(), node.origin()));
    }
    if (node instanceof SubqueryAlias alias) {
      return new QueryTree(alias.child())
          .nodes(UnresolvedRelation.class).stream().map(alias::withChild).toList();
    }
    return List.of();
  }
}
