package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.DEFAULT_PLACEMENT_INVALID;

import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.Rejection;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.tree.Nodes;
import java.util.function.IntFunction;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Replaces the word DEFAULT in the rows or the select list of an INSERT.
 *
 * @param valueAt the default of the column at a position
 */
record DefaultKeyword(IntFunction<Expression> valueAt) {
  /** Resolves the query. The word is a default only where it is no column of the query. */
  Plan resolve(Plan query, Context context) {
    try {
      return context.resolve(query);
    } catch (Rejection rejection) {
      Plan filled = fill(query);
      if (filled == query) {
        throw rejection;
      }
      return context.resolve(filled);
    }
  }

  private Plan fill(Plan query) {
    if (query instanceof UnresolvedInlineTable values) {
      ImmutableList<ImmutableList<Expression>> rows = Nodes.map(values.rows(), this::fillRow);
      return rows == values.rows()
          ? values
          : UnresolvedInlineTable.of(values.names(), rows, values.origin());
    }
    if (query instanceof Project project && !isStar(project.projectList())) {
      return project.withProjectList(fillRow(project.projectList()));
    }
    boolean keepsColumns =
        query instanceof Project
            || query instanceof SubqueryAlias
            || query instanceof RowCut
            || query instanceof Sort;
    return keepsColumns ? query.mapChildren(this::fill) : query;
  }

  private ImmutableList<Expression> fillRow(ImmutableList<Expression> row) {
    return row.anySatisfy(DefaultKeyword::mentionsDefault)
        ? row.collectWithIndex(this::fillItem)
        : row;
  }

  private Expression fillItem(Expression item, int position) {
    if (item instanceof UnresolvedAlias alias
        && alias.naming() != UnresolvedAlias.Naming.EXPLICIT) {
      return alias.withChild(fillItem(alias.child(), position));
    }
    if (UnresolvedAttribute.is(item, "DEFAULT")) {
      return valueAt.apply(position);
    }
    if (mentionsDefault(item)) {
      throw Refusals.failure(DEFAULT_PLACEMENT_INVALID);
    }
    return item;
  }

  private static boolean isStar(ImmutableList<Expression> selectList) {
    return selectList.size() == 1 && selectList.getFirst() instanceof UnresolvedStar;
  }

  private static boolean mentionsDefault(Expression item) {
    return UnresolvedAttribute.occursIn(item, "DEFAULT");
  }
}
