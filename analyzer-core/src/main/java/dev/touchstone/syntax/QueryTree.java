package dev.touchstone.syntax;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.print.sql.SqlPrinter;
import dev.touchstone.statement.Query;
import dev.touchstone.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A parsed query, whose nodes can be listed and replaced, those of its subqueries included. */
public record QueryTree(Plan root) {
  /** The tree of a statement, if it is a query that parses. */
  public static Optional<QueryTree> parse(String sql) {
    try {
      return Parser.parse(sql, Settings.of(Dialect.LATEST)) instanceof Query query
          ? Optional.of(new QueryTree(query.plan()))
          : Optional.empty();
    } catch (FaultException e) {
      return Optional.empty();
    }
  }

  /** The query's text, if SQL can spell this tree. */
  public Optional<String> sql() {
    try {
      return Optional.of(SqlPrinter.print(root));
    } catch (IllegalArgumentException e) {
      return Optional.empty();
    }
  }

  /** Whether its text needs the pipe syntax. */
  boolean hasPipes() {
    return nodes(Plan.class).stream().anyMatch(SqlPrinter::needsPipe);
  }

  /** This tree, with a subquery wherever a cut has left an operator directly over a query. */
  QueryTree withoutPipes() {
    return rewrite(
        node ->
            node instanceof Plan plan && SqlPrinter.needsPipe(plan)
                ? plan.mapChildren(
                    child ->
                        child == plan.children().getFirst()
                            ? SubqueryAlias.of(SubqueryAlias.GENERATED_NAME, child, child.origin())
                            : child)
                : node);
  }

  /** Every node, each before those inside it. */
  public List<Node> nodes() {
    return nodesOf(root);
  }

  /** The nodes of one kind, in the order of {@link #nodes()}. */
  public <T> List<T> nodes(Class<T> kind) {
    return nodes().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** A node and all that is inside it. */
  public static List<Node> nodesOf(Node node) {
    List<Node> found = new ArrayList<>();
    collect(node, found);
    return found;
  }

  private static void collect(Node node, List<Node> found) {
    found.add(node);
    if (node instanceof Plan plan) {
      plan.children().forEach(child -> collect(child, found));
      plan.expressions().forEach(expression -> collect(expression, found));
    } else if (node instanceof SubqueryExpression subquery) {
      collect(subquery.plan(), found);
    } else {
      ((Expression) node).children().forEach(child -> collect(child, found));
    }
  }

  /** This tree with one instance replaced: a plan by a plan, an expression by an expression. */
  public QueryTree replace(Node target, Node replacement) {
    return rewrite(node -> node == target ? replacement : node);
  }

  /** This tree with the change applied to each node, from the leaves up. */
  public QueryTree rewrite(UnaryOperator<Node> change) {
    return new QueryTree(rewrite(root, change));
  }

  private static Plan rewrite(Plan plan, UnaryOperator<Node> change) {
    return (Plan)
        change.apply(
            plan.mapChildren(child -> rewrite(child, change))
                .mapExpressions(expression -> rewrite(expression, change)));
  }

  private static Expression rewrite(Expression expression, UnaryOperator<Node> change) {
    return (Expression)
        change.apply(
            expression instanceof SubqueryExpression subquery
                ? subquery.withPlan(rewrite(subquery.plan(), change))
                : expression.mapChildren(child -> rewrite(child, change)));
  }
}
