package dev.touchstone.statement;

import dev.touchstone.plan.Plan;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A parsed statement: a {@link Query} or a command. */
public interface Statement {
  /** The parsed queries in it, with origins in its own text. */
  default ImmutableList<Plan> queries() {
    return Lists.immutable.empty();
  }
}
