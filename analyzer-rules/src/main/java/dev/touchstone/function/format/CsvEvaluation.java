package dev.touchstone.function.format;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Computes {@code schema_of_csv}. */
final class CsvEvaluation {
  private CsvEvaluation() {}

  /** For plain fields, with default options. */
  static Object inferSchema(Arguments arguments) {
    MutableList<StructField> fields = Lists.mutable.empty();
    for (String field : arguments.string(0).split(",", -1)) {
      DataType type = csvType(field.toLowerCase(Locale.ROOT));
      if (type == null || arguments.count() > 1) {
        throw arguments.unsupported("of such fields, or with options");
      }
      fields.add(new StructField("_c" + fields.size(), type, true));
    }
    return new StructType(fields.toImmutable()).sql();
  }

  private static @Nullable DataType csvType(String field) {
    if (field.matches("-?\\d{1,9}(\\.\\d+)?")) {
      return field.contains(".") ? AtomicType.DOUBLE : AtomicType.INT;
    }
    if (field.matches("true|false")) {
      return AtomicType.BOOLEAN;
    }
    return field.matches("(?!nan|inf)[a-z]+") ? AtomicType.STRING : null;
  }
}
