package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.INVALID_CORRUPT_RECORD_TYPE;
import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.PARSE_MODE_UNSUPPORTED;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What becomes of a record that does not fit its schema: an error, or what could be read of it. */
final class Records {
  private final Arguments call;
  private final boolean failsFast;
  private final DataType schema;

  /** Where the column for the text of malformed records stands, or -1. */
  private final int corrupt;

  Records(FormatOptions options) {
    this.call = options.call();
    String mode = options.get("mode").orElse("").toUpperCase(Locale.ROOT);
    if (mode.equals("DROPMALFORMED")) {
      throw call.error(PARSE_MODE_UNSUPPORTED, mode);
    }
    if (options.get("singleVariantColumn").isPresent()) {
      throw call.unsupported("with the option singleVariantColumn");
    }
    this.failsFast = mode.equals("FAILFAST");
    String name =
        options
            .get("columnNameOfCorruptRecord")
            .orElse(call.settings().get(SqlConf.CORRUPT_RECORD_COLUMN));
    DataType type = call.call().dataType();
    if (type instanceof StructType struct) {
      this.corrupt = struct.fields().detectIndex(field -> field.name().equals(name));
      this.schema = new StructType(struct.fields().reject(field -> field.name().equals(name)));
      if (corrupt >= 0 && !struct.fields().get(corrupt).type().isString()) {
        throw call.error(
            INVALID_CORRUPT_RECORD_TYPE, Quote.id(name), struct.fields().get(corrupt).type());
      }
    } else {
      this.corrupt = -1;
      this.schema = type;
    }
  }

  /** What is read from the text: all but the column for malformed records. */
  DataType schema() {
    return schema;
  }

  boolean failsFast() {
    return failsFast;
  }

  @Nullable Object good(@Nullable Object value) {
    return value == null ? null : withText(value, null);
  }

  @Nullable Object bad(@Nullable Object partial, @Nullable String text) {
    Object value =
        partial == null && schema instanceof StructType struct
            ? Collections.nCopies(struct.fields().size(), null)
            : partial;
    Object whole = value == null ? null : withText(value, text);
    if (failsFast) {
      throw call.error(
          MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION,
          whole instanceof List<?> fields
              ? Quote.bracketed(fields).parameter().replace(", ", ",")
              : "[null]");
    }
    return whole;
  }

  private Object withText(Object value, @Nullable String text) {
    if (corrupt < 0) {
      return value;
    }
    List<@Nullable Object> fields = new ArrayList<>(Values.elements(value));
    fields.add(Math.min(corrupt, fields.size()), text);
    return fields;
  }
}
