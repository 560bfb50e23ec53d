package dev.touchstone.command.table;

import static dev.touchstone.catalog.TableFormat.Capability.ALTER_COLUMNS;
import static dev.touchstone.error.Condition.CANNOT_ALTER_COLLATION_BUCKET_COLUMN;
import static dev.touchstone.error.Condition.CANNOT_UPDATE_FIELD__STRUCT_TYPE;
import static dev.touchstone.error.Condition.NOT_SUPPORTED_CHANGE_COLUMN;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Refusals;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;

/** Checks ALTER COLUMN with TYPE. */
record Retyping(Table table, TableFormat format) {
  /** The type that the field has afterwards. */
  DataType retyped(StructField field, DataType type, Origin origin) {
    boolean keepsKind =
        !type.isComplex() && type.withoutCollations().equals(field.type().withoutCollations());
    if (keepsKind && type.equals(type.withoutCollations())) {
      // A type that names no collation keeps the column's.
      return field.type();
    }
    if (keepsKind && !type.is(field.type()) && table.bucketColumns().contains(field.name())) {
      throw Refusals.failure(
          CANNOT_ALTER_COLLATION_BUCKET_COLUMN, Quote.name(field.name()), Quote.id(table.name()));
    }
    if (!keepsKind && !type.is(field.type())) {
      checkRetyping(field, type, origin);
    }
    return type;
  }

  private void checkRetyping(StructField field, DataType type, Origin origin) {
    boolean alters = format.can(ALTER_COLUMNS);
    if (alters && type instanceof StructType) {
      throw Fault.resolution(
              CANNOT_UPDATE_FIELD__STRUCT_TYPE,
              origin,
              Quote.id(table.name()),
              Quote.id(field.name()))
          .raise();
    }
    if (!alters || !TableRules.of(format).canRetype(table, field.type(), type)) {
      throw Fault.resolution(
              NOT_SUPPORTED_CHANGE_COLUMN,
              origin,
              Quote.id(table.name()),
              Quote.name(field.name()),
              field.type(),
              Quote.id(field.name()),
              type)
          .raise();
    }
  }
}
