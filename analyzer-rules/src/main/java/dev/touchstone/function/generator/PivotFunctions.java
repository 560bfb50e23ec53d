package dev.touchstone.function.generator;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Property;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code pivotfirst(column, result, values...)}: an array that holds, for each value, the result of
 * the row in which the column has it.
 */
final class PivotFunctions extends Family {
  private static final int FIRST_VALUE = 2;

  @Override
  protected void declare() {
    aggregate("pivotfirst")
        .is(Property.FIRST_IS_CONDITION)
        .internal()
        .takes(ANY, ANY, ANY.repeated())
        .returns(call -> new ArrayType(call.type(1), true))
        .neverNull()
        .prints(PivotFunctions::describe)
        .aggregates(PivotFunctions::gather);
  }

  /** The values show as they do inside an array: a date as its number of days. */
  private static void describe(Call call, Text text) {
    text.add("pivotfirst(").join(call.arguments().take(FIRST_VALUE), ", ");
    for (Expression value : call.arguments().drop(FIRST_VALUE)) {
      String array =
          Literal.of(
                  Collections.singletonList(Interpreter.fold(value)),
                  new ArrayType(value.dataType(), true))
              .toString();
      text.add(", ").add(array.substring(1, array.length() - 1));
    }
    text.add(", 0, 0)");
  }

  private static List<@Nullable Object> gather(Group group) {
    List<@Nullable Object> results = new ArrayList<>();
    for (int i = FIRST_VALUE; i < group.call().arguments().size(); i++) {
      Object result = null;
      for (List<@Nullable Object> row : group.rows()) {
        if (row.get(1) != null && Values.compare(row.get(0), row.get(i), group.type(0)) == 0) {
          result = row.get(1);
        }
      }
      results.add(result);
    }
    return results;
  }
}
