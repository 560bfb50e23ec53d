package dev.touchstone.statement;

import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** A command about a function. */
public sealed interface FunctionStatement extends Statement {
  QualifiedName name();

  /**
   * CREATE FUNCTION with a body in SQL.
   *
   * @param result for a table function, the struct of its columns; empty if the body is to tell
   * @param readsData true for READS SQL DATA, false for CONTAINS SQL
   * @param body for a table function, a lateral subquery
   */
  record Create(
      QualifiedName name,
      boolean isTemporary,
      IfExists ifExists,
      ImmutableList<SqlFunction.Parameter> parameters,
      Optional<DataType> result,
      boolean isTable,
      Optional<Boolean> readsData,
      Expression body,
      String text,
      Origin origin)
      implements FunctionStatement {
    @Override
    public ImmutableList<Plan> queries() {
      return Query.of(body).queries();
    }
  }

  /** CREATE FUNCTION with the name of a class. */
  record CreateOfClass(QualifiedName name, boolean isTemporary, IfExists ifExists, String className)
      implements FunctionStatement {}

  /**
   * CREATE FUNCTION with a signature, and no body that Spark reads. A lenient catalog takes it.
   *
   * @param required how many of the parameters have no default
   */
  record Declare(
      QualifiedName name,
      ImmutableList<DataType> parameters,
      int required,
      DataType result,
      Fault syntaxError)
      implements FunctionStatement {}

  /** DROP FUNCTION. */
  record Drop(QualifiedName name, boolean isTemporary, boolean ifExists, Origin origin)
      implements FunctionStatement {}

  /** DESCRIBE FUNCTION or REFRESH FUNCTION. */
  record Inspect(QualifiedName name, boolean refreshes) implements FunctionStatement {}
}
