package dev.touchstone.rule.cte;

import static dev.touchstone.error.Condition.CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.combine.WidenSetOperationTypes;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Casts the recursive branch of a loop to the types of its first branch, which cannot widen.
 *
 * <pre>
 * UnionLoop                  =>   UnionLoop
 * :- Project [1 AS n#0L]          :- Project [1 AS n#0L]
 * +- Project [2 AS 2#1]           +- Project [cast(2#1 as bigint) AS 2#2L]
 *                                    +- Project [2 AS 2#1]
 * </pre>
 */
public final class WidenRecursion implements Rule<UnionLoop> {
  @Override
  public Plan rewrite(UnionLoop loop, Scope scope) {
    if (!loop.has(Trait.UNRESOLVED) || !loop.right().isResolved()) {
      return loop;
    }
    if (loop.left().output().size() != loop.right().output().size()) {
      // Spark has no check for this, and reports whatever it then fails to resolve.
      throw Fault.unsupported(Feature.RECURSION_WIDTH, loop.origin()).raise();
    }
    ImmutableList<DataType> types =
        loop.left()
            .output()
            .zip(loop.right().output())
            .collect(pair -> merged(pair.getOne().dataType(), pair.getTwo().dataType(), scope));
    int narrow =
        loop.left()
            .output()
            .zip(types)
            .detectIndex(pair -> !Shapes.same(pair.getOne().dataType(), pair.getTwo()));
    if (narrow >= 0) {
      throw Fault.resolution(
              CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE,
              loop.origin(),
              loop.left().output().get(narrow).dataType(),
              types.get(narrow))
          .raise();
    }
    return loop.withChildren(
        loop.left(), WidenSetOperationTypes.castColumns(loop.right(), types, scope));
  }

  private static DataType merged(DataType first, DataType recursive, Scope scope) {
    return scope.settings().has(Capability.FULL_RECURSIVE_CTES)
        ? TypeCoercion.of(scope.settings())
            .widerType(Lists.immutable.of(first, recursive))
            .orElse(recursive)
        : recursive;
  }
}
