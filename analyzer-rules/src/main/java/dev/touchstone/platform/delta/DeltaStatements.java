package dev.touchstone.platform.delta;

import static dev.touchstone.error.Condition.DELTA_CLUSTERING_WITH_ZORDER_BY;
import static dev.touchstone.error.Condition.DELTA_FEATURE_DROP_UNSUPPORTED_CLIENT_FEATURE;
import static dev.touchstone.error.Condition.DELTA_IDENTITY_COLUMNS_ALTER_NON_IDENTITY_COLUMN;
import static dev.touchstone.error.Condition.DELTA_MODE_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.DELTA_NON_PARTITION_COLUMN_REFERENCE;
import static dev.touchstone.error.Condition.DELTA_OPERATION_NOT_ALLOWED;
import static dev.touchstone.error.Condition.DELTA_OPTIMIZE_FULL_NOT_SUPPORTED;
import static dev.touchstone.error.Condition.DELTA_ZORDERING_ON_PARTITION_COLUMN;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.TableChanges;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.platform.form.Form;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.Optional;
import java.util.regex.Pattern;

/** The statements that Delta adds. A string in a table's place is its path. */
public final class DeltaStatements extends Forms {
  private static final double DEFAULT_RETENTION_HOURS = 168;
  private static final Pattern DROPPABLE =
      Pattern.compile(
          "(?i)changeDataFeed|checkConstraints|checkpointProtection|collations|columnMapping|deletionVectors|inCommitTimestamp|rowTracking|typeWidening|v2Checkpoint|vacuumProtocolCheck|.*-preview");

  @Override
  protected void declare() {
    part("target", "string | table");
    part(
        "version",
        "[FOR] {{VERSION | SYSTEM_VERSION} AS OF {number | string} | {TIMESTAMP | SYSTEM_TIME} AS OF argument}");
    form("OPTIMIZE target [FULL] [WHERE condition] [ZORDER BY {( column,... ) | column,...}]")
        .onTable(DeltaStatements::optimize);
    form("VACUUM target [USING INVENTORY {( query ) | relation}] [LITE | FULL | RETAIN number HOURS | DRY RUN]...")
        .onTable(DeltaStatements::vacuum);
    form("{DESCRIBE | DESC} HISTORY target [LIMIT number]").onTable(only("DESCRIBE HISTORY"));
    form("{DESCRIBE | DESC} DETAIL target");
    form("RESTORE [TABLE] table [TO] version").onTable(only("RESTORE"));
    form("GENERATE identifier FOR TABLE table").onTable(DeltaStatements::generate);
    form("REORG [TABLE] table [WHERE condition] APPLY ( {PURGE | CHECKPOINT | UPGRADE UNIFORM ( ICEBERG_COMPAT_VERSION = number )} )")
        .onTable((table, match, context) -> ofPartitions(table, "REORG", match, context));
    form("CONVERT TO DELTA table [NO STATISTICS] [PARTITIONED BY ( {identifier type},... )]")
        .changes(Subject.Kind.RELATION, "table")
        .onTable((table, match, context) -> table.withProvider("delta"));
    form("ALTER TABLE table DROP FEATURE {identifier | identifier:string} [TRUNCATE HISTORY]")
        .onTable(DeltaStatements::dropFeature);
    form("ALTER TABLE table {ALTER | CHANGE} [COLUMN] column SYNC IDENTITY")
        .onTable(DeltaStatements::syncIdentity);
    form("{CREATE [OR REPLACE] | REPLACE} TABLE [IF NOT EXISTS] name SHALLOW CLONE cloned:versioned [TBLPROPERTIES properties | LOCATION string]...")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .then(DeltaStatements::copy);
  }

  /** Makes the table {@code name} with the columns and the layout of the one {@code cloned}. */
  public static Applied copy(Match match, Context context) {
    Plan rows = context.resolve(match.get("cloned", Plan.class));
    Table source = Targets.table(rows);
    if (Targets.base(rows) instanceof View) {
      throw Refusals.failure(DELTA_OPERATION_NOT_ALLOWED, "the clone of a view");
    }
    if (source == null) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
    }
    QualifiedName name = match.name("name");
    Location location = context.place(name);
    if (!match.has("REPLACE") && context.at(location, name) != null) {
      if (match.has("EXISTS")) {
        return Applied.withoutEffect(context.state());
      }
      throw Refusals.alreadyExists(location);
    }
    Table clone =
        TableChanges.withProperties(source.withName(location.qualified()), match.properties());
    clone = clone.isStandIn() ? clone : clone.withProvider("delta");
    return context.with(
        new Effect.CreateTable(clone, Optional.of(rows)), context.catalog().with(location, clone));
  }

  private static Form.TableAction only(String operation) {
    return (table, match, context) -> {
      Delta.require(table, operation, match.origin("table"), context.settings());
      return table;
    };
  }

  /** For a command whose WHERE picks partitions. */
  private static Table ofPartitions(Table table, String operation, Match match, Context context) {
    Delta.require(table, operation, match.origin("table"), context.settings());
    if (Trait.any(match.all("condition", Expression.class), Trait.SUBQUERY)) {
      throw Fault.resolution(
              DELTA_OPERATION_NOT_ALLOWED,
              match.origin("condition"),
              "a subquery in the choice of partitions")
          .raise();
    }
    for (UnresolvedAttribute column :
        match
            .all("condition", Expression.class)
            .flatCollect(
                condition -> condition.find(Trait.UNRESOLVED, UnresolvedAttribute.class))) {
      StructField field = context.field(table.schema().fields(), column.nameParts().getFirst());
      // Outside Databricks, even current_date is taken for a column.
      boolean isOther =
          field == null
              ? column.nameParts().size() == 1 && context.format(table) instanceof OpenDeltaFormat
              : !table.partitionColumns().contains(field.name());
      if (isOther && !match.has("FULL")) {
        throw Fault.resolution(
                DELTA_NON_PARTITION_COLUMN_REFERENCE,
                column.origin(),
                field == null ? column.nameParts().getFirst() : field.name(),
                table.partitionColumns())
            .raise();
      }
    }
    return table;
  }

  private static Table optimize(Table table, Match match, Context context) {
    ofPartitions(table, "OPTIMIZE", match, context);
    boolean isClustered = !table.property(TableChanges.CLUSTERING).isEmpty();
    // Databricks may pick the columns itself.
    if (match.has("FULL") && !isClustered && context.format(table) instanceof OpenDeltaFormat) {
      throw Fault.resolution(DELTA_OPTIMIZE_FULL_NOT_SUPPORTED, match.origin("FULL")).raise();
    }
    for (UnresolvedAttribute column : match.all("column", UnresolvedAttribute.class)) {
      String name = column.nameParts().makeString(".");
      if (isClustered || !table.property(OpenDeltaFormat.WAS_CLUSTERED).isEmpty()) {
        throw Fault.resolution(DELTA_CLUSTERING_WITH_ZORDER_BY, column.origin(), name).raise();
      }
      if (table.partitionColumns().anySatisfy(name::equalsIgnoreCase)) {
        throw Fault.resolution(DELTA_ZORDERING_ON_PARTITION_COLUMN, column.origin(), name).raise();
      }
    }
    return table;
  }

  /**
   * Outside Databricks, whose clusters have settings of their own, too short a time needs a
   * setting.
   */
  private static Table vacuum(Table table, Match match, Context context) {
    Delta.require(table, "VACUUM", match.origin("table"), context.settings());
    String check = "spark.databricks.delta.retentionDurationCheck.enabled";
    boolean isGuarded =
        context.format(table) instanceof OpenDeltaFormat
            && table.property("delta.deletedFileRetentionDuration").isEmpty()
            && context.settings().value(check).isEmpty();
    if (isGuarded
        && match
            .first("number", String.class)
            .filter(
                hours ->
                    hours.matches("[\\d.]+") && Double.parseDouble(hours) < DEFAULT_RETENTION_HOURS)
            .isPresent()) {
      throw Fault.resolution(
              DELTA_OPERATION_NOT_ALLOWED,
              match.origin("number"),
              "less than 168 hours, unless " + check + " is false")
          .raise();
    }
    return table;
  }

  private static Table generate(Table table, Match match, Context context) {
    if (!match.text("identifier").equalsIgnoreCase("symlink_format_manifest")) {
      throw Fault.resolution(
              DELTA_MODE_NOT_SUPPORTED, match.origin("identifier"), match.text("identifier"))
          .raise();
    }
    return only("GENERATE").apply(table, match, context);
  }

  private static Table dropFeature(Table table, Match match, Context context) {
    if (context.format(table) instanceof OpenDeltaFormat
        && !DROPPABLE.matcher(match.text("identifier")).matches()) {
      throw Fault.resolution(
              DELTA_FEATURE_DROP_UNSUPPORTED_CLIENT_FEATURE,
              match.origin("identifier"),
              match.text("identifier"))
          .raise();
    }
    return only("DROP FEATURE").apply(table, match, context);
  }

  private static Table syncIdentity(Table table, Match match, Context context) {
    StructField column =
        context.field(
            table.schema().fields(),
            match.get("column", UnresolvedAttribute.class).nameParts().getFirst());
    if (column != null && column.type() != AtomicType.LONG) {
      throw Fault.resolution(
              DELTA_IDENTITY_COLUMNS_ALTER_NON_IDENTITY_COLUMN, match.origin("column"))
          .raise();
    }
    return only("SYNC IDENTITY").apply(table, match, context);
  }
}
