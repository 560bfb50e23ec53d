package dev.touchstone.evaluate;

import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Literal;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of evaluating a query. */
public sealed interface Result {
  /** The rows, in the query's order if it has one. Values are as {@link Literal} holds them. */
  record Rows(StructType schema, List<List<@Nullable Object>> values, Settings settings)
      implements Result {
    /** The rows, with each cell cast to a string. */
    public List<List<@Nullable String>> text() {
      return values.stream().map(this::text).toList();
    }

    private List<@Nullable String> text(List<@Nullable Object> row) {
      List<@Nullable String> cells = new ArrayList<>();
      for (int i = 0; i < row.size(); i++) {
        cells.add(text(row.get(i), schema.fields().get(i).type(), settings));
      }
      return cells;
    }

    static @Nullable String text(@Nullable Object value, DataType type, Settings settings) {
      Object text =
          Conversion.evaluate(value, type, AtomicType.STRING, Cast.Mode.of(settings), settings);
      return text == null ? null : Utf8.toJava((String) text);
    }
  }

  /** Spark's run-time error or, if the fault is unsupported, what the evaluator cannot compute. */
  record Stopped(Fault fault) implements Result {}
}
