package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.NOT_NULL_ASSERT_VIOLATION;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Spark runs a write at once, so a value that does not fit fails the command. This checks the
 * values that stand in the statement itself, and {@link TrialWrites} those that come from tables.
 */
final class ConstantRows {
  private ConstantRows() {}

  /**
   * Throws the first run-time error of the projection onto the table's columns. Where its input is
   * not constant, that leaves the values of static partitions.
   */
  static void check(Project write, Table table) {
    List<Map<Integer, @Nullable Object>> rows = rowsOf(write.child());
    boolean isConstant = !rows.isEmpty();
    if (!isConstant) {
      rows.add(Map.of());
    }
    for (Map<Integer, @Nullable Object> row : rows) {
      Map<Integer, @Nullable Object> written = project(write, row);
      for (Expression item : write.projectList()) {
        if (written.get(((NamedExpression) item).id()) instanceof Fault fault) {
          throw (Overflows.covers(item, fault) ? Overflows.of(fault) : fault).raise();
        }
      }
      if (isConstant) {
        requireValues(written, write, table);
      }
    }
  }

  /** Whether {@link #check} sees all of the plan's rows. */
  static boolean isConstant(Plan plan) {
    return (plan instanceof Project || plan instanceof SubqueryAlias)
        ? !plan.has(Trait.SUBQUERY) && isConstant(plan.children().getOnly())
        : plan instanceof LocalRelation || plan instanceof OneRowRelation;
  }

  /**
   * The values of each row by column id, as far as they are known; no rows unless the plan is
   * constant. A value that fails is its fault, which counts only if the value is used.
   */
  private static List<Map<Integer, @Nullable Object>> rowsOf(Plan plan) {
    List<Map<Integer, @Nullable Object>> rows = new ArrayList<>();
    if (plan instanceof OneRowRelation) {
      rows.add(Map.of());
    } else if (plan instanceof LocalRelation local) {
      for (ImmutableList<Literal> literals : local.rows()) {
        Map<Integer, @Nullable Object> row = new HashMap<>();
        literals.forEachWithIndex(
            (literal, i) -> row.put(local.columns().get(i).id(), literal.value()));
        rows.add(row);
      }
    } else if (plan instanceof Project project) {
      rowsOf(project.child()).forEach(row -> rows.add(project(project, row)));
      // Over VALUES, Spark computes each select list before it merges any.
      if (readsValues(project)) {
        rows.forEach(row -> project.output().each(column -> requireSound(row.get(column.id()))));
      }
    } else if (plan instanceof SubqueryAlias alias) {
      return rowsOf(alias.child());
    }
    return rows;
  }

  private static boolean readsValues(Plan plan) {
    return plan instanceof LocalRelation || plan.children().anySatisfy(ConstantRows::readsValues);
  }

  private static Map<Integer, @Nullable Object> project(
      Project project, Map<Integer, @Nullable Object> input) {
    Map<Integer, @Nullable Object> output = new HashMap<>();
    for (Expression item : project.projectList()) {
      try {
        output.put(
            ((NamedExpression) item).id(),
            Interpreter.evaluate(item, leaf -> valueOf(leaf, input)));
      } catch (FaultException e) {
        if (!e.fault().isUnsupported()) {
          output.put(((NamedExpression) item).id(), e.fault());
        }
      }
    }
    return output;
  }

  private static @Nullable Object valueOf(Expression leaf, Map<Integer, @Nullable Object> row) {
    if (leaf instanceof Attribute column && row.containsKey(column.id())) {
      requireSound(row.get(column.id()));
      return row.get(column.id());
    }
    throw Fault.unsupported(Feature.VARYING_VALUE, leaf.origin()).raise();
  }

  private static void requireSound(@Nullable Object value) {
    if (value instanceof Fault fault) {
      throw fault.raise();
    }
  }

  private static void requireValues(
      Map<Integer, @Nullable Object> row, Project write, Table table) {
    table
        .schema()
        .fields()
        .forEachWithIndex(
            (field, i) -> {
              int id = write.output().get(i).id();
              if (!field.nullable() && row.containsKey(id) && row.get(id) == null) {
                throw Fault.execution(NOT_NULL_ASSERT_VIOLATION, field.name()).raise();
              }
            });
  }
}
