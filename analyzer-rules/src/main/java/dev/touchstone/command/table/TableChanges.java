package dev.touchstone.command.table;

import static dev.touchstone.catalog.TableFormat.Capability.DECLARE_CONSTRAINTS;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** The forms of ALTER TABLE that change properties, clustering and constraints. */
public record TableChanges(Context context) {
  /** The property under which a table lists the columns of its CLUSTER BY. */
  public static final String CLUSTERING = "clusteringColumns";

  /** Before its name, the property that a constraint is noted under. */
  public static final String CONSTRAINT = "constraints.";

  public Applied apply(TableChange change) {
    if (change instanceof TableChange.SetProperties
        && context.existing(change.table()) instanceof ViewDefinition) {
      throw Refusals.notATable(change.table(), true);
    }
    Table table = context.table(change.table());
    Table changed = changed(change, table);
    TableRules rules = TableRules.of(context.format(table));
    rules.check(change, table, context);
    return context.with(
        Effect.NONE,
        context.catalog().with(context.locate(change.table()), rules.kept(changed, context)));
  }

  private Table changed(TableChange change, Table table) {
    if (change instanceof TableChange.SetProperties set) {
      return withProperties(table, set.properties());
    }
    if (change instanceof TableChange.Cluster cluster) {
      return new TableBuilder(context).clustered(table, cluster.columns());
    }
    if (change instanceof TableChange.AddConstraint add) {
      context.require(
          table, DECLARE_CONSTRAINTS, TableLayout.needsPlugIn(table.name(), "ADD CONSTRAINT"));
      RowExpressionChecks.check(add.expressions(), table.schema().fields(), context);
      ImmutableList<ImmutableList<String>> read =
          add.expressions()
              .select(each -> each.role() == RowExpression.Role.CHECK)
              .flatCollect(check -> check.value().find(Trait.UNRESOLVED, UnresolvedAttribute.class))
              .collect(UnresolvedAttribute::nameParts);
      return ColumnUses.with(table, CONSTRAINT + add.name(), read)
          .withProperty(CONSTRAINT + add.name(), "true");
    }
    context.require(
        table, DECLARE_CONSTRAINTS, TableLayout.needsPlugIn(table.name(), "DROP CONSTRAINT"));
    String dropped = CONSTRAINT + ((TableChange.DropConstraint) change).name();
    return ColumnUses.with(table, dropped, Lists.immutable.empty()).withProperty(dropped, "");
  }

  public static Table withProperties(Table table, ImmutableMap<String, String> properties) {
    return properties
        .keyValuesView()
        .injectInto(table, (so, entry) -> so.withProperty(entry.getOne(), entry.getTwo()));
  }
}
