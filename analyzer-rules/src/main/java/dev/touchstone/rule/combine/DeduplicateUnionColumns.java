package dev.touchstone.rule.combine;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Metadata;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.set.Union;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Gives a column that one side of a union repeats a second id, since the other side may differ
 * there.
 *
 * <pre>
 * Project [a#0, a#0]   =>   Project [a#0, a#0 AS a#1]
 *                           +- Project [a#0, a#0]
 * </pre>
 */
public final class DeduplicateUnionColumns implements Rule<Union> {
  @Override
  public Plan rewrite(Union union, Scope scope) {
    if (union.has(Trait.UNRESOLVED) || !union.left().isResolved() || !union.right().isResolved()) {
      return union;
    }
    return union.mapChildren(side -> Union.repeatsColumn(side) ? deduplicate(side, scope) : side);
  }

  private static Plan deduplicate(Plan side, Scope scope) {
    IntHashSet seen = new IntHashSet();
    ImmutableList<Expression> items =
        side.output()
            .collect(
                column ->
                    seen.add(column.id())
                        ? column
                        : Alias.of(
                            column,
                            column.name(),
                            scope.newId(),
                            Metadata.DUPLICATE,
                            column.origin()));
    return Project.of(items, side, side.origin());
  }
}
