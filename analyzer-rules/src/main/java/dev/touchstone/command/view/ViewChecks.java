package dev.touchstone.command.view;

import static dev.touchstone.error.Condition.CREATE_PERMANENT_VIEW_WITHOUT_ALIAS;
import static dev.touchstone.error.Condition.CREATE_VIEW_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS;
import static dev.touchstone.error.Condition.CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS;
import static dev.touchstone.error.Condition.RECURSIVE_VIEW;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Reads;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.TemporaryObjects;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Identifiers;
import org.eclipse.collections.api.list.ImmutableList;

/** What Spark asks of the resolved query of a view. */
final class ViewChecks {
  private ViewChecks() {}

  static void checkArity(Location view, ImmutableList<String> columns, Plan query) {
    int found = query.output().size();
    if (columns.notEmpty() && columns.size() != found) {
      throw Refusals.failure(
          found > columns.size()
              ? CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS
              : CREATE_VIEW_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS,
          view,
          Quote.ids(columns),
          Quote.ids(query.output().collect(Attribute::name)),
          columns.size(),
          found);
    }
  }

  /** A permanent view must mean the same in another session. */
  static void checkQuery(Location location, Plan query, Settings settings) {
    if (location.isTemporary()) {
      return;
    }
    TemporaryObjects.refuse(query, "VIEW", location);
    Attribute unnamed = query.output().detect(column -> column.metadata().generatedName());
    if (unnamed != null && !settings.get(SqlConf.VIEWS_OF_UNNAMED_COLUMNS)) {
      throw Refusals.failure(CREATE_PERMANENT_VIEW_WITHOUT_ALIAS, location, unnamed);
    }
  }

  static void refuseCycle(Plan query, ViewDefinition replaced, ImmutableList<String> path) {
    for (View view : Reads.in(query).selectInstancesOf(View.class)) {
      ImmutableList<String> longer = path.newWith(Identifiers.dotted(view.definition().name()));
      if (view.definition().equals(replaced)) {
        throw Refusals.failure(
            RECURSIVE_VIEW, Quote.id(replaced.name()), longer.makeString(" -> "));
      }
      refuseCycle(view.child(), replaced, longer);
    }
  }
}
