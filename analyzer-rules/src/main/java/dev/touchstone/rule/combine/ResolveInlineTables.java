package dev.touchstone.rule.combine;

import static dev.touchstone.error.Condition.INVALID_INLINE_TABLE__CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE;
import static dev.touchstone.error.Condition.INVALID_INLINE_TABLE__FAILED_SQL_EXPRESSION_EVALUATION;
import static dev.touchstone.error.Condition.INVALID_INLINE_TABLE__INCOMPATIBLE_TYPES_IN_INLINE_TABLE;
import static dev.touchstone.error.Condition.INVALID_INLINE_TABLE__NUM_COLUMNS_MISMATCH;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__SCALAR_SUBQUERY_IN_VALUES;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.ResolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import java.util.Iterator;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Gives each column of VALUES one type, and folds its cells to constants.
 *
 * <pre>
 * VALUES (1, 'a'), (2.5, NULL)   =>   LocalRelation [col1#0, col2#1]
 * </pre>
 */
public final class ResolveInlineTables implements Rule<UnresolvedInlineTable> {

  @Override
  public Plan rewrite(UnresolvedInlineTable table, Scope scope) {
    if (table.expressionsHave(Trait.UNRESOLVED)) {
      return table;
    }
    ImmutableList<ImmutableList<Expression>> cells = Nodes.mapRows(table.rows(), Alias::strip);
    for (int i = 0; i < cells.size(); i++) {
      checkWidth(table, cells.get(i), i);
    }
    boolean isFoldable = true;
    for (ImmutableList<Expression> row : cells) {
      for (Expression cell : row) {
        checkConstant(cell);
        isFoldable &= cell instanceof Literal || !readsSession(cell);
      }
    }
    MutableList<Attribute> columns = Lists.mutable.empty();
    for (String name : table.names()) {
      int position = columns.size();
      columns.add(column(name, Nodes.collect(cells, row -> row.get(position)), table, scope));
    }
    ImmutableList<ImmutableList<Expression>> rows =
        Nodes.map(cells, row -> cast(row, columns, scope));
    return isFoldable
        ? LocalRelation.of(
            columns.toImmutable(),
            Nodes.collect(rows, row -> Nodes.collect(row, ResolveInlineTables::fold)),
            table.origin())
        : ResolvedInlineTable.of(rows, columns.toImmutable(), table.origin());
  }

  private static void checkWidth(
      UnresolvedInlineTable table, ImmutableList<Expression> row, int index) {
    if (row.size() != table.names().size()) {
      throw Fault.resolution(
              INVALID_INLINE_TABLE__NUM_COLUMNS_MISMATCH,
              table.origin(),
              table.names().size(),
              row.size(),
              new Quote(String.valueOf(index), String.valueOf(index + 1)))
          .raise();
    }
  }

  private static void checkConstant(Expression cell) {
    if (cell.has(Trait.SUBQUERY)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__SCALAR_SUBQUERY_IN_VALUES, cell.origin())
          .raise();
    }
    boolean varies =
        cell.has(Trait.COLUMN | Trait.OUTER_REFERENCE | Trait.NONDETERMINISTIC | Trait.AGGREGATE);
    if (varies || (cell.has(Trait.NOT_FOLDABLE) && !readsSession(cell))) {
      throw Fault.resolution(
              INVALID_INLINE_TABLE__CANNOT_EVALUATE_EXPRESSION_IN_INLINE_TABLE, cell.origin(), cell)
          .raise();
    }
  }

  private static boolean readsSession(Expression cell) {
    return Property.READS_SESSION.holdsFor(cell)
        || cell.children().anySatisfy(ResolveInlineTables::readsSession);
  }

  private static Attribute column(
      String name, ImmutableList<Expression> cells, UnresolvedInlineTable table, Scope scope) {
    // Spark widens VALUES by the older policy, even in ANSI mode.
    DataType type =
        TypeCoercion.legacy(scope.settings())
            .widerTypeWithoutStringPromotion(Nodes.collect(cells, Expression::dataType))
            .orElse(null);
    if (type == null) {
      throw Fault.resolution(
              INVALID_INLINE_TABLE__INCOMPATIBLE_TYPES_IN_INLINE_TABLE,
              table.origin(),
              Quote.id(name))
          .raise();
    }
    return Attribute.of(name, type, Trait.any(cells, Trait.NULLABLE), scope.newId())
        .writtenAs(name, table.origin());
  }

  private static ImmutableList<Expression> cast(
      ImmutableList<Expression> row, List<Attribute> columns, Scope scope) {
    Iterator<Attribute> column = columns.iterator();
    return Nodes.map(row, cell -> Cast.implicit(cell, column.next().dataType(), scope.settings()));
  }

  private static Literal fold(Expression cell) {
    try {
      return cell instanceof Literal literal
          ? literal
          : Literal.of(Interpreter.fold(cell), cell.dataType(), cell.origin());
    } catch (FaultException e) {
      if (e.fault().isUnsupported()) {
        throw e;
      }
      throw Fault.resolution(
              INVALID_INLINE_TABLE__FAILED_SQL_EXPRESSION_EVALUATION,
              cell.origin(),
              cell,
              e.fault().message())
          .raise();
    }
  }
}
