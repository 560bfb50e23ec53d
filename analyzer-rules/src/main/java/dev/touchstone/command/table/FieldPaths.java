package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.INVALID_FIELD_NAME;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2330;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds and edits the fields below a table's columns. An array has the field {@code element}, and a
 * map {@code key} and {@code value}.
 */
public record FieldPaths(Context context) {
  public @Nullable StructField find(ImmutableList<StructField> fields, ImmutableList<String> path) {
    StructField field = context.field(fields, path.getFirst());
    return field == null || path.size() == 1 ? field : find(parts(field.type()), path.drop(1));
  }

  public StructField field(
      ImmutableList<StructField> fields, ImmutableList<String> path, Origin origin) {
    StructField field = find(fields, path);
    if (field != null || path.size() == 1) {
      return field != null ? field : context.column(fields, path.getOnly(), origin);
    }
    ImmutableList<String> near = siblings(fields, path, origin).collect(StructField::name);
    throw Fault.check(UNRESOLVED_COLUMN__WITH_SUGGESTION, origin, Quote.id(path), Quote.ids(near))
        .suggesting(path.getLast(), near)
        .raise();
  }

  /**
   * For a format that does not read the rows to see whether SET NOT NULL holds, and so refuses it.
   */
  public void refuseNotNull(Statement command, Table table) {
    if (command instanceof ColumnStatement.Alter alter) {
      for (ColumnStatement.Change change : alter.changes()) {
        if (!change.nullable().orElse(true)
            && field(table.schema().fields(), change.path(), alter.origin()).nullable()) {
          throw Fault.resolution(
                  _LEGACY_ERROR_TEMP_2330, alter.origin(), Identifiers.dotted(change.path()))
              .raise();
        }
      }
    }
  }

  /** The fields among which the last name of the path stands, or would. */
  ImmutableList<StructField> siblings(
      ImmutableList<StructField> fields, ImmutableList<String> path, Origin origin) {
    if (path.size() == 1) {
      return fields;
    }
    ImmutableList<String> above = path.take(path.size() - 1);
    DataType parent = field(fields, above, origin).type();
    if (parts(parent).isEmpty() && !(parent instanceof StructType)) {
      throw Fault.resolution(INVALID_FIELD_NAME, origin, Quote.id(path), Quote.id(above)).raise();
    }
    return parts(parent);
  }

  /** The fields, with the {@link #siblings} of a sound path changed. */
  ImmutableList<StructField> edit(
      ImmutableList<StructField> fields,
      ImmutableList<String> path,
      UnaryOperator<ImmutableList<StructField>> change) {
    if (path.size() == 1) {
      return change.apply(fields);
    }
    StructField parent = context.column(fields, path.getFirst(), Origin.NONE);
    DataType type = withParts(parent.type(), edit(parts(parent.type()), path.drop(1), change));
    return fields.collect(
        field -> field == parent ? new StructField(field.name(), type, field.nullable()) : field);
  }

  /** The type, with a change to each type in it that has no parts. */
  public static DataType mapLeaves(DataType type, UnaryOperator<DataType> change) {
    ImmutableList<StructField> parts = parts(type);
    return parts.isEmpty()
        ? change.apply(type)
        : withParts(
            type,
            parts.collect(
                part ->
                    new StructField(part.name(), mapLeaves(part.type(), change), part.nullable())));
  }

  private static ImmutableList<StructField> parts(DataType type) {
    if (type instanceof ArrayType array) {
      return Lists.immutable.of(new StructField("element", array.element(), array.containsNull()));
    }
    if (type instanceof MapType map) {
      return Lists.immutable.of(
          new StructField("key", map.key(), false),
          new StructField("value", map.value(), map.valueContainsNull()));
    }
    return type instanceof StructType struct ? struct.fields() : Lists.immutable.empty();
  }

  private static DataType withParts(DataType type, ImmutableList<StructField> parts) {
    if (type instanceof StructType) {
      return new StructType(parts);
    }
    if (!parts.collect(StructField::name).equals(parts(type).collect(StructField::name))) {
      throw Refusals.failure(
          _LEGACY_ERROR_TEMP_2045, "An array keeps its element, and a map its key and value.");
    }
    StructField last = parts.getLast();
    return type instanceof ArrayType
        ? new ArrayType(last.type(), last.nullable())
        : new MapType(parts.getFirst().type(), last.type(), last.nullable());
  }
}
