package dev.touchstone.generate.value;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The edge values of the types that have parameters. */
final class DerivedValues {
  private static final int MOST_EDGES = 9;

  private DerivedValues() {}

  /** Empty for a type whose values must be listed. */
  static List<String> of(DataType type, Function<DataType, Domain> domains) {
    if (type instanceof DecimalType decimal) {
      return cast(decimals(decimal), type);
    }
    if (type instanceof ArrayType array) {
      return arrays(domains.apply(array.element()), type);
    }
    if (type instanceof MapType map) {
      return maps(domains.apply(map.key()), domains.apply(map.value()), type);
    }
    if (type instanceof StructType struct) {
      return structs(struct, domains);
    }
    if (type instanceof CharType) {
      return List.of("'a'", "'b'", "'B'", "''", "'é'");
    }
    DataType like =
        type.isString()
            ? AtomicType.STRING
            : type instanceof IntervalType interval
                ? interval.widest()
                : type instanceof TimeType ? TimeType.DEFAULT : type;
    if (like.equals(type)) {
      return List.of();
    }
    Domain source = domains.apply(like);
    return cast(source.literals().subList(0, source.size() - 1), type);
  }

  private static List<String> cast(List<String> values, DataType type) {
    return values.stream().map(value -> "CAST(" + value + " AS " + type.sql() + ")").toList();
  }

  /**
   * The limits, the least step, halves that rounding must decide, and the limits of the integers.
   */
  private static List<String> decimals(DecimalType type) {
    BigDecimal step = BigDecimal.ONE.movePointLeft(type.scale());
    BigDecimal most = BigDecimal.ONE.movePointRight(type.integralDigits()).subtract(step);
    Stream<BigDecimal> edges =
        Stream.of(
            BigDecimal.ZERO,
            BigDecimal.ONE.negate(),
            most,
            most.negate(),
            step,
            most.divide(BigDecimal.valueOf(3), RoundingMode.DOWN));
    return Stream.of(
            numbers("1 2.5 -1.75"),
            edges,
            numbers("3 0.5 -2.5 0.05 15 127.5 1234.56 2147483648 9223372036854775808"))
        .flatMap(some -> some)
        .map(value -> value.setScale(type.scale(), RoundingMode.HALF_UP))
        .filter(value -> value.abs().compareTo(most) <= 0)
        .map(BigDecimal::toPlainString)
        .toList();
  }

  private static Stream<BigDecimal> numbers(String list) {
    return Stream.of(list.split(" ")).map(BigDecimal::new);
  }

  private static List<String> arrays(Domain element, DataType type) {
    String none = Domain.nullOf(element.type());
    List<String> arrays =
        new ArrayList<>(
            List.of(
                call("array", element.value(0), element.value(1)),
                call("array", element.value(0)),
                call("array", element.value(2), element.value(0), element.value(1)),
                "CAST(array() AS " + type.sql() + ")",
                call("array", none),
                call("array", element.value(1), none, element.value(1), none, element.value(0)),
                // Among floating-point numbers, these are the two zeros and NaN.
                call("array", element.value(3)),
                call("array", element.value(4)),
                call("array", element.value(5), element.value(0)),
                call(
                    "array",
                    element.value(3),
                    element.value(4),
                    element.value(5),
                    element.value(5))));
    for (int i = 6; i < Math.min(element.size() - 1, Domain.TELLING); i += 3) {
      arrays.add(call("array", element.value(i), element.value(i + 1), element.value(i + 2)));
    }
    return arrays;
  }

  private static List<String> maps(Domain key, Domain value, DataType type) {
    List<String> maps =
        new ArrayList<>(
            List.of(
                call("map", key.value(0), value.value(0)),
                call("map", key.value(1), value.value(2), key.value(0), value.value(1)),
                call("map", key.value(2), value.value(1)),
                "CAST(map() AS " + type.sql() + ")",
                call("map", key.value(1), Domain.nullOf(value.type()))));
    for (int i = Domain.ORDINARY; i < Math.min(key.size() - 1, MOST_EDGES); i++) {
      maps.add(call("map", key.value(i), value.value(i)));
    }
    return maps;
  }

  /** Fields move in step, then each is NULL in turn, and then the first alone changes. */
  private static List<String> structs(StructType type, Function<DataType, Domain> domains) {
    List<String> structs = new ArrayList<>();
    for (int i = 0; i < MOST_EDGES - 2; i++) {
      int index = i;
      structs.add(struct(type, field -> domains.apply(field.type()).value(index)));
    }
    for (StructField absent : type.fields()) {
      structs.add(
          struct(
              type,
              field ->
                  field.equals(absent)
                      ? Domain.nullOf(field.type())
                      : domains.apply(field.type()).value(0)));
    }
    structs.add(struct(type, field -> Domain.nullOf(field.type())));
    structs.add(
        struct(
            type,
            field ->
                domains.apply(field.type()).value(field.equals(type.fields().getFirst()) ? 4 : 3)));
    return structs;
  }

  private static String struct(StructType type, Function<StructField, String> value) {
    return type.fields()
        .collect(
            field ->
                "'"
                    + field.name().replace("\\", "\\\\").replace("'", "\\'")
                    + "', "
                    + value.apply(field))
        .makeString("named_struct(", ", ", ")");
  }

  private static String call(String name, String... arguments) {
    return name + "(" + String.join(", ", arguments) + ")";
  }
}
