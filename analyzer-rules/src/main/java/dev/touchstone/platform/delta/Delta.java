package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_ONLY_OPERATION;
import static dev.touchstone.error.Condition.DELTA_OPERATION_NOT_ALLOWED;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.platform.form.TableArguments;
import dev.touchstone.rule.generator.TableFunctions;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DecimalType;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Delta's format, and its function for the feed of changes. */
public final class Delta implements TableFormat.Source, TableFunctions {
  public static final List<Platform> PARTS = List.of(new Delta(), new DeltaStatements());

  private static final TableFormat FORMAT = new OpenDeltaFormat();
  private static final String OF_A_CHANGE =
      "_change_type STRING, _commit_version BIGINT, _commit_timestamp TIMESTAMP";

  private Delta() {}

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    return provider.equals("delta") ? FORMAT : null;
  }

  @Override
  public @Nullable Plan bind(String name, UnresolvedTableValuedFunction call, Scope scope) {
    if (name.equals("table_changes_by_path")) {
      throw Fault.unsupported(Feature.QUERY_ON_FILES, call.origin()).raise();
    }
    if (!name.equals("table_changes")) {
      return null;
    }
    Table table = TableArguments.table(call, 2, 3, scope);
    require(table, name, call.origin(), scope.settings());
    ImmutableList<Expression> bounds =
        call.arguments().drop(1).reject(bound -> bound.has(Trait.UNKNOWN) || !bound.isResolved());
    if (bounds.anySatisfy(
            bound -> bound.dataType() instanceof DecimalType || bound.dataType().isBoolean())
        || bounds.collect(bound -> bound.dataType().isIntegral()).distinct().size() > 1) {
      throw Fault.resolution(
              DELTA_OPERATION_NOT_ALLOWED,
              call.origin(),
              "changes between other bounds than two versions or two times")
          .raise();
    }
    return TableArguments.read(table, Signatures.columns(OF_A_CHANGE), call.origin(), scope);
  }

  @Override
  public boolean evolves(TableFormat format, Settings settings) {
    return format.mayBe(DeltaFormat.class)
        && settings
            .value("spark.databricks.delta.schema.autoMerge.enabled")
            .filter(Boolean::parseBoolean)
            .isPresent();
  }

  /** Throws if the table is known to be of another format. */
  public static void require(Table table, String operation, Origin origin, Settings settings) {
    if (!TableFormat.of(table, settings).mayBe(DeltaFormat.class)) {
      throw Fault.resolution(DELTA_ONLY_OPERATION, origin, operation).raise();
    }
  }
}
