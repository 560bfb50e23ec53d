package dev.touchstone.rule.pivot;

import static dev.touchstone.error.Condition.UNPIVOT_REQUIRES_ATTRIBUTES;
import static dev.touchstone.error.Condition.UNPIVOT_VALUE_DATA_TYPE_MISMATCH;
import static dev.touchstone.error.Condition.UNPIVOT_VALUE_SIZE_MISMATCH;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedUnpivot;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Turns UNPIVOT into a copy of each row for each set of columns that it lists.
 *
 * <pre>
 * Unpivot x FOR n IN (a#1, b#2)   =>   Filter isnotnull(coalesce(x#4))
 *                                      +- Expand [[k#0, a, a#1], [k#0, b, b#2]], [k#0, n#3, x#4]
 * </pre>
 */
public final class ResolveUnpivot implements Rule<UnresolvedUnpivot> {
  @Override
  public Plan rewrite(UnresolvedUnpivot unpivot, Scope scope) {
    ImmutableList<Expression> listed = unpivot.expressions();
    if (!unpivot.child().isResolved() || Trait.any(listed, Trait.TO_RESOLVE)) {
      return unpivot;
    }
    check(unpivot);
    IntHashSet ids = Attribute.ids(listed.selectInstancesOf(Attribute.class));
    ImmutableList<Attribute> kept =
        unpivot.child().output().reject(column -> ids.contains(column.id()));
    Attribute label = Attribute.of(unpivot.nameColumn(), AtomicType.STRING, false, scope.newId());
    ImmutableList<Attribute> values =
        unpivot
            .valueColumns()
            .collectWithIndex(
                (name, i) -> valueColumn(name, unpivot.values().collect(set -> set.get(i)), scope));
    Limit.NODES.check(
        (long) unpivot.values().size() * (kept.size() + values.size()), unpivot.origin());
    MutableList<ImmutableList<Expression>> projections = Lists.mutable.empty();
    for (int i = 0; i < unpivot.values().size(); i++) {
      ImmutableList<Expression> set = unpivot.values().get(i);
      String name =
          unpivot
              .aliases()
              .get(i)
              .orElseGet(() -> set.collect(Expression::prettyName).makeString("_"));
      projections.add(
          Nodes.<Expression>widen(kept)
              .newWith(Literal.of(name, AtomicType.STRING))
              .newWithAll(
                  set.collectWithIndex(
                      (value, j) ->
                          Cast.implicit(value, values.get(j).dataType(), scope.settings()))));
    }
    Plan expand =
        Expand.of(
            projections.toImmutable(),
            kept.newWith(label).newWithAll(values),
            unpivot.child(),
            unpivot.origin());
    return unpivot.includesNulls()
        ? expand
        : Filter.of(
            anyIsNotNull(values.collect(value -> byName(value, expand, scope)), unpivot.origin()),
            expand,
            unpivot.origin());
  }

  /** Spark filters by the name of the value, which may be that of another column too. */
  private static Expression byName(Attribute value, Plan expand, Scope scope) {
    return expand.output().count(column -> scope.settings().sameName(column.name(), value.name()))
            > 1
        ? UnresolvedAttribute.of(Lists.immutable.of(value.name()), expand.origin())
        : value;
  }

  private static void check(UnresolvedUnpivot unpivot) {
    for (Expression value : unpivot.expressions()) {
      if (!(value instanceof Attribute)) {
        throw Fault.check(UNPIVOT_REQUIRES_ATTRIBUTES, value.origin(), "value", "id", value)
            .raise();
      }
    }
    int width = unpivot.valueColumns().size();
    if (unpivot.values().anySatisfy(set -> set.size() != width)) {
      throw Fault.resolution(UNPIVOT_VALUE_SIZE_MISMATCH, unpivot.origin(), width).raise();
    }
  }

  private static Attribute valueColumn(
      String name, ImmutableList<Expression> sources, Scope scope) {
    ImmutableList<DataType> types = sources.collect(Expression::dataType);
    Optional<DataType> common =
        TypeCoercion.of(scope.settings()).widerTypeWithoutStringPromotion(types);
    if (common.isEmpty()) {
      throw Fault.check(
              UNPIVOT_VALUE_DATA_TYPE_MISMATCH,
              sources.getFirst().origin(),
              types.distinct(),
              Identifiers.quote(name))
          .raise();
    }
    return Attribute.of(
        name, common.get(), sources.anySatisfy(Expression::nullable), scope.newId());
  }

  private static Expression anyIsNotNull(ImmutableList<Expression> values, Origin origin) {
    if (values.size() == 1) {
      return isNotNull(UnresolvedFunction.of("coalesce", values, origin), origin);
    }
    return values
        .drop(1)
        .injectInto(
            isNotNull(values.getFirst(), origin),
            (others, value) ->
                UnresolvedOperator.of(Operator.OR, others, isNotNull(value, origin), origin));
  }

  private static Expression isNotNull(Expression value, Origin origin) {
    return UnresolvedOperator.of(Operator.IS_NOT_NULL, Lists.immutable.of(value), origin);
  }
}
