package dev.touchstone.platform.iceberg;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.error.FaultException;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableLayout.Transform;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.StructType;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Checks transforms, and notes the fields of a table's partitions among its properties. */
record PartitionFields(Context context) {
  static final String IDENTITY = "identity";

  /** Before a field's name, the property that holds its type. */
  private static final String FIELD = "partition-field.";

  static ImmutableList<Transform> of(TableLayout layout) {
    return layout
        .partitionColumns()
        .collect(column -> transform(IDENTITY, column))
        .newWithAll(layout.transforms())
        .newWithAll(layout.bucketColumns().collect(column -> transform("bucket", column)));
  }

  /** The struct of every field that the table has had, by name. */
  static StructType type(Table table) {
    String fields =
        table
            .properties()
            .keysView()
            .select(key -> key.startsWith(FIELD))
            .toSortedList()
            .collect(
                key -> Identifiers.quote(key.substring(FIELD.length())) + " " + table.property(key))
            .makeString(", ");
    return new StructType(fields.isEmpty() ? Lists.immutable.empty() : Signatures.columns(fields));
  }

  Table add(Table table, Transform transform, Optional<String> name) {
    DataType type = result(table, transform);
    String kind = kind(transform.name());
    String column = transform.columns().getFirst().makeString(".");
    String suffix =
        switch (kind) {
          case IDENTITY -> "";
          case "truncate" -> "_trunc";
          default -> "_" + kind;
        };
    return table.withProperty(FIELD + name.orElse(column + suffix), type.sql());
  }

  /**
   * The type of the transform's values. Throws unless the table has its column, of a fitting type.
   */
  DataType result(Table table, Transform transform) {
    if (transform.columns().size() != 1) {
      throw unfit(table, transform);
    }
    DataType source =
        new FieldPaths(context)
            .field(table.schema().fields(), transform.columns().getOnly(), transform.origin())
            .type();
    DataType type = result(kind(transform.name()), source.withoutCharTypes());
    if (type == null) {
      throw unfit(table, transform);
    }
    return type;
  }

  /** Null if there is no such transform of the type. */
  static @Nullable DataType result(String kind, DataType source) {
    boolean isTimestamp = source == AtomicType.TIMESTAMP || source == AtomicType.TIMESTAMP_NTZ;
    boolean hasDate = isTimestamp || source == AtomicType.DATE;
    boolean isExact =
        source.isIntegral()
            || source instanceof DecimalType
            || source.isString()
            || source.isBinary();
    return switch (kind) {
      case IDENTITY, "void" -> source.isAtomic() ? source : null;
      case "year", "month" -> hasDate ? AtomicType.INT : null;
      case "day" -> hasDate ? AtomicType.DATE : null;
      case "hour" -> isTimestamp ? AtomicType.INT : null;
      case "bucket" -> isExact || hasDate ? AtomicType.INT : null;
      case "truncate" -> isExact ? source : null;
      default -> null;
    };
  }

  /** The one of its spellings that names fields. */
  static String kind(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return switch (lower) {
      case "years", "months", "days", "hours" -> lower.substring(0, lower.length() - 1);
      case "date" -> "day";
      case "date_hour" -> "hour";
      default -> lower;
    };
  }

  private static Transform transform(String name, String column) {
    return new Transform(
        name,
        Lists.immutable.<ImmutableList<String>>of(Lists.immutable.of(column.split("\\.", -1))),
        Origin.NONE);
  }

  private static FaultException unfit(Table table, Transform transform) {
    String columns = transform.columns().collect(Identifiers::dotted).makeString();
    return TableLayout.needsPlugIn(
            table.name(), "the transform " + transform.name() + " of " + columns)
        .at(transform.origin())
        .raise();
  }
}
