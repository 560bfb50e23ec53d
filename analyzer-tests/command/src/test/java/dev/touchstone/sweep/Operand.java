package dev.touchstone.sweep;

import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;

/**
 * An argument of a probe.
 *
 * @param isColumn whether the probe reads it from a column, which coercion treats unlike a literal
 */
record Operand(String sql, DataType type, boolean isColumn) {
  /** A constant of each kind of type. */
  static final ImmutableList<Operand> CONSTANTS =
      Lists.immutable.of(
          constant("2", AtomicType.INT),
          constant("'1'", AtomicType.STRING),
          constant("0.5D", AtomicType.DOUBLE),
          constant("array(1, 2)", new ArrayType(AtomicType.INT, false)),
          constant("map('a', 1)", new MapType(AtomicType.STRING, AtomicType.INT, false)),
          constant("named_struct('x', 1)", struct("x", AtomicType.INT)),
          constant("true", AtomicType.BOOLEAN),
          constant("3Y", AtomicType.BYTE),
          constant("4S", AtomicType.SHORT),
          constant("5L", AtomicType.LONG),
          constant("1.5F", AtomicType.FLOAT),
          constant("12.25", new DecimalType(4, 2)),
          constant("X'31'", AtomicType.BINARY),
          constant("DATE '2020-01-31'", AtomicType.DATE),
          constant("TIMESTAMP '2021-02-03 04:05:06.5'", AtomicType.TIMESTAMP),
          constant("TIMESTAMP_NTZ '2022-03-04 05:06:07'", AtomicType.TIMESTAMP_NTZ),
          constant("TIME '12:34:56'", TimeType.DEFAULT),
          constant("INTERVAL '1-2' YEAR TO MONTH", IntervalType.YEAR_MONTH),
          constant("INTERVAL '1 02:03:04' DAY TO SECOND", IntervalType.DAY_TIME),
          constant("INTERVAL 3 DAYS", IntervalType.DAYS),
          constant("CAST('1 month 2 days' AS INTERVAL)", AtomicType.CALENDAR_INTERVAL),
          constant("array('1')", new ArrayType(AtomicType.STRING, false)),
          constant("named_struct('y', 1L)", struct("y", AtomicType.LONG)),
          constant("NULL", AtomicType.NULL));

  /** A column of each kind of type, and the literals that have rules of their own. */
  static final ImmutableList<Operand> KINDS =
      CONSTANTS
          .collect(Operand::asColumn)
          .newWithAll(
              List.of(
                  constant("1", AtomicType.INT),
                  constant("1.5", new DecimalType(2, 1)),
                  constant("'2'", AtomicType.STRING),
                  constant("NULL", AtomicType.NULL)));

  static Operand constant(String sql, DataType type) {
    return new Operand(sql, type, false);
  }

  private static StructType struct(String field, DataType type) {
    return new StructType(Lists.immutable.of(new StructField(field, type, false)));
  }

  Operand asColumn() {
    return new Operand(sql, type, true);
  }

  Operand asNullableColumn() {
    return new Operand("IF(true, " + sql + ", NULL)", type, true);
  }

  /** A query of one expression, in which each {@code %s} stands for an operand. */
  static String select(String expression, ListIterable<Operand> operands) {
    MutableList<String> columns = Lists.mutable.empty();
    MutableList<String> arguments = Lists.mutable.empty();
    for (Operand operand : operands) {
      String name = "c" + arguments.size();
      arguments.add(operand.isColumn ? name : operand.sql);
      if (operand.isColumn) {
        columns.add(operand.sql + " AS " + name);
      }
    }
    String from = columns.isEmpty() ? "" : columns.makeString(" FROM (SELECT ", ", ", ")");
    return "SELECT " + expression.formatted(arguments.toArray()) + from;
  }
}
