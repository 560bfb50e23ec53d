package dev.touchstone.rule.grouping;

import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.unresolved.LateralAliasReference;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Builds the operators for grouping sets. Each key is copied first, so that an aggregate function
 * still sees its value where the set blanks it.
 */
final class Expansion {
  private final SelectedSets selected;
  private final Scope scope;
  private final ImmutableList<Alias> copies;
  private final MutableList<Attribute> keyColumns = Lists.mutable.empty();
  private final GroupingCalls calls;
  private final boolean numbered;

  private Expansion(SelectedSets selected, Scope scope) {
    this.selected = selected;
    this.scope = scope;
    this.copies =
        selected
            .keys()
            .collect(
                key ->
                    Alias.of(
                        key,
                        key instanceof NamedExpression named ? named.name() : key.prettyName(),
                        scope.newId()));
    this.numbered = selected.hasDuplicates();
    for (int i = 0; i < copies.size(); i++) {
      keyColumns.add(keyColumn(i));
    }
    Attribute id = Attribute.of(GroupingCalls.ID_COLUMN, AtomicType.LONG, false, scope.newId());
    this.calls = new GroupingCalls(selected.keys(), id);
    keyColumns.add(id);
    if (numbered) {
      keyColumns.add(Attribute.of("_gen_grouping_pos", AtomicType.INT, false, scope.newId()));
    }
  }

  /** The aggregate that computes a select list for each group of each set. */
  static Aggregate aggregate(SelectedSets selected, Aggregate written, Scope scope) {
    ImmutableList<Expression> items = written.aggregateExpressions();
    if (selected.isGrandTotal(scope.settings())) {
      return Aggregate.of(
          Lists.immutable.empty(),
          Nodes.map(items, GroupingCalls.GRAND_TOTAL::replaceIn),
          written.child(),
          written.origin());
    }
    Expansion expansion = new Expansion(selected, scope);
    return Aggregate.of(
        Nodes.widen(expansion.keyColumns.toImmutable()),
        withLateralAliasesRenewed(
            items.collect(
                item ->
                    expansion.overKeys(expansion.calls.replaceIn(expansion.withNamedCalls(item))))),
        expansion.expand(written.child(), written.origin()),
        written.origin());
  }

  /** An alias of a key may be NULL now, and so may its uses. */
  private static ImmutableList<Expression> withLateralAliasesRenewed(
      ImmutableList<Expression> items) {
    IntHashSet nullable = new IntHashSet();
    UnaryOperator<Expression> renew =
        part ->
            part instanceof LateralAliasReference use && nullable.contains(use.id())
                ? LateralAliasReference.of(use.column().withNullable(true), use.origin())
                : part;
    return items.collect(
        item -> {
          Expression renewed = item.replace(Trait.LATERAL_ALIAS, renew);
          if (renewed instanceof Alias alias && alias.nullable()) {
            nullable.add(alias.id());
          }
          return renewed;
        });
  }

  private Attribute keyColumn(int key) {
    Alias copy = copies.get(key);
    Attribute column = copy.toAttribute().withId(scope.newId());
    if (copy.child() instanceof NamedExpression original) {
      column = column.withQualifier(original.toAttribute().qualifier());
    }
    return column.withNullable(
        column.nullable() || selected.sets().anySatisfy(set -> !selected.holds(set, key)));
  }

  /** A grouping function that a window reads keeps its name when the window is extracted. */
  private Expression withNamedCalls(Expression item) {
    UnaryOperator<Expression> name =
        input ->
            GroupingCalls.isCall(input)
                ? Alias.of(input, input.prettyName(), scope.newId())
                : input;
    return item.replace(
        Trait.WINDOW,
        part ->
            part instanceof WindowExpression
                ? part.mapChildren(child -> WindowExpression.mapInputs(child, name))
                : part);
  }

  private Expression overKeys(Expression expression) {
    if (expression instanceof AggregateExpression) {
      return expression;
    }
    int key = expression instanceof Alias ? -1 : SelectedSets.indexOf(expression, selected.keys());
    return key >= 0 ? keyColumns.get(key) : expression.mapChildren(this::overKeys);
  }

  private Plan expand(Plan child, Origin origin) {
    MutableList<ImmutableList<Expression>> projections = Lists.mutable.empty();
    for (int position = 0; position < selected.sets().size(); position++) {
      projections.add(Nodes.concat(child.output(), keyValues(position)));
    }
    Plan copied = Project.of(Nodes.<Expression>concat(child.output(), copies), child, origin);
    return Expand.of(
        projections.toImmutable(), child.output().newWithAll(keyColumns), copied, origin);
  }

  private ImmutableList<Expression> keyValues(int position) {
    long set = selected.sets().get(position);
    MutableList<Expression> values = Lists.mutable.empty();
    for (int key = 0; key < copies.size(); key++) {
      Alias copy = copies.get(key);
      values.add(selected.holds(set, key) ? copy.toAttribute() : Literal.of(null, copy.dataType()));
    }
    values.add(Literal.of(selected.groupingId(set), AtomicType.LONG));
    if (numbered) {
      values.add(Literal.of(position, AtomicType.INT));
    }
    return values.toImmutable();
  }
}
