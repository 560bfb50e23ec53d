package dev.touchstone.function.generator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__STACK_COLUMN_DIFF_TYPES;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** {@code stack(n, values...)}, which lays its values out in n rows. */
final class Stacks {
  private Stacks() {}

  /** Gives each bare NULL the type of its column. */
  static Expression bind(Invocation call) {
    call.requireType(0, AtomicType.INT);
    call.requirePositive(0);
    int width = width((Integer) Objects.requireNonNull(call.constant(0)), call.count() - 1);
    MutableList<Expression> arguments = call.arguments().toList();
    MutableList<StructField> columns = Lists.mutable.empty();
    for (int column = 0; column < width; column++) {
      DataType type = columnType(call, column, width);
      for (int i = 1 + column; i < call.count(); i += width) {
        if (arguments.get(i) instanceof Literal && call.type(i).isVoid()) {
          arguments.set(i, Literal.of(null, type));
        } else if (!call.type(i).is(type)) {
          throw call.mismatch(
              DATATYPE_MISMATCH__STACK_COLUMN_DIFF_TYPES,
              column,
              type,
              1 + column,
              call.type(i),
              i,
              column + 1);
        }
      }
      columns.add(new StructField("col" + column, type, true));
    }
    return call.with(arguments.toImmutable())
        .call(GeneratorFunctions.rowsOf(columns.toImmutable()));
  }

  static List<List<@Nullable Object>> rows(Arguments arguments) {
    int height = arguments.integer(0);
    Budget.cells((long) height * arguments.count());
    int width = width(height, arguments.count() - 1);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      List<@Nullable Object> values = new ArrayList<>();
      for (int i = 1 + row * width; values.size() < width; i++) {
        values.add(i < arguments.count() ? arguments.get(i) : null);
      }
      rows.add(values);
    }
    return rows;
  }

  private static int width(int height, int values) {
    return (values - 1) / height + 1;
  }

  private static DataType columnType(Invocation call, int column, int width) {
    for (int i = 1 + column; i < call.count(); i += width) {
      if (!call.type(i).isVoid()) {
        return call.type(i);
      }
    }
    return AtomicType.NULL;
  }
}
