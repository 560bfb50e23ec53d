package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A command about variables. */
public sealed interface VariableStatement extends Statement {
  /** DECLARE. It has a type, a default or both. */
  record Declare(
      ImmutableList<QualifiedName> names,
      boolean replaces,
      Optional<DataType> type,
      Optional<Expression> initial,
      Origin origin)
      implements VariableStatement {}

  /**
   * SET VAR, or SET in a script.
   *
   * @param query gives one row, with a value for each name
   */
  record Assign(ImmutableList<QualifiedName> names, Plan query, Origin origin)
      implements VariableStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Lists.immutable.of(query);
    }
  }

  /** DROP TEMPORARY VARIABLE. */
  record Drop(QualifiedName name, boolean ifExists) implements VariableStatement {}
}
