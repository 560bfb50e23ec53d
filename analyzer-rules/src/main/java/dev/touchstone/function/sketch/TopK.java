package dev.touchstone.function.sketch;

import static dev.touchstone.error.Condition.APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT;
import static dev.touchstone.error.Condition.APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K;
import static dev.touchstone.error.Condition.APPROX_TOP_K_NON_POSITIVE_ARG;
import static dev.touchstone.error.Condition.APPROX_TOP_K_NULL_ARG;
import static dev.touchstone.error.Condition.APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Group;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Values;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.apache.datasketches.common.ArrayOfBooleansSerDe;
import org.apache.datasketches.common.ArrayOfDoublesSerDe;
import org.apache.datasketches.common.ArrayOfItemsSerDe;
import org.apache.datasketches.common.ArrayOfLongsSerDe;
import org.apache.datasketches.common.ArrayOfNumbersSerDe;
import org.apache.datasketches.common.ArrayOfStringsSerDe;
import org.apache.datasketches.common.Util;
import org.apache.datasketches.frequencies.ErrorType;
import org.apache.datasketches.frequencies.ItemsSketch;
import org.apache.datasketches.memory.Memory;
import org.jspecify.annotations.Nullable;

/**
 * Counts the most frequent items. Its bytes are the library's sketch, and then the count of NULL.
 */
final class TopK {
  private static final int MOST_ITEMS = 1_000_000;
  private static final double LOAD_FACTOR = 0.75;

  private final ItemsSketch<Object> sketch;
  private final ArrayOfItemsSerDe<Object> items;
  private final int tracked;
  private final Call call;
  private long nulls;

  private TopK(DataType item, @Nullable Object limit, Call call) {
    this.tracked = positive(limit, "maxItemsTracked", call);
    if (tracked > MOST_ITEMS) {
      throw Sketches.error(APPROX_TOP_K_MAX_ITEMS_TRACKED_EXCEEDS_LIMIT, call, tracked, MOST_ITEMS);
    }
    this.sketch = new ItemsSketch<>(Util.ceilingPowerOf2((int) Math.ceil(tracked / LOAD_FACTOR)));
    this.items = serializer(item, call);
    this.call = call;
  }

  static Object accumulate(Group group) {
    TopK partial = new TopK(group.type(0), group.constant(1), group.call());
    group.values().forEach(partial.sketch::update);
    partial.nulls = (long) group.rows().size() - group.values().size();
    return new TopK(group.type(0), partial.tracked, group.call())
        .add(partial.bytes())
        .state(group.type(0));
  }

  /** Without a limit of its own, it takes the one that all the sketches must share. */
  static Object combine(Group group) {
    List<List<@Nullable Object>> states = group.values().stream().map(Values::elements).toList();
    boolean inherits = Objects.equals(group.constant(1), -1);
    if (states.isEmpty()) {
      throw Fault.unsupported(
              Feature.EVALUATION, group.call().origin(), "approx_top_k_combine of no sketch")
          .raise();
    }
    DataType item = Values.partType(group.type(0), 2);
    TopK all = new TopK(item, inherits ? states.get(0).get(1) : group.constant(1), group.call());
    for (List<@Nullable Object> state : states) {
      if (inherits && !Objects.equals(state.get(1), all.tracked)) {
        throw Sketches.error(
            APPROX_TOP_K_SKETCH_SIZE_NOT_MATCH,
            group.call(),
            all.tracked,
            String.valueOf(state.get(1)));
      }
      all.add(state.get(0));
    }
    return new TopK(item, all.tracked, group.call()).add(all.bytes()).state(item);
  }

  static Object estimate(Arguments v) {
    int wanted = positive(v.get(1), "k", v.call());
    TopK counts = new TopK(Values.partType(v.type(0), 2), v.list(0).get(1), v.call());
    if (counts.tracked < wanted) {
      throw v.error(APPROX_TOP_K_MAX_ITEMS_TRACKED_LESS_THAN_K, counts.tracked, wanted);
    }
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (ItemsSketch.Row<Object> row :
        counts.read(v.list(0).get(0)).getFrequentItems(ErrorType.NO_FALSE_POSITIVES)) {
      rows.add(List.of(row.getItem(), row.getEstimate()));
    }
    if (counts.nulls > 0) {
      rows.add(
          (int) rows.stream().filter(row -> Numbers.real(row.get(1)) >= counts.nulls).count(),
          Arrays.asList(null, counts.nulls));
    }
    return rows.subList(0, Math.min(wanted, rows.size()));
  }

  private TopK add(@Nullable Object bytes) {
    sketch.merge(read(bytes));
    return this;
  }

  /** Adds the count of NULL to this one's. */
  private ItemsSketch<Object> read(@Nullable Object bytes) {
    byte[] all = ((Bytes) Objects.requireNonNull(bytes)).array();
    int end = all.length - Long.BYTES;
    nulls += ByteBuffer.wrap(all).getLong(end);
    return ItemsSketch.getInstance(Memory.wrap(Arrays.copyOf(all, end)), items);
  }

  private Bytes bytes() {
    if (sketch.getMaximumError() > 0) {
      throw Fault.unsupported(Feature.SKETCH_ESTIMATE, call.origin()).raise();
    }
    byte[] counts = sketch.toByteArray(items);
    return Bytes.of(
        ByteBuffer.allocate(counts.length + Long.BYTES).put(counts).putLong(nulls).array());
  }

  private List<@Nullable Object> state(DataType item) {
    return Arrays.asList(bytes(), tracked, null, "item " + item.sql() + " NOT NULL");
  }

  private static int positive(@Nullable Object value, String name, Call call) {
    if (!(value instanceof Integer number)) {
      throw Sketches.error(APPROX_TOP_K_NULL_ARG, call, Quote.id(name));
    }
    if (number <= 0) {
      throw Sketches.error(APPROX_TOP_K_NON_POSITIVE_ARG, call, Quote.id(name), number);
    }
    return number;
  }

  @SuppressWarnings("unchecked") // Each serves the class in which values of the type are kept.
  private static ArrayOfItemsSerDe<Object> serializer(DataType item, Call call) {
    if (item instanceof DecimalType || item.isCollated()) {
      throw Fault.unsupported(Feature.EVALUATION, call.origin(), "a sketch of " + item.sql())
          .raise();
    }
    boolean isLong = item == AtomicType.LONG || item.isTimestamp() || item instanceof TimeType;
    ArrayOfItemsSerDe<?> serializer =
        item.isString()
            ? new ArrayOfStringsSerDe()
            : item.isBoolean()
                ? new ArrayOfBooleansSerDe()
                : item == AtomicType.DOUBLE
                    ? new ArrayOfDoublesSerDe()
                    : isLong ? new ArrayOfLongsSerDe() : new ArrayOfNumbersSerDe();
    return (ArrayOfItemsSerDe<Object>) serializer;
  }
}
