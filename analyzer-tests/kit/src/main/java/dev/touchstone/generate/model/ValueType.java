package dev.touchstone.generate.model;

import dev.touchstone.generate.value.Domains;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.collections.api.factory.Lists;

/**
 * The type of a generated column, with the values to draw for it. There is one instance for each
 * {@link DataType}. The constants are those that queries compute with, and a numeric expression may
 * turn out narrower than was asked.
 */
public final class ValueType {
  private static final int MOST_LITERALS = 8;
  private static final Map<DataType, ValueType> BY_TYPE = new ConcurrentHashMap<>();
  private static final List<ValueType> CONSTANTS = new ArrayList<>();

  public static final ValueType INT = constant("INT", AtomicType.INT, "1", "2", "0", "3", "-1");
  public static final ValueType BIGINT =
      constant("BIGINT", AtomicType.LONG, "1", "2", "0", "10", "-3");
  public static final ValueType DECIMAL =
      constant("DECIMAL", new DecimalType(6, 2), "1.00", "2.5", "0.25", "-1.75");
  public static final ValueType DOUBLE =
      constant("DOUBLE", AtomicType.DOUBLE, "1.0D", "0.5D", "2.0D", "-1.5D");
  public static final ValueType STRING =
      constant("STRING", AtomicType.STRING, "'a'", "'b'", "'ab'", "''", "'1'");
  public static final ValueType BOOLEAN = constant("BOOLEAN", AtomicType.BOOLEAN, "true", "false");
  public static final ValueType DATE =
      constant("DATE", AtomicType.DATE, "DATE'2024-02-29'", "DATE'2024-03-01'", "DATE'1999-12-31'");
  public static final ValueType ARRAY =
      constant(
          "ARRAY",
          new ArrayType(AtomicType.INT, true),
          "array(1, 2)",
          "array(3)",
          "array(2, NULL, 2)",
          "CAST(array() AS ARRAY<INT>)");
  public static final ValueType STRUCT =
      constant(
          "STRUCT",
          new StructType(
              Lists.immutable.of(
                  new StructField("a", AtomicType.INT, true),
                  new StructField("b", AtomicType.STRING, true))),
          "named_struct('a', 1, 'b', 'a')",
          "named_struct('a', 2, 'b', CAST(NULL AS STRING))");

  private static final List<ValueType> WIDENING = List.of(INT, BIGINT, DECIMAL, DOUBLE);

  private final String name;
  private final DataType type;
  private final List<String> literals;

  private ValueType(String name, DataType type, List<String> literals) {
    this.name = name;
    this.type = type;
    this.literals = literals;
  }

  private static ValueType constant(String name, DataType type, String... literals) {
    ValueType constant = new ValueType(name, type, List.of(literals));
    BY_TYPE.put(type, constant);
    CONSTANTS.add(constant);
    return constant;
  }

  /** Any type, with its edge values unless it is one of the constants. */
  public static ValueType of(DataType type) {
    return BY_TYPE.computeIfAbsent(
        type.withoutCharTypes().asNullable(),
        plain -> {
          // Which of the two zeros a grouping shows is open, and a query's rows must be certain.
          List<String> edges =
              Domains.of(SparkVersion.LATEST).of(plain).literals().stream()
                  .filter(literal -> !literal.matches(".*-0\\.0[DF].*"))
                  .limit(MOST_LITERALS)
                  .toList();
          return new ValueType(plain.sql(), plain, edges);
        });
  }

  /** The constants. */
  public static ValueType[] values() {
    return CONSTANTS.toArray(ValueType[]::new);
  }

  /** The constant with this name. */
  public static ValueType valueOf(String name) {
    return CONSTANTS.stream()
        .filter(constant -> constant.name.equals(name))
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException("No type is named " + name));
  }

  public DataType dataType() {
    return type;
  }

  /** The type as Spark's DDL spells it. */
  public String sql() {
    return type.sql();
  }

  /** A few literals: few, so that joins and groups find equal values. */
  public List<String> literals() {
    return literals;
  }

  /** Whether queries do arithmetic on it. */
  public boolean isNumeric() {
    return WIDENING.contains(this);
  }

  /** Whether a value of the other type may stand where this one is asked for. */
  public boolean accepts(ValueType other) {
    return this == other || (other.isNumeric() && WIDENING.indexOf(other) < WIDENING.indexOf(this));
  }

  @Override
  public String toString() {
    return name;
  }
}
