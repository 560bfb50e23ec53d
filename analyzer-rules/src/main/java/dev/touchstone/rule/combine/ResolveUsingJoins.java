package dev.touchstone.rule.combine;

import static dev.touchstone.error.Condition.UNRESOLVED_USING_COLUMN_FOR_JOIN;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Turns USING and NATURAL into a condition, under a projection that shows each key once. The keys
 * that it leaves out stay hidden, for qualified names.
 *
 * <pre>
 * Join Inner, USING (a)   =>   Project [a#0, b#1, c#3], hiding [a#2]
 *                              +- Join Inner, (a#0 = a#2)
 * </pre>
 */
public final class ResolveUsingJoins implements Rule<UnresolvedUsingJoin> {
  @Override
  public Plan rewrite(UnresolvedUsingJoin using, Scope scope) {
    Plan left = using.left();
    Plan right = using.right();
    if (!left.isResolved() || !right.isResolved()) {
      return using;
    }
    Settings settings = scope.settings();
    Origin origin = using.origin();
    JoinType type = using.type();
    if (using.keys().isEmpty() && type.keepsOnlyLeft()) {
      throw Fault.unsupported(Feature.NATURAL_SEMI_JOIN, origin).raise();
    }
    ImmutableList<String> names =
        using.keys().isEmpty() ? commonNames(left, right, settings) : using.keys();
    ImmutableList<Attribute> leftKeys = keys(names, left, "left", origin, settings);
    ImmutableList<Attribute> rightKeys = keys(names, right, "right", origin, settings);
    Optional<Expression> condition =
        leftKeys
            .<Expression>collectWithIndex(
                (key, i) -> UnresolvedOperator.of(Operator.EQUAL, key, rightKeys.get(i), origin))
            .reduce((a, b) -> UnresolvedOperator.of(Operator.AND, a, b, origin));

    ImmutableList<? extends Expression> shown =
        switch (type) {
          case RIGHT_OUTER -> rightKeys;
          case FULL_OUTER ->
              leftKeys.collectWithIndex((key, i) -> either(key, rightKeys.get(i), origin));
          default -> leftKeys;
        };
    ImmutableList<Attribute> rest =
        type.output(without(left.output(), leftKeys), without(right.output(), rightKeys));
    ImmutableList<Attribute> none = Lists.immutable.empty();
    ImmutableList<Attribute> hiddenKeys =
        type.output(
            type.padsLeft() ? leftKeys : none, type == JoinType.RIGHT_OUTER ? none : rightKeys);
    ImmutableList<Attribute> hidden =
        Nodes.concat(hiddenKeys, type.output(left.hiddenOutput(), right.hiddenOutput()));
    Plan join =
        using.match().isPresent()
            ? AsOfJoin.of(left, right, type, using.match().get(), condition, origin)
            : Join.of(left, right, type, condition, origin);
    return Project.of(Nodes.concat(shown, rest), hidden, join, origin);
  }

  private static ImmutableList<String> commonNames(Plan left, Plan right, Settings settings) {
    UnaryOperator<String> key =
        settings.has(Capability.NATURAL_KEYS_IN_ANY_CASE) ? settings::nameKey : name -> name;
    MutableBag<String> unmatched =
        right.output().collect(column -> key.apply(column.name())).toBag();
    return left.output().collect(Attribute::name).select(name -> unmatched.remove(key.apply(name)));
  }

  /** For each name, the side's first column that has it. */
  private static ImmutableList<Attribute> keys(
      ImmutableList<String> names, Plan side, String which, Origin origin, Settings settings) {
    Map<String, Attribute> byName = new HashMap<>();
    for (Attribute column : side.output()) {
      byName.putIfAbsent(settings.nameKey(column.name()), column);
    }
    String missing = names.detect(name -> !byName.containsKey(settings.nameKey(name)));
    if (missing != null) {
      ImmutableList<String> known = side.output().collect(Attribute::name);
      throw Fault.resolution(
              UNRESOLVED_USING_COLUMN_FOR_JOIN,
              origin,
              Quote.id(missing),
              which,
              Quote.ids(known.toSortedList()))
          .suggesting(missing, known)
          .raise();
    }
    return names.collect(name -> byName.get(settings.nameKey(name)));
  }

  private static Expression either(Attribute left, Attribute right, Origin origin) {
    ImmutableList<Expression> keys =
        Lists.immutable.of(left.withNullable(true), right.withNullable(true));
    return UnresolvedAlias.named(
        UnresolvedFunction.of("coalesce", keys, origin), left.name(), origin);
  }

  private static ImmutableList<Attribute> without(
      ImmutableList<Attribute> columns, ImmutableList<Attribute> keys) {
    IntHashSet ids = Attribute.ids(keys);
    return columns.reject(column -> ids.contains(column.id()));
  }
}
