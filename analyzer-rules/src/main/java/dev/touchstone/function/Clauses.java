package dev.touchstone.function;

import dev.touchstone.expression.Expression;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a call says besides its arguments.
 *
 * @param ignoreNulls true for IGNORE NULLS, false for RESPECT NULLS
 * @param withinGroup the sort orders of WITHIN GROUP
 */
public record Clauses(
    boolean distinct, Optional<Boolean> ignoreNulls, ImmutableList<Expression> withinGroup) {
  public static final Clauses NONE = new Clauses(false, Optional.empty(), Lists.immutable.empty());
}
