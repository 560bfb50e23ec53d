package dev.touchstone.rule.aggregate;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.function.collection.StructFunctions;
import dev.touchstone.function.variant.VariantPath;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.scope.ExpressionMap;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Lets a clause above an aggregate use its functions and keys, adding to its select list as needed.
 */
public final class AggregateExtender {
  private final Aggregate aggregate;
  private final Scope scope;
  private final ExpressionMap<Expression> keys;
  private final ExpressionMap<NamedExpression> selected = new ExpressionMap<>();
  private final MutableList<Expression> added = Lists.mutable.empty();

  public AggregateExtender(Aggregate aggregate, Scope scope) {
    this.aggregate = aggregate;
    this.scope = scope;
    this.keys = ExpressionMap.of(aggregate.groupingExpressions());
    // A column that is selected as it is wins over an alias of it.
    for (Expression item : aggregate.aggregateExpressions()) {
      if (!(item instanceof Alias)) {
        selected.add(item, (NamedExpression) item);
      }
    }
    for (Expression item : aggregate.aggregateExpressions()) {
      if (item instanceof Alias alias) {
        selected.add(item, alias);
      }
    }
  }

  /**
   * Replaces what the aggregate computes, or can, with its columns. A column of the aggregate's
   * input that is left over keeps its mark.
   */
  public Expression pushDown(Expression expression) {
    NamedExpression item = selected.get(expression);
    if ((item != null || keys.contains(expression))
        && !expression.has(Trait.AGGREGATE)
        && holdsNamedPath(expression)) {
      // To Spark each v:a is an alias of its own, so HAVING v:a::int > 0 finds no GROUP BY
      // v:a::int.
      return expression.mapChildren(this::pushDown);
    }
    if (item != null) {
      return item.toAttribute();
    }
    if (expression instanceof AggregateExpression || keys.contains(expression)) {
      return add(expression).toAttribute();
    }
    if (expression instanceof WindowExpression window) {
      // The window's own function stays; only its arguments are the aggregate's business.
      return window.mapChildren(
          part -> part == window.function() ? pushDownArguments(part) : pushDown(part));
    }
    if (expression instanceof MissingColumn mark) {
      // A field of a grouping key is as good as the key.
      Expression field = pushDown(mark.child());
      return field != mark.child() || selected.contains(mark.toAttribute()) ? field : mark;
    }
    return expression.mapChildren(this::pushDown);
  }

  /** The aggregate, with what {@link #pushDown} has added. */
  public Aggregate aggregate() {
    return aggregate(aggregate.origin());
  }

  /** Spark reports a fault of a widened aggregate at the clause that widened it. */
  Aggregate aggregate(Origin clause) {
    if (added.isEmpty()) {
      return aggregate;
    }
    return Aggregate.of(
        aggregate.groupingExpressions(),
        Nodes.concat(aggregate.aggregateExpressions(), added.toImmutable()),
        aggregate.child(),
        clause);
  }

  /** The item of the select list, old or added, that computes the expression. */
  public @Nullable NamedExpression itemFor(Expression expression) {
    return selected.get(expression);
  }

  private Expression pushDownArguments(Expression function) {
    return function.mapChildren(
        function instanceof AggregateExpression
            ? call -> call.mapChildren(this::pushDown)
            : this::pushDown);
  }

  /** Inside the aggregate its input is at hand. A hidden key keeps its own mark. */
  private static Expression withoutInputMarks(Expression expression) {
    return expression.replace(
        Trait.MISSING_COLUMN,
        part ->
            part instanceof MissingColumn mark
                    && mark.source() == MissingColumn.Source.AGGREGATE_INPUT
                ? mark.child()
                : part);
  }

  /** What comes out of a subquery bears no marks yet. */
  private Expression markHidden(Expression expression) {
    ImmutableList<Attribute> hidden = aggregate.child().hiddenOutput();
    if (hidden.isEmpty() || expression.has(Trait.MISSING_COLUMN)) {
      return expression;
    }
    IntHashSet ids = Attribute.ids(hidden);
    return expression.replace(
        Trait.COLUMN,
        part ->
            part instanceof Attribute column && ids.contains(column.id())
                ? MissingColumn.hidden(column)
                : part);
  }

  private NamedExpression add(Expression expression) {
    Expression value = markHidden(withoutInputMarks(expression));
    Expression item =
        value instanceof Attribute || value instanceof MissingColumn
            ? value
            : Alias.of(value, StructFunctions.withoutAliases(value).prettyName(), scope.newId());
    added.add(item);
    selected.add(value, (NamedExpression) item);
    return (NamedExpression) item;
  }

  private static boolean holdsNamedPath(Expression part) {
    return VariantPath.nameOf(part).isPresent()
        || part.children().anySatisfy(AggregateExtender::holdsNamedPath);
  }
}
