package dev.touchstone.command;

import static dev.touchstone.error.Condition.INVALID_TEMP_OBJ_REFERENCE;

import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.routine.SqlScalarFunction;
import dev.touchstone.plan.routine.SqlTableFunction;
import dev.touchstone.plan.source.View;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** A permanent view or function must mean the same in another session. */
public final class TemporaryObjects {
  private TemporaryObjects() {}

  /**
   * Throws if a resolved query uses a temporary view or function, or a variable.
   *
   * @param kind VIEW or FUNCTION
   */
  public static void refuse(Plan query, String kind, Object owner) {
    for (Node node : QueryTree.nodesOf(query)) {
      SqlFunction function = functionOf(node);
      if (node instanceof View view && view.definition().isTemporary()) {
        throw refusal(owner, kind, view.definition().name(), "VIEW");
      }
      if (function != null && function.location().isTemporary()) {
        throw refusal(owner, kind, function.name(), "FUNCTION");
      }
      if (node instanceof VariableReference variable) {
        throw refusal(owner, kind, variable.written(), "VARIABLE");
      }
    }
  }

  /** The SQL function whose body the node is, if it is one. */
  public static @Nullable SqlFunction functionOf(Node node) {
    return node instanceof SqlScalarFunction scalar
        ? scalar.function()
        : node instanceof SqlTableFunction table ? table.function() : null;
  }

  private static FaultException refusal(
      Object owner, String kind, ImmutableList<String> name, String itsKind) {
    return Refusals.failure(INVALID_TEMP_OBJ_REFERENCE, owner, kind, Quote.name(name), itsKind);
  }
}
