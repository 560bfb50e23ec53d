package dev.touchstone.statement;

import dev.touchstone.error.Fault;
import dev.touchstone.plan.Plan;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A command that changes nothing that a query can see, such as DESCRIBE, SHOW or CACHE. */
public sealed interface Inspection extends Statement {
  /** What a command needs its relation to be. */
  enum Needs {
    ANYTHING,
    ANYTHING_IF_EXISTS,
    /** Anything whose rows can be computed. */
    COMPUTABLE,
    PERMANENT,

    TABLE,
    PARTITIONED_TABLE,
    /** As that, under REPAIR TABLE's own condition. */
    REPAIRABLE,
    /** A table with statistics. */
    ANALYZABLE,
    /** As that, with statistics of each column that is named, or else of all. */
    ANALYZABLE_COLUMNS,
    PERMANENT_VIEW
  }

  /** One about a table or a view, and about some of its columns. */
  record OfRelation(QualifiedName name, Needs needs, ImmutableList<String> columns)
      implements Inspection {}

  /** DESCRIBE QUERY. */
  record OfQuery(Plan query) implements Inspection {
    @Override
    public ImmutableList<Plan> queries() {
      return Lists.immutable.of(query);
    }
  }

  /** One that Spark accepts whatever the catalog holds. */
  record Unconditional() implements Inspection {}

  /**
   * A statement that Spark's own catalog never carries out. Its mistakes come before the refusal.
   */
  record Refused(ImmutableList<Inspection> checks, Fault refusal) implements Inspection {
    @Override
    public ImmutableList<Plan> queries() {
      return checks.flatCollect(Inspection::queries);
    }
  }
}
