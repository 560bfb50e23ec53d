package dev.touchstone.function;

import dev.touchstone.expression.Call;
import dev.touchstone.type.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The input of one aggregate call.
 *
 * @param rows the values of the call's arguments in each row
 * @param isFrame whether the rows are a window's frame, for which Spark keeps totals in another way
 */
public record Group(Call call, List<List<@Nullable Object>> rows, boolean isFrame) {
  public DataType type(int position) {
    return call.arguments().get(position).dataType();
  }

  /** The values of the first argument that are not NULL. */
  public List<Object> values() {
    List<Object> values = new ArrayList<>();
    for (List<@Nullable Object> row : rows) {
      Object value = row.get(0);
      if (value != null) {
        values.add(value);
      }
    }
    return values;
  }

  /** The rows in which no argument is NULL. */
  public List<List<@Nullable Object>> completeRows() {
    return rows.stream().filter(row -> row.stream().allMatch(Objects::nonNull)).toList();
  }

  /** The value of a constant argument. */
  public @Nullable Object constant(int position) {
    return Interpreter.fold(call.arguments().get(position));
  }
}
