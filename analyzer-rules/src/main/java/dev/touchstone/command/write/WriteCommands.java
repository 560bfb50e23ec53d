package dev.touchstone.command.write;

import static dev.touchstone.error.Condition.INVALID_PARTITION_SPEC;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__INSERT_PARTITION_SPEC_IF_NOT_EXISTS;
import static dev.touchstone.error.Condition.UNSUPPORTED_OVERWRITE__TABLE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1147;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1169;

import dev.touchstone.catalog.Contents;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Reads;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.table.Formats;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.write.InsertIntoDir;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.write.ColumnLists;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Carries out the resolved plans of INSERT, UPDATE, DELETE and MERGE. */
public record WriteCommands(Context context) {
  /** The property that says what a table is, if a platform provides it only to be read. */
  public static final String READ_ONLY = "provided-as";

  public Applied apply(RowStatement.Write statement) {
    Faults faults = new Faults();
    MutableList<Plan> plans = Lists.mutable.empty();
    statement.queries().each(parsed -> faults.check(() -> plans.add(context.resolve(parsed))));
    faults.byStage().raise();
    plans.each(WriteCommands::refuseReadOnly);
    if (plans.anySatisfy(plan -> plan.has(Trait.UNKNOWN))) {
      return Applied.withoutEffect(context.state());
    }
    if (Targets.command(plans.getFirst()) instanceof RowLevelCommand command) {
      return changeRows(plans.getOnly(), command);
    }
    ImmutableList<Effect> effects = plans.collect(this::insert).toImmutable();
    InMemoryCatalog catalog = context.catalog();
    for (int i = 0; i < effects.size(); i++) {
      if (effects.get(i) instanceof Effect.Insert insert
          && insert.table() != Targets.table(((InsertIntoStatement) plans.get(i)).left())) {
        // Each of several inserts knows only of the partition that it adds itself.
        Contents contents = insert.table().contents();
        catalog =
            catalog.with(
                context.placeOf(insert.table()),
                insert
                    .table()
                    .withContents(
                        effects.size() == 1 ? contents : contents.withUnknownPartitions()));
      }
    }
    return context.with(
        effects.size() == 1 ? effects.getOnly() : new Effect.Several(effects), catalog);
  }

  /** Throws what Spark meets only as it writes these rows. */
  public static void checkRows(Table table, Project rows, Context context) {
    Plans.requireBatch(rows);
    Formats.requireWritable(table);
    if (!context.isLenient()) {
      Codecs.check(table);
    }
    ConstantRows.check(rows, table);
  }

  private static void refuseReadOnly(Plan plan) {
    Plan write = Targets.command(plan);
    Plan target =
        write instanceof RowLevelCommand command
            ? command.target()
            : write instanceof InsertIntoStatement insert ? insert.left() : null;
    Table table = target == null ? null : Targets.table(target);
    if (table != null && !table.property(READ_ONLY).isEmpty()) {
      throw TableLayout.needsPlugIn(table.name(), "a write to " + table.property(READ_ONLY))
          .raise();
    }
  }

  private Applied changeRows(Plan plan, RowLevelCommand command) {
    Table table = Objects.requireNonNull(Targets.table(command.target()));
    requireChangeable(table, TableLayout.refusal(command, table.name(), context.settings()));
    if (command.columns().size() == table.schema().fields().size()) {
      return new Applied(new Effect.ChangeRows(table, plan), context.state());
    }
    Table wider = widened(table, command.columns());
    return context.with(
        new Effect.ChangeRows(wider, plan), context.catalog().with(context.placeOf(table), wider));
  }

  /** The table with the columns that a write adds after its own, if it adds any. */
  private static Table widened(Table table, ImmutableList<Attribute> columns) {
    ImmutableList<StructField> fields = table.schema().fields();
    ImmutableList<StructField> added =
        columns
            .drop(fields.size())
            .collect(column -> new StructField(column.name(), column.dataType(), true));
    return added.isEmpty() ? table : table.withColumns(fields.newWithAll(added), table.defaults());
  }

  private Effect insert(Plan plan) {
    if (plan instanceof InsertIntoDir directory) {
      return writeDirectory(directory);
    }
    InsertIntoStatement insert = (InsertIntoStatement) plan;
    Table table =
        widened(Objects.requireNonNull(Targets.table(insert.left())), insert.right().output());
    checkRows(table, (Project) insert.right(), context);
    ImmutableList<PartitionValue> partition = insert.clauses().partition();
    Map<String, Literal> fixed =
        new ColumnLists(context.settings()).staticPartition(table, partition);
    checkPartition(table, partition, fixed);
    if (insert.clauses().ifNotExists()) {
      context.require(
          table,
          TableFormat.Capability.MANAGE_PARTITIONS,
          Fault.resolution(
              UNSUPPORTED_FEATURE__INSERT_PARTITION_SPEC_IF_NOT_EXISTS,
              Origin.NONE,
              Quote.name(table.name())));
    }
    Effect.Extent extent = extent(insert, table, fixed);
    if (context.isLenient() || table.partitionColumns().isEmpty()) {
      return new Effect.Insert(
          table,
          insert.right(),
          Effect.Removal.of(
              extent == Effect.Extent.NAMED_PARTITIONS ? Effect.Extent.SOME_ROWS : extent));
    }
    PartitionSpec spec = PartitionSpec.of(table, partition, context.settings());
    if (insert.clauses().ifNotExists() && spec.exists(insert.origin())) {
      return Effect.NONE;
    }
    Contents contents = table.contents();
    return new Effect.Insert(
        table.withContents(
            spec.isWhole() ? contents.with(spec.key()) : contents.withUnknownPartitions()),
        insert.right(),
        new Effect.Removal(extent, Lists.immutable.of(spec)));
  }

  private Effect writeDirectory(InsertIntoDir directory) {
    context.requireLenient(Fault.unsupported(Feature.WRITE_TO_DIRECTORY, directory.origin()));
    ImmutableList<StructField> fields = directory.child().schema().fields();
    directory
        .provider()
        .ifPresent(
            provider -> {
              context.requireDistinct(fields.collect(StructField::name));
              fields.each(
                  field ->
                      Formats.requireStorable(
                          provider.toLowerCase(Locale.ROOT), field, context.settings()));
            });
    return new Effect.WriteDirectory(directory.path(), directory.child());
  }

  private void checkPartition(
      Table table, ImmutableList<PartitionValue> partition, Map<String, Literal> fixed) {
    ImmutableList<String> columns = table.partitionColumns();
    if (partition.notEmpty() && partition.size() != columns.size()) {
      requireChangeable(
          table,
          Fault.resolution(
              _LEGACY_ERROR_TEMP_1169,
              Origin.NONE,
              Identifiers.dotted(table.name()),
              partition.collect(PartitionValue::column).makeString(","),
              columns));
    }
    if (!columns.take(fixed.size()).allSatisfy(fixed::containsKey)) {
      requireChangeable(table, Fault.resolution(_LEGACY_ERROR_TEMP_1147, Origin.NONE, columns));
    }
    if (fixed.values().stream().anyMatch(value -> "".equals(value.value()))) {
      throw Refusals.failure(INVALID_PARTITION_SPEC, "A partition's value cannot be empty.");
    }
  }

  private Effect.Extent extent(
      InsertIntoStatement insert, Table table, Map<String, Literal> fixed) {
    if (!insert.clauses().overwrite()) {
      return insert.replaceWhere().isPresent() ? Effect.Extent.SOME_ROWS : Effect.Extent.NOTHING;
    }
    boolean dynamic =
        fixed.size() < table.partitionColumns().size()
            && context.settings().get(SqlConf.PARTITION_OVERWRITE_MODE)
                == SqlConf.PartitionOverwriteMode.DYNAMIC;
    if (!dynamic && Reads.scans(insert.right(), table)) {
      context.require(
          table,
          TableFormat.Capability.OVERWRITE_WHAT_IS_READ,
          Fault.resolution(UNSUPPORTED_OVERWRITE__TABLE, Origin.NONE, Quote.name(table.name())));
    }
    if (dynamic) {
      return Effect.Extent.WRITTEN_PARTITIONS;
    }
    return fixed.isEmpty() ? Effect.Extent.EVERYTHING : Effect.Extent.NAMED_PARTITIONS;
  }

  private void requireChangeable(Table table, Fault otherwise) {
    context.require(table, TableFormat.Capability.CHANGE_ROWS, otherwise);
  }
}
