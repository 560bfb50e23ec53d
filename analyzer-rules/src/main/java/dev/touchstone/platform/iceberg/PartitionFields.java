package dev.touchstone.platform.iceberg;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.table.ColumnUses;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.config.Holes;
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
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Checks transforms, and notes the fields of a table's partitions among its properties. */
record PartitionFields(Context context) {
  static final String IDENTITY = "identity";

  /** Before a field's name, the property that holds its type. */
  private static final String FIELD = "partition-field.";

  /**
   * Before a field's name, the property that holds its transform while the table has it, and its
   * use of a column.
   */
  static final String CURRENT = "partition.";

  /** The property of a table all of whose fields are noted. */
  static final String ARE_NOTED = "partition-fields";

  /** That of the buckets of CLUSTERED BY, which is not kept. */
  private static final int ANY_WIDTH = Integer.MAX_VALUE;

  private static final Set<String> OF_TIME = Set.of("year", "month", "day", "hour");

  /** A new table's fields, of which no two may cut up one time. */
  Table created(Table table, TableLayout layout) {
    Set<ImmutableList<ImmutableList<String>>> times = new HashSet<>();
    Table changed = table.withProperty(ARE_NOTED, "true");
    for (Transform transform : of(layout)) {
      if (OF_TIME.contains(kind(transform.name())) && !times.add(transform.columns())) {
        throw unfit(table, transform);
      }
      changed = add(changed, transform, Optional.empty());
    }
    return changed;
  }

  /** The name of the field that the table has now for a transform, or under that name. */
  static Optional<String> find(Table table, Transform transform) {
    String written = transform.columns().getFirst().makeString(".");
    if (transform.name().equals(IDENTITY) && !table.property(CURRENT + written).isEmpty()) {
      return Optional.of(written);
    }
    return table.properties().keysView().toSortedList().stream()
        .filter(
            key ->
                key.startsWith(CURRENT)
                    && ColumnUses.has(table, key, transform.columns().getFirst()))
        .filter(
            key ->
                table.property(key).equals(text(transform))
                    || table.property(key).equals(kind(transform.name()) + ANY_WIDTH))
        .map(key -> key.substring(CURRENT.length()))
        .findFirst();
  }

  static Table drop(Table table, Transform transform) {
    Optional<String> name =
        transform.columns().isEmpty() ? Optional.empty() : find(table, transform);
    if (name.isEmpty()
        && !table.property(ARE_NOTED).isEmpty()
        && !Holes.occurIn(transform.origin().written())) {
      throw TableLayout.needsPlugIn(
              table.name(),
              "dropping "
                  + transform.origin().written()
                  + ", which is none of its partition fields")
          .at(transform.origin())
          .raise();
    }
    return name.map(
            field ->
                ColumnUses.with(table, CURRENT + field, Lists.immutable.empty())
                    .withProperty(CURRENT + field, ""))
        .orElse(table);
  }

  private static String text(Transform transform) {
    return kind(transform.name()) + transform.numbers().makeString("");
  }

  private static ImmutableList<Transform> of(TableLayout layout) {
    return layout
        .partitionColumns()
        .collect(column -> transform(IDENTITY, column))
        .newWithAll(layout.transforms())
        .newWithAll(
            layout
                .bucketColumns()
                .select(unused -> layout.transforms().isEmpty())
                .collect(column -> transform("bucket", column)));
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
    String field = name.orElse(column + suffix);
    boolean takesColumnsName =
        !field.equals(column) && context.field(table.schema().fields(), field) != null;
    boolean isRepeated =
        transform.numbers().noneSatisfy(width -> width == ANY_WIDTH)
            && find(table, transform)
                .filter(old -> !table.property(CURRENT + old).endsWith("" + ANY_WIDTH))
                .isPresent();
    if (takesColumnsName || isRepeated) {
      throw unfit(table, transform);
    }
    return ColumnUses.with(table, CURRENT + field, transform.columns())
        .withProperty(CURRENT + field, text(transform))
        .withProperty(FIELD + field, type.sql());
  }

  /**
   * The type of the transform's values. Throws unless the table has its column, of a fitting type.
   */
  DataType result(Table table, Transform transform) {
    boolean lacksWidth =
        kind(transform.name()).matches("bucket|truncate")
            && transform.numbers().noneSatisfy(width -> width > 0);
    if (transform.columns().size() != 1 || lacksWidth) {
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
        name.equals(IDENTITY) ? Lists.immutable.empty() : Lists.immutable.of(ANY_WIDTH),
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
