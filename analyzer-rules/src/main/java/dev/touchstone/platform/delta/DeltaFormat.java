package dev.touchstone.platform.delta;

import static dev.touchstone.catalog.TableFormat.Capability.ALTER_COLUMNS;
import static dev.touchstone.catalog.TableFormat.Capability.CHANGE_ROWS;
import static dev.touchstone.catalog.TableFormat.Capability.DECLARE_CONSTRAINTS;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_COLUMN_ORDER;
import static dev.touchstone.catalog.TableFormat.Capability.KEEP_NOT_NULL;
import static dev.touchstone.catalog.TableFormat.Capability.OVERWRITE_WHAT_IS_READ;
import static dev.touchstone.catalog.TableFormat.Capability.REPLACE_TABLE;
import static dev.touchstone.catalog.TableFormat.Capability.TRAVEL_IN_TIME;
import static dev.touchstone.error.Condition.DELTA_ALTER_TABLE_CLUSTER_BY_ON_PARTITIONED_TABLE_NOT_ALLOWED;
import static dev.touchstone.error.Condition.DELTA_CLUSTERING_COLUMNS_DATATYPE_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.DELTA_CLUSTER_BY_INVALID_NUM_COLUMNS;
import static dev.touchstone.error.Condition.DELTA_CONSTRAINT_DEPENDENT_COLUMN_CHANGE;
import static dev.touchstone.error.Condition.DELTA_DROP_COLUMN_ON_SINGLE_FIELD_SCHEMA;
import static dev.touchstone.error.Condition.DELTA_OPERATION_NOT_ALLOWED;
import static dev.touchstone.error.Condition.DELTA_UNSUPPORTED_DROP_CLUSTERING_COLUMN;
import static dev.touchstone.error.Condition.WRONG_COLUMN_DEFAULTS_FOR_DELTA_ALTER_TABLE_ADD_COLUMN_NOT_SUPPORTED;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.ColumnUses;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.command.table.TableChanges;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.rule.write.WriteRules;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableChange;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.EnumSet;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/** What holds of a Delta table wherever it runs. */
public class DeltaFormat extends TableFormat implements TableRules, WriteRules.Owner {
  private static final int MOST_CLUSTER_COLUMNS = 4;

  private final WriteRules writeRules;
  private final ImmutableList<StructField> hidden;

  /**
   * The format with what one build of Delta adds.
   *
   * @param takesSubqueries in the conditions and values of UPDATE, DELETE and MERGE
   * @param metadata the fields of {@code _metadata} after those of a file, each with a comma before
   *     it
   */
  public DeltaFormat(Set<Capability> added, boolean takesSubqueries, String metadata) {
    super(with(added), true);
    this.writeRules = new DeltaWrites(takesSubqueries);
    this.hidden = Signatures.metadata(metadata);
  }

  private static Set<Capability> with(Set<Capability> added) {
    Set<Capability> all =
        EnumSet.of(
            ALTER_COLUMNS,
            CHANGE_ROWS,
            DECLARE_CONSTRAINTS,
            KEEP_COLUMN_ORDER,
            KEEP_NOT_NULL,
            OVERWRITE_WHAT_IS_READ,
            REPLACE_TABLE,
            TRAVEL_IN_TIME);
    all.addAll(added);
    return all;
  }

  @Override
  public WriteRules writeRules() {
    return writeRules;
  }

  @Override
  public ImmutableList<StructField> hiddenColumns(Table table, Settings settings) {
    return hidden;
  }

  @Override
  public Table created(Table table, TableLayout layout, Context context) {
    if (layout.bucketColumns().notEmpty()) {
      throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "buckets");
    }
    checkClustering(table, layout.clusterColumns(), context);
    return table;
  }

  @Override
  public void check(Statement command, Table table, Context context) {
    if (command instanceof ColumnStatement.Drop drop) {
      drop.paths().each(path -> requireUnused(table, path, true));
    } else if (command instanceof ColumnStatement.Rename rename) {
      requireUnused(table, rename.path(), false);
    }
    if (command instanceof TableChange.Cluster cluster) {
      if (table.partitionColumns().notEmpty()) {
        throw Refusals.failure(DELTA_ALTER_TABLE_CLUSTER_BY_ON_PARTITIONED_TABLE_NOT_ALLOWED);
      }
      checkClustering(table, cluster.columns(), context);
    } else if (command instanceof ColumnStatement.Add add) {
      for (ColumnDefinition column : add.columns().collect(ColumnStatement.NewColumn::definition)) {
        if (!column.field().nullable()) {
          throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "NOT NULL on a new column");
        }
        if (column.defaultValue().isPresent()) {
          throw Refusals.failure(
              WRONG_COLUMN_DEFAULTS_FOR_DELTA_ALTER_TABLE_ADD_COLUMN_NOT_SUPPORTED);
        }
      }
    } else if (command instanceof ColumnStatement.Drop drop
        && table
            .schema()
            .fields()
            .allSatisfy(
                field ->
                    drop.paths()
                        .anySatisfy(
                            path ->
                                path.size() == 1
                                    && context
                                        .settings()
                                        .sameName(path.getOnly(), field.name())))) {
      throw Refusals.failure(DELTA_DROP_COLUMN_ON_SINGLE_FIELD_SCHEMA);
    }
  }

  private static void requireUnused(Table table, ImmutableList<String> path, boolean isDropped) {
    for (String user : ColumnUses.usersOf(table, path)) {
      if (user.startsWith(TableChanges.CONSTRAINT)) {
        throw Refusals.failure(
            DELTA_CONSTRAINT_DEPENDENT_COLUMN_CHANGE,
            Identifiers.dotted(path),
            user.substring(TableChanges.CONSTRAINT.length()));
      }
      if (isDropped) {
        throw Refusals.failure(DELTA_UNSUPPORTED_DROP_CLUSTERING_COLUMN, Identifiers.dotted(path));
      }
    }
  }

  /** Whether every value of the one type is a value of the other, as Delta counts it. */
  @Override
  public boolean canRetype(Table table, DataType from, DataType to) {
    if (to instanceof CharType longer) {
      return from instanceof CharType shorter && shorter.length() <= longer.length();
    }
    if (to.isString()) {
      return from.withoutCharTypes().isString();
    }
    if (from == AtomicType.DATE) {
      return to == AtomicType.TIMESTAMP_NTZ;
    }
    return to != AtomicType.FLOAT
        && !(from == AtomicType.LONG && to == AtomicType.DOUBLE)
        && Castability.canUpCast(from, to);
  }

  private static void checkClustering(
      Table table, ImmutableList<ImmutableList<String>> columns, Context context) {
    if (columns.size() > MOST_CLUSTER_COLUMNS) {
      throw Refusals.failure(
          DELTA_CLUSTER_BY_INVALID_NUM_COLUMNS, MOST_CLUSTER_COLUMNS, columns.size());
    }
    for (ImmutableList<String> path : columns) {
      DataType type =
          new FieldPaths(context).field(table.schema().fields(), path, Origin.NONE).type();
      if (!type.withoutCharTypes().isAtomic() || type.isBinary() || type.isBoolean()) {
        throw Refusals.failure(DELTA_CLUSTERING_COLUMNS_DATATYPE_NOT_SUPPORTED, Quote.id(path));
      }
    }
  }
}
