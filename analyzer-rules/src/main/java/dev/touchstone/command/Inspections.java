package dev.touchstone.command;

import static dev.touchstone.catalog.TableFormat.Capability.COMPUTE_STATISTICS;
import static dev.touchstone.catalog.TableFormat.Capability.LIST_PARTITIONS;
import static dev.touchstone.catalog.TableFormat.Capability.MANAGE_PARTITIONS;
import static dev.touchstone.error.Condition.COLUMN_NOT_FOUND;
import static dev.touchstone.error.Condition.INVALID_PARTITION_OPERATION__PARTITION_SCHEMA_IS_EMPTY;
import static dev.touchstone.error.Condition.NOT_A_PARTITIONED_TABLE;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_COMMAND_FOR_V2_TABLE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__ANALYZE_UNSUPPORTED_COLUMN_TYPE;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.table.TableRules;
import dev.touchstone.command.write.TrialWrites;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import org.eclipse.collections.api.list.ImmutableList;

/** Checks that what DESCRIBE, SHOW and their like name exists, and is of the right kind. */
final class Inspections {
  private Inspections() {}

  static void check(Inspection inspection, Context context) {
    if (inspection instanceof Inspection.OfQuery described) {
      context.resolve(described.query());
    } else if (inspection instanceof Inspection.OfRelation of) {
      checkRelation(of, context);
    } else if (inspection instanceof Inspection.Refused refused) {
      refused.checks().forEach(first -> check(first, context));
      throw refused.refusal().raise();
    }
  }

  private static void checkRelation(Inspection.OfRelation inspection, Context context) {
    QualifiedName name = inspection.name();
    Location location = context.locate(name);
    if (inspection.needs() == Needs.ANYTHING_IF_EXISTS && context.at(location, name) == null) {
      return;
    }
    if (context.existing(name) instanceof Table table) {
      checkTable(table, inspection.needs(), name, context);
      if (inspection.needs() == Needs.ANALYZABLE_COLUMNS) {
        checkStatistics(table, inspection.columns(), context);
      }
      TableRules.of(context.format(table)).check(inspection, table, context);
    } else {
      Refusals.checkView(location.isTemporary(), inspection.needs(), name);
    }
    if (inspection.needs() == Needs.COMPUTABLE) {
      new TrialWrites(context).checkCached(UnresolvedRelation.of(name.parts(), name.origin()));
    }
    for (String column : inspection.columns()) {
      if (context.field(context.schemaOf(name).fields(), column) == null) {
        throw Refusals.failure(COLUMN_NOT_FOUND, Quote.name(column), name);
      }
    }
  }

  private static void checkTable(Table table, Needs needs, QualifiedName name, Context context) {
    if (needs == Needs.ANALYZABLE
        || needs == Needs.ANALYZABLE_COLUMNS
        || needs == Needs.REPAIRABLE) {
      boolean analyzes = needs != Needs.REPAIRABLE;
      context.require(
          table,
          analyzes ? COMPUTE_STATISTICS : MANAGE_PARTITIONS,
          Fault.resolution(
              NOT_SUPPORTED_COMMAND_FOR_V2_TABLE,
              Origin.NONE,
              analyzes ? "ANALYZE TABLE" : "MSCK REPAIR TABLE"));
    }
    if (needs == Needs.PARTITIONED_TABLE) {
      context.require(table, LIST_PARTITIONS, Refusals.hiddenPartitions(table));
    }
    if (needs == Needs.PERMANENT_VIEW) {
      throw Refusals.notAView(name, true);
    }
    if (needs == Needs.REPAIRABLE && table.partitionColumns().isEmpty()) {
      throw Refusals.failure(
          NOT_A_PARTITIONED_TABLE, "MSCK REPAIR TABLE", Quote.name(table.name()));
    }
    if (needs == Needs.PARTITIONED_TABLE && table.partitionColumns().isEmpty()) {
      throw Refusals.failure(
          INVALID_PARTITION_OPERATION__PARTITION_SCHEMA_IS_EMPTY, Quote.name(table.name()));
    }
  }

  /** A format that changes rows keeps statistics of its own. */
  private static void checkStatistics(Table table, ImmutableList<String> named, Context context) {
    StructField column =
        table
            .schema()
            .fields()
            .detect(
                field ->
                    (field.type().isComplex() || field.type().isVariant())
                        && (named.isEmpty()
                            || named.anySatisfy(
                                name -> context.settings().sameName(name, field.name()))));
    if (column != null) {
      context.require(
          table,
          TableFormat.Capability.CHANGE_ROWS,
          Fault.resolution(
              UNSUPPORTED_FEATURE__ANALYZE_UNSUPPORTED_COLUMN_TYPE,
              Origin.NONE,
              column.type(),
              Quote.id(column.name()),
              Quote.id(table.name())));
    }
  }
}
