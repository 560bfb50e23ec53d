package dev.touchstone.function.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.function.Arguments;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/** Computes {@code schema_of_json}. */
final class JsonInference {
  private static final StructType NO_FIELDS = new StructType(Lists.immutable.empty());

  private final FormatOptions options;

  private JsonInference(FormatOptions options) {
    this.options = options;
  }

  static Object schema(Arguments arguments) {
    JsonInference inference = new JsonInference(new FormatOptions(arguments, 1));
    DataType type =
        Json.read(Json.factory(inference.options), arguments.string(0), inference::typeOf)
            .orElseThrow(() -> arguments.crash("The sample is not JSON."));
    DataType fallback =
        type instanceof StructType
            ? NO_FIELDS
            : type instanceof ArrayType array && array.element() instanceof StructType
                ? new ArrayType(NO_FIELDS, true)
                : AtomicType.STRING;
    return inference.pruned(type).orElse(fallback).sql();
  }

  private DataType typeOf(JsonParser parser) throws IOException {
    JsonToken token = Objects.requireNonNullElse(parser.currentToken(), JsonToken.VALUE_NULL);
    if ((token.isNumeric() || token.isBoolean()) && options.flag("primitivesAsString", false)) {
      return AtomicType.STRING;
    }
    return switch (token) {
      case START_OBJECT -> {
        MutableList<StructField> fields = Lists.mutable.empty();
        while (Json.hasMore(parser)) {
          parser.nextToken();
          fields.add(new StructField(parser.currentName(), typeOf(parser), true));
        }
        yield new StructType(fields.sortThisBy(StructField::name).toImmutable());
      }
      case START_ARRAY -> {
        DataType element = AtomicType.NULL;
        while (Json.hasMore(parser)) {
          element = common(element, typeOf(parser));
        }
        yield new ArrayType(element, true);
      }
      case VALUE_STRING -> typeOf(parser.getText());
      case VALUE_NUMBER_INT ->
          parser.getBigIntegerValue().bitLength() < Long.SIZE
              ? AtomicType.LONG
              : typeOf(parser.getDecimalValue());
      case VALUE_NUMBER_FLOAT ->
          options.flag("prefersDecimal", false)
              ? typeOf(parser.getDecimalValue())
              : AtomicType.DOUBLE;
      case VALUE_TRUE, VALUE_FALSE -> AtomicType.BOOLEAN;
      default -> AtomicType.NULL;
    };
  }

  private DataType typeOf(String text) {
    if (text.isEmpty()) {
      return AtomicType.NULL;
    }
    return options
        .decimal(text)
        .filter(
            number ->
                options.flag("prefersDecimal", false)
                    && number.scale() >= 0
                    && number.scale() <= number.precision())
        .map(this::typeOf)
        .filter(DecimalType.class::isInstance)
        .or(
            () ->
                options.flag("inferTimestamp", false)
                    ? options.timestampTypeOf(text)
                    : Optional.empty())
        .orElse(AtomicType.STRING);
  }

  private DataType typeOf(BigDecimal number) {
    if (number.scale() < 0) {
      throw options.call().unsupported("of a decimal with a negative scale");
    }
    return decimal(Math.max(0, number.precision() - number.scale()), number.scale());
  }

  private static DataType decimal(int whole, int scale) {
    return (long) whole + scale > DecimalType.MAX_PRECISION
        ? AtomicType.DOUBLE
        : new DecimalType(whole + scale, scale);
  }

  /** The type of values of either type: at worst, their text. */
  private static DataType common(DataType a, DataType b) {
    Budget.step();
    if (a.isVoid() || b.isVoid() || a.equals(b)) {
      return a.isVoid() ? b : a;
    }
    if (a instanceof ArrayType left && b instanceof ArrayType right) {
      return new ArrayType(common(left.element(), right.element()), true);
    }
    if (a instanceof StructType left && b instanceof StructType right) {
      Map<String, DataType> merged = new TreeMap<>();
      Budget.steps((long) left.fields().size() + right.fields().size());
      left.fields()
          .newWithAll(right.fields())
          .forEach(field -> merged.merge(field.name(), field.type(), JsonInference::common));
      return new StructType(
          Lists.immutable
              .ofAll(merged.entrySet())
              .collect(field -> new StructField(field.getKey(), field.getValue(), true)));
    }
    if (!a.isNumeric() || !b.isNumeric()) {
      return a.isTimestamp() && b.isTimestamp() ? AtomicType.TIMESTAMP : AtomicType.STRING;
    }
    if (a.isFloatingPoint() || b.isFloatingPoint()) {
      return AtomicType.DOUBLE;
    }
    DecimalType left = a instanceof DecimalType decimal ? decimal : new DecimalType(20, 0);
    DecimalType right = b instanceof DecimalType decimal ? decimal : new DecimalType(20, 0);
    return decimal(
        Math.max(left.integralDigits(), right.integralDigits()),
        Math.max(left.scale(), right.scale()));
  }

  /** Without the structs that have no field, and with strings where only null was seen. */
  private Optional<DataType> pruned(DataType type) {
    if (type instanceof ArrayType array) {
      return pruned(array.element()).map(element -> new ArrayType(element, true));
    }
    if (type instanceof StructType struct) {
      MutableList<StructField> kept = Lists.mutable.empty();
      struct
          .fields()
          .reject(field -> field.name().isEmpty())
          .forEach(
              field ->
                  pruned(field.type())
                      .ifPresent(part -> kept.add(new StructField(field.name(), part, true))));
      return kept.isEmpty() ? Optional.empty() : Optional.of(new StructType(kept.toImmutable()));
    }
    if (type.isVoid()) {
      return options.flag("dropFieldIfAllNull", false)
          ? Optional.empty()
          : Optional.of(AtomicType.STRING);
    }
    return Optional.of(type);
  }
}
