package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.UNSUPPORTED_DATATYPE;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.ValueText;
import dev.touchstone.type.value.Values;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Computes {@code from_csv}, {@code schema_of_csv} and {@code to_csv}. */
final class CsvEvaluation {
  private static final List<DataType> WHOLE_NUMBERS = List.of(AtomicType.INT, AtomicType.LONG);

  private final FormatOptions options;
  private final Csv csv;

  private CsvEvaluation(Arguments arguments, int optionsPosition) {
    this.options = new FormatOptions(arguments, optionsPosition);
    this.csv = new Csv(options);
  }

  static @Nullable Object read(Arguments arguments) {
    CsvEvaluation reader = new CsvEvaluation(arguments, 2);
    Records records = new Records(reader.options);
    ImmutableList<DataType> types =
        ((StructType) records.schema()).fields().collect(StructField::type);
    for (DataType type : types) {
      if (type.isComplex() || type.isVoid()) {
        throw arguments.error(UNSUPPORTED_DATATYPE, type, type);
      }
    }
    @Nullable String[] fields = reader.csv.fields(arguments.string(0));
    if (fields == null) {
      return records.bad(null, null);
    }
    boolean isMalformed = fields.length != types.size();
    List<@Nullable Object> row = new ArrayList<>();
    for (DataType type : types) {
      String field = row.size() < fields.length ? fields[row.size()] : null;
      boolean isNull = field == null || field.equals(reader.csv.nullText());
      Object value = field == null || isNull ? null : reader.value(field, type).orElse(null);
      isMalformed |= value == null && !isNull && !type.isCalendarInterval();
      row.add(value);
    }
    return isMalformed ? records.bad(row, arguments.raw(0)) : records.good(row);
  }

  private Optional<?> value(String text, DataType type) {
    try {
      if (type.isIntegral()) {
        long number = Long.parseLong(text);
        return Optional.of(Numbers.wrap(number, type)).filter(kept -> kept.longValue() == number);
      }
      if (type.isFloatingPoint()) {
        String spelling =
            text.equals(options.get("nanValue").orElse("NaN"))
                ? "NaN"
                : text.equals(options.get("negativeInf").orElse("-Inf"))
                    ? "-Infinity"
                    : text.equals(options.get("positiveInf").orElse("Inf")) ? "Infinity" : text;
        return Optional.of(
            type == AtomicType.FLOAT
                ? (Object) Float.valueOf(spelling)
                : (Object) Double.valueOf(spelling));
      }
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
    if (type instanceof DecimalType) {
      return options.decimal(text).flatMap(number -> options.decimal(number, type));
    }
    if (type.isString() || type.isBinary()) {
      return Optional.of(type.isBinary() ? Bytes.utf8(text) : text);
    }
    if (FormatOptions.hasPattern(type) || type.isInterval()) {
      return type.isInterval() ? options.interval(text, type) : options.read(text, type);
    }
    if (type.isBoolean()) {
      return FormatOptions.truth(text);
    }
    throw options.call().unsupported("of a value of type " + type.sql());
  }

  static Object schema(Arguments arguments) {
    CsvEvaluation reader = new CsvEvaluation(arguments, 1);
    @Nullable String[] fields = reader.csv.fields(arguments.string(0));
    if (fields == null) {
      throw arguments.crash("The sample has no line.");
    }
    return new StructType(
            Lists.immutable
                .of(fields)
                .collectWithIndex(
                    (field, i) -> new StructField("_c" + i, reader.typeOf(field), true)))
        .sql();
  }

  /** The first type that takes the text, from the narrowest on. */
  private DataType typeOf(@Nullable String text) {
    if (text == null || text.isEmpty() || text.equals(csv.nullText())) {
      return AtomicType.STRING;
    }
    boolean prefersDate =
        csv.flag(
            "preferDate",
            options.call().settings().get(SqlConf.TIME_PARSER_POLICY)
                != SqlConf.LegacyPolicy.LEGACY);
    return WHOLE_NUMBERS.stream()
        .filter(type -> value(text, type).isPresent())
        .findFirst()
        .or(
            () ->
                options
                    .decimal(text)
                    .filter(
                        number ->
                            !text.contains(",")
                                && number.scale() == 0
                                && number.precision() <= DecimalType.MAX_PRECISION)
                    .map(number -> new DecimalType(number.precision(), 0)))
        .or(() -> value(text, AtomicType.DOUBLE).map(unused -> AtomicType.DOUBLE))
        .or(
            () ->
                prefersDate && options.looksLike(text, AtomicType.DATE)
                    ? Optional.of(AtomicType.DATE)
                    : options.timestampTypeOf(text))
        .orElse(FormatOptions.truth(text).isPresent() ? AtomicType.BOOLEAN : AtomicType.STRING);
  }

  static @Nullable Object write(Arguments arguments) {
    CsvEvaluation writer = new CsvEvaluation(arguments, 1);
    writer.options.checkPatterns();
    Budget.value(arguments.value(0));
    String absent =
        arguments.settings().get(SqlConf.CSV_QUOTED_NULLS) ? writer.csv.nullText() : null;
    List<@Nullable String> fields = new ArrayList<>();
    for (Object value : arguments.list(0)) {
      fields.add(
          value == null
              ? absent
              : writer.text(value, Values.partType(arguments.type(0), fields.size())));
    }
    return writer.csv.line(fields);
  }

  private String text(Object value, DataType type) {
    if (type.isComplex()) {
      return ValueText.ofParts(value, type, options.get("nullValue").orElse(null), this::text);
    }
    if (value instanceof Bytes bytes) {
      if (!options.call().settings().has(Capability.BINARIES_IN_CSV)) {
        throw options.call().unsupported("of a binary, whose address this Spark writes");
      }
      return switch (options.call().settings().get(SqlConf.BINARY_OUTPUT_STYLE)) {
        case "UTF-8" -> Utf8.toJava(bytes.text());
        case "BASIC" -> Arrays.toString(bytes.array());
        case "BASE64" -> Base64.getEncoder().withoutPadding().encodeToString(bytes.array());
        case "HEX" -> bytes.hex();
        default -> "[" + HexFormat.ofDelimiter(" ").withUpperCase().formatHex(bytes.array()) + "]";
      };
    }
    return FormatOptions.hasPattern(type)
        ? options.write(value, type)
        : Utf8.toJava(ValueText.legacy(value, type, ZoneOffset.UTC));
  }
}
