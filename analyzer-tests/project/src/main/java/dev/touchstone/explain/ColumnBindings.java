package dev.touchstone.explain;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Columns;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** What the name of a column bound to, and a position in GROUP BY or ORDER BY. */
final class ColumnBindings {
  private final Definitions definitions;

  /** The aggregate, as it was parsed, in whose GROUP BY each position stands. */
  private final IdentityHashMap<Node, Aggregate> aggregates = new IdentityHashMap<>();

  ColumnBindings(Definitions definitions, Plan parsed) {
    this.definitions = definitions;
    for (Aggregate aggregate : new QueryTree(parsed).nodes(Aggregate.class)) {
      aggregate
          .groupingExpressions()
          .flatCollect(QueryTree::nodesOf)
          .selectInstancesOf(UnresolvedOrdinal.class)
          .forEach(ordinal -> aggregates.put(ordinal, aggregate));
    }
  }

  @Nullable Binding of(UnresolvedAttribute name, Step step, Site use) {
    Columns visible = step.scope().columns();
    return visible == null
        ? null
        : column(name, settled((Expression) step.after(), name), use, visible);
  }

  /** ORDER BY counts the columns that stars have given, and GROUP BY the items as written. */
  Binding of(UnresolvedOrdinal ordinal, Step step, Site use) {
    if (step.after() instanceof InvalidExpression invalid) {
      return Binding.failed(use, invalid.fault(), List.of());
    }
    Meaning meaning =
        Optional.ofNullable(aggregates.get(ordinal))
            .map(
                aggregate ->
                    definitions.ofItem(
                        aggregate.aggregateExpressions().get(ordinal.position() - 1)))
            .orElseGet(() -> meaning((Expression) step.after(), ordinal.origin()));
    return Binding.to(use, meaning, List.of());
  }

  /** A name that is tried in an aggregate's input may not count there, and is looked up again. */
  private Expression settled(Expression value, UnresolvedAttribute name) {
    if (value instanceof MissingColumn tried) {
      return tried.source() == MissingColumn.Source.AGGREGATE_INPUT
          ? definitions.index().lateBinding(name.origin()).orElse(tried.child())
          : tried.child();
    }
    return value;
  }

  private Binding column(UnresolvedAttribute name, Expression value, Site use, Columns visible) {
    MutableList<Attribute> candidates =
        visible.candidates(name.nameParts()).distinctBy(Attribute::id);
    MutableList<Meaning> meanings = candidates.collect(each -> meaning(each, name, visible));
    if (value instanceof InvalidExpression invalid) {
      return Binding.failed(use, invalid.fault(), meanings);
    }
    Expression base = baseOf(value);
    int column = candidates.detectIndex(each -> isColumn(base, each));
    int chosen =
        column >= 0
            ? column
            : candidates.detectIndex(each -> definitions.index().isAliasOf(each, value));
    Meaning whole = chosen < 0 ? meaning(base, name.origin()) : meanings.get(chosen);
    boolean isField = base != value && chosen == column;
    return Binding.to(
        use,
        (isField ? whole.described("a part of " + whole.description()) : whole).typedAs(value),
        meanings.drop(chosen + 1));
  }

  private Meaning meaning(Attribute column, UnresolvedAttribute name, Columns visible) {
    Meaning meaning = definitions.of(column, name.origin());
    boolean isOuter =
        visible.outerInput().stream()
            .anyMatch(outer -> column.isAmong(outer.candidates(name.nameParts()).toImmutable()));
    return isOuter
        ? meaning.described(meaning.description() + ", in the enclosing query")
        : meaning;
  }

  private Meaning meaning(Expression value, Origin use) {
    if (value instanceof LambdaVariable parameter) {
      return definitions.meaning("the lambda parameter " + parameter.name(), parameter.origin());
    }
    if (value instanceof NamedExpression named && value.isResolved()) {
      return definitions.of(named.toAttribute(), use);
    }
    if (value instanceof UnknownValue unknown) {
      Symbol symbol =
          unknown.absorbed().getFirst() instanceof Attribute open
              ? definitions.symbolOf(open.id(), open.name())
              : null;
      return new Meaning("a column of a table whose columns are not known", null)
          .standingFor(symbol);
    }
    return new Meaning("a function that needs no parentheses", null);
  }

  private static boolean isColumn(Expression value, Attribute column) {
    return value instanceof NamedExpression named && named.id() == column.id();
  }

  /** The struct, array or map into which a dotted name reaches. */
  private static Expression baseOf(Expression value) {
    boolean isPart =
        value instanceof GetStructField
            || value instanceof UnresolvedExtractValue
            || UnresolvedOperator.is(value, Operator.SUBSCRIPT);
    return isPart ? baseOf(value.children().getFirst()) : value;
  }
}
