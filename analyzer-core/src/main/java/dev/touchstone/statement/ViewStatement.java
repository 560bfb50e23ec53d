package dev.touchstone.statement;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.type.Collation;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A command that makes or changes a view. */
public sealed interface ViewStatement extends Statement {
  /** How long a view lasts. */
  enum Lifetime {
    PERMANENT,
    TEMPORARY,
    GLOBAL_TEMPORARY
  }

  /**
   * CREATE VIEW, or CACHE TABLE with a query.
   *
   * @param query the query, with origins in its own text
   * @param inPlace the same query, with origins in the statement
   * @param isComputed whether its rows are computed at once, as CACHE without LAZY does
   */
  record Create(
      QualifiedName name,
      Lifetime lifetime,
      IfExists ifExists,
      ImmutableList<String> columns,
      Optional<ViewDefinition.SchemaMode> mode,
      Optional<Collation> collation,
      ParsedQuery query,
      Plan inPlace,
      boolean isComputed)
      implements ViewStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Lists.immutable.of(inPlace);
    }
  }

  /** CREATE TEMPORARY VIEW with columns and USING, in place of a query. */
  record CreateOfFiles(
      QualifiedName name,
      Lifetime lifetime,
      IfExists ifExists,
      ImmutableList<ColumnDefinition> columns,
      TableLayout layout)
      implements ViewStatement {}

  /** ALTER VIEW AS. The two queries are as in {@link Create}. */
  record Redefine(QualifiedName name, ParsedQuery query, Plan inPlace) implements ViewStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Lists.immutable.of(inPlace);
    }
  }

  /** ALTER VIEW WITH SCHEMA. */
  record SetSchemaMode(QualifiedName name, ViewDefinition.SchemaMode mode)
      implements ViewStatement {}
}
