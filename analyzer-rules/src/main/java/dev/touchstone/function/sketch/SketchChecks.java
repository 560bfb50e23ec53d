package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NON_FOLDABLE_INPUT;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_NULL;

import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.SqlText;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Locale;
import org.eclipse.collections.api.list.ImmutableList;

/** What analysis demands of the constants of sketch functions. */
final class SketchChecks {
  static final List<String> MODES = List.of("sum", "min", "max", "alwaysone");
  private static final int LEAST_KLL_SIZE = 8;
  private static final int MOST_KLL_SIZE = 65_535;

  private SketchChecks() {}

  /** The last two arguments. */
  static void sizeAndMode(Invocation call) {
    int size = (Integer) constant(call, call.count() - 2, "lgNomEntries");
    if (size < Sketches.LEAST_SIZE || size > Sketches.MOST_SIZE) {
      throw refusal(
          call, "needs a size from %d to %d".formatted(Sketches.LEAST_SIZE, Sketches.MOST_SIZE));
    }
    mode(call);
  }

  /** The last argument. */
  static void mode(Invocation call) {
    if (!MODES.contains(
        constant(call, call.count() - 1, "mode").toString().toLowerCase(Locale.ROOT))) {
      throw refusal(call, "has only the modes " + String.join(", ", MODES));
    }
  }

  static void kllSize(Invocation call) {
    if (call.count() > 1
        && constant(call, 1, "k") instanceof Integer size
        && (size < LEAST_KLL_SIZE || size > MOST_KLL_SIZE)) {
      throw refusal(call, "needs a size from %d to %d".formatted(LEAST_KLL_SIZE, MOST_KLL_SIZE));
    }
  }

  /** The second argument must be a constant. */
  static Invocation question(Invocation call, String name) {
    if (!call.argument(1).isFoldable()) {
      throw call.mismatch(
          DATATYPE_MISMATCH__NON_FOLDABLE_INPUT, Quote.id(name), call.type(1), call.argument(1), 2);
    }
    return call;
  }

  /** The type of the items in what {@code approx_top_k_accumulate} gave. */
  static DataType itemOfState(Invocation call) {
    ImmutableList<DataType> fields =
        ((StructType) call.type(0)).fields().collect(StructField::type);
    if (fields.size() != 4
        || !fields.get(0).isBinary()
        || fields.get(1) != AtomicType.INT
        || fields.get(2).isComplex()
        || !fields.get(3).isString()) {
      throw refusal(call, "needs a result of approx_top_k_accumulate");
    }
    if (!call.argument(1).isFoldable()) {
      throw refusal(call, "needs a constant as its limit");
    }
    return fields.get(2);
  }

  private static Object constant(Invocation call, int position, String name) {
    if (!call.argument(position).isFoldable()) {
      throw call.mismatch(
          DATATYPE_MISMATCH__NON_FOLDABLE_INPUT,
          name,
          call.type(position).catalogString(),
          SqlText.of(call.argument(position)),
          position + 1);
    }
    Object value = call.constant(position);
    if (value == null) {
      throw call.mismatch(DATATYPE_MISMATCH__UNEXPECTED_NULL, name, position + 1);
    }
    return value;
  }

  private static FaultException refusal(Invocation call, String problem) {
    return call.mismatch(DATATYPE_MISMATCH__TYPE_CHECK_FAILURE_WITH_HINT, problem);
  }
}
