package dev.touchstone.evaluate;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Feature;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Which values a table's format is sure to give back as they were written. The formats of text trim
 * strings and shorten times, and ORC has another calendar.
 */
record Storage(Table table) {
  private static final long FIRST_DAY = LocalDate.of(1583, 1, 1).toEpochDay();
  private static final long LAST_DAY = LocalDate.of(9999, 1, 1).toEpochDay();
  private static final long MICROS_PER_MILLI = 1000;

  /** Declines unless the rows are read as they are written. */
  void requireKept(List<Row> rows) {
    if (!isText() && !is("orc")) {
      return;
    }
    ImmutableList<StructField> fields = table.schema().fields();
    for (Row row : rows) {
      for (int i = 0; i < fields.size(); i++) {
        if (!table.partitionColumns().contains(fields.get(i).name())
            && !keepsInColumn(row.get(i), fields.get(i).type().withoutCharTypes())) {
          throw Declining.of(Feature.STORED_VALUE, table.provider());
        }
      }
    }
  }

  private boolean keepsInColumn(@Nullable Object value, DataType type) {
    if (isText() && table.properties().notEmpty()) {
      return false;
    }
    // A line without any value is lost.
    boolean isAlone = table.schema().fields().size() - table.partitionColumns().size() == 1;
    return value == null ? !(isAlone && (is("csv") || is("text"))) : keeps(value, type);
  }

  private boolean keeps(@Nullable Object value, DataType type) {
    if (value == null || type.isNumeric() || type.isBoolean()) {
      return true;
    }
    if (type.isComplex()) {
      return !is("xml") && keepsParts(value, type);
    }
    if (type.isDate()) {
      return isModern(((Number) value).longValue());
    }
    if (type.isTimestamp()) {
      long micros = (Long) value;
      return isModern(Math.floorDiv(micros, DateTimes.MICROS_PER_DAY))
          && (isText() ? micros % MICROS_PER_MILLI == 0 : !isInLastSecondOf1969(micros));
    }
    return !isText() || (value instanceof String text && keepsText(text));
  }

  private boolean keepsParts(Object value, DataType type) {
    if (type instanceof MapType map) {
      MapValue entries = (MapValue) value;
      return (!isText() || map.key().isString())
          && entries.keys().stream().allMatch(key -> keeps(key, map.key()))
          && entries.values().stream().allMatch(part -> keeps(part, map.value()));
    }
    List<?> parts = (List<?>) value;
    return IntStream.range(0, parts.size())
        .allMatch(
            i ->
                keeps(
                    parts.get(i),
                    type instanceof ArrayType array
                        ? array.element()
                        : ((StructType) type).fields().get(i).type()));
  }

  private boolean keepsText(String text) {
    return Utf8.isValid(text)
        && (is("json")
            || (!text.isEmpty()
                && text.strip().equals(text)
                && text.chars().noneMatch(Character::isISOControl)));
  }

  /** ORC reads it back a second later. */
  private static boolean isInLastSecondOf1969(long micros) {
    return micros < 0 && micros > -DateTimes.MICROS_PER_SECOND;
  }

  private static boolean isModern(long day) {
    return day >= FIRST_DAY && day < LAST_DAY;
  }

  private boolean isText() {
    return is("csv") || is("json") || is("xml") || is("text");
  }

  private boolean is(String format) {
    return table.provider().equals(format);
  }
}
