package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedDefault;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.WriteColumns;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;

/**
 * Converts the value of an assignment to the type of its column or field, as the table's format
 * allows, and tells a DEFAULT which value it would stand for.
 *
 * <pre>
 * assignment(b#1L, a#0)   =>   assignment(b#1L, cast(a#0 as bigint))
 * </pre>
 */
public final class ResolveAssignments implements Rule<Assignment> {
  @Override
  public Expression rewrite(Assignment assignment, Scope scope) {
    if (assignment.isStored()
        || !assignment.key().isResolved()
        || !(scope.columns() instanceof WriteColumns columns)) {
      return assignment;
    }
    Table table = Targets.table(columns.command().target());
    if (table == null) {
      return assignment;
    }
    if (!isStructPath(assignment.assigned())) {
      throw TableFormat.of(table, scope.settings()).can(TableFormat.Capability.CHANGE_ROWS)
          ? Fault.check(
                  DATATYPE_MISMATCH__INVALID_ROW_LEVEL_OPERATION_ASSIGNMENTS,
                  assignment.origin(),
                  assignment,
                  "Only a column or a field of a struct can be assigned.")
              .raise()
          : Fault.unsupported(Feature.ASSIGNMENT_INSIDE_COLLECTION, assignment.assigned().origin())
              .raise();
    }
    Expression value = assignment.value();
    if (value instanceof UnresolvedDefault keyword && keyword.value().isEmpty()) {
      return assignment.withValue(keyword.withValue(defaultOf(assignment, table, scope)), false);
    }
    if (value.has(Trait.TO_RESOLVE)) {
      return assignment;
    }
    // A generator has no value to convert, and is refused for where it stands.
    Environment environment = scope.environment();
    return assignment.withValue(
        value.has(Trait.GENERATOR)
            ? value
            : WriteRules.of(table, environment.settings()).stored(assignment, environment),
        true);
  }

  private static boolean isStructPath(Expression key) {
    return key instanceof GetStructField field
        ? field.child().dataType() instanceof StructType && isStructPath(field.child())
        : key instanceof Attribute;
  }

  private static Expression defaultOf(Assignment assignment, Table table, Scope scope) {
    StructField column =
        assignment.assigned() instanceof Attribute named
            ? new ColumnLists(scope.settings()).field(table.schema().fields(), named.name())
            : null;
    return column == null
        ? Literal.of(null, AtomicType.NULL)
        : ResolveColumnDefaults.valueOf(table, column, scope.settings());
  }
}
