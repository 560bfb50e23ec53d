package dev.touchstone.command;

import static dev.touchstone.error.Condition.INDETERMINATE_COLLATION_IN_SCHEMA;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__COLLATIONS_IN_MAP_KEYS;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** What Spark demands of the collations in a table or a view. */
public final class StoredCollations {
  private StoredCollations() {}

  public static void requireDeterminate(ImmutableList<StructField> columns) {
    MutableList<String> paths = Lists.mutable.empty();
    columns.each(column -> findIndeterminate(column.type(), column.name(), paths));
    if (paths.notEmpty()) {
      throw Refusals.failure(INDETERMINATE_COLLATION_IN_SCHEMA, paths);
    }
  }

  /** A table also has no collation in the keys of a map. */
  public static void requireStorable(ImmutableList<StructField> columns, Settings settings) {
    requireDeterminate(columns);
    if (!settings.get(SqlConf.COLLATIONS_IN_MAP_KEYS)
        && new StructType(columns)
            .contains(type -> type instanceof MapType map && map.key().isCollated())) {
      throw Refusals.failure(UNSUPPORTED_FEATURE__COLLATIONS_IN_MAP_KEYS);
    }
  }

  private static void findIndeterminate(DataType type, String path, MutableList<String> found) {
    if (!type.isCollated()) {
      return;
    }
    if (type instanceof ArrayType array) {
      findIndeterminate(array.element(), path + ".element", found);
    } else if (type instanceof MapType map) {
      findIndeterminate(map.key(), path + ".key", found);
      findIndeterminate(map.value(), path + ".value", found);
    } else if (type instanceof StructType struct) {
      struct
          .fields()
          .each(field -> findIndeterminate(field.type(), path + "." + field.name(), found));
    } else if (type.collation().isIndeterminate()) {
      found.add(path);
    }
  }
}
