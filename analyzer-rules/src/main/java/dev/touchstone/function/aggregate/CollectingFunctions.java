package dev.touchstone.function.aggregate;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNSUPPORTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.INVALID_BITMAP_POSITION;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__FUNCTION_WITH_UNSUPPORTED_SYNTAX;
import static dev.touchstone.error.Condition.INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT;
import static dev.touchstone.error.Condition.INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT_UNSAFE_CAST;
import static dev.touchstone.function.Declaration.Clause.NULL_TREATMENT;
import static dev.touchstone.function.Declaration.Clause.WITHIN_GROUP;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.Signature;
import dev.touchstone.function.Template;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongBinaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The aggregates that gather their input: into an array, a string or a set of bits. */
public final class CollectingFunctions extends Family {
  private static final int BITMAP_BYTES = 4_096;

  @Override
  protected void declare() {
    collecting("collect_list", "array_agg")
        .spelled("collect_list")
        .is(Property.COLLECTS_VALUES)
        .takes(ANY)
        .aggregates(CollectingFunctions::collect);
    collecting("collect_set")
        .takes(ANY)
        .checks(CollectingFunctions::checkNoMap)
        .aggregates(group -> HashOrder.ofSet(distinct(group)));
    collecting("collect_union")
        .since(V4_3)
        .takes(ARRAY.typed())
        .checks(CollectingFunctions::checkNoMap)
        .aggregates(CollectingFunctions::union);
    aggregate("listagg", "string_agg")
        .since(V4_0)
        .takes(
            TEXT,
            oneOf(AtomicType.STRING, AtomicType.BINARY, AtomicType.NULL)
                .constant()
                .called("delimiter")
                .orElse(Literal.of(null, AtomicType.NULL)))
        .allows(WITHIN_GROUP)
        .binds(CollectingFunctions::bindListagg)
        .prints("{name}({*}, 0, 0)")
        .named(CollectingFunctions::nameListagg)
        .aggregates(CollectingFunctions::listagg);
    bits("bit_and", (a, b) -> a & b);
    bits("bit_or", (a, b) -> a | b);
    bits("bit_xor", (a, b) -> a ^ b);
    bitmap("bitmap_construct_agg").takes(LONG).aggregates(CollectingFunctions::setBits);
    bitmap("bitmap_or_agg").takes(BINARY.typed()).aggregates(group -> mergeBitmaps(group, false));
    bitmap("bitmap_and_agg")
        .since(V4_1)
        .takes(BINARY.typed())
        .aggregates(group -> mergeBitmaps(group, true));
  }

  /** A bound call has one more argument: whether it leaves NULL out. */
  private Declaration collecting(String... names) {
    return aggregate(names)
        .is(Property.TRAILING_OPTIONS)
        .allows(NULL_TREATMENT)
        .binds(CollectingFunctions::bindCollecting)
        .neverNull()
        .prints("{name}({0}, 0, 0, {1})")
        .named(
            (call, text) ->
                new Template("{name}({0})" + (ignoresNulls(call) ? "" : " RESPECT NULLS"))
                    .accept(call, text));
  }

  private static Expression bindCollecting(Invocation written) {
    Invocation call = written.coerced();
    boolean treatsNulls = call.settings().has(Capability.NULL_TREATMENT_IN_COLLECTING);
    if (!treatsNulls && call.clauses().ignoreNulls().orElse(false)) {
      throw call.rejected(
          INVALID_SQL_SYNTAX__FUNCTION_WITH_UNSUPPORTED_SYNTAX,
          Quote.id(call.signature().mainName()),
          "IGNORE NULLS");
    }
    boolean ignoreNulls = !treatsNulls || call.clauses().ignoreNulls().orElse(true);
    DataType element =
        call.signature().name().equals("collect_union")
            ? Values.partType(call.type(0), 0)
            : call.type(0);
    return call.with(call.arguments().newWith(Literal.of(ignoreNulls, AtomicType.BOOLEAN)))
        .call(new ArrayType(element, !ignoreNulls));
  }

  private static boolean ignoresNulls(Call call) {
    return call.arguments().size() < 2 || Interpreter.flag(call, 1);
  }

  private static void checkNoMap(Invocation call) {
    if (call.type(0).holdsMap() || call.type(0).isCollated()) {
      throw call.mismatch(
          DATATYPE_MISMATCH__UNSUPPORTED_INPUT_TYPE,
          Quote.joined(List.of(TypeFamily.MAP, Quote.text("COLLATED STRING")), " or "),
          "cannot compare maps, nor strings with a collation");
    }
  }

  /**
   * Before Spark had one zero, the first that came stood for both, and only outside of arrays and
   * structs. No NaN was the same as another.
   */
  private static List<@Nullable Object> distinct(Group group) {
    List<@Nullable Object> values = collect(group);
    if (group.call().settings().has(Capability.ONE_ZERO_IN_COLLECTING)
        || !group.type(0).contains(DataType::isFloatingPoint)) {
      return Sequences.distinct(values, group.type(0));
    }
    Set<@Nullable Object> seen = new HashSet<>();
    values.removeIf(
        value ->
            value instanceof Number number
                ? !Double.isNaN(number.doubleValue()) && !seen.add(Values.normalized(value))
                : !seen.add(value));
    return values;
  }

  private static List<@Nullable Object> collect(Group group) {
    List<@Nullable Object> values = new ArrayList<>();
    for (List<@Nullable Object> row :
        ignoresNulls(group.call()) ? group.completeRows() : group.rows()) {
      values.add(row.get(0));
    }
    return values;
  }

  /** A bound call has the keys of WITHIN GROUP as further arguments. */
  private static Expression bindListagg(Invocation written) {
    Invocation call = written.coerced();
    if (!call.type(1).isVoid() && !call.type(1).is(call.type(0))) {
      throw call.mismatch(
          DATATYPE_MISMATCH__DATA_DIFF_TYPES,
          Quote.joined(call.types(), " or ").parenthesized(),
          "needs a value and a delimiter of one type");
    }
    ImmutableList<Expression> keys = call.clauses().withinGroup();
    keys.forEach(key -> call.at(key.origin()).requireOrderable(key.dataType()));
    if (call.clauses().distinct() && keys.notEmpty()) {
      checkDistinctOrder(call, written.argument(0), keys);
    }
    // With WITHIN GROUP, Spark forgets which synonym the query used.
    Signature signature = keys.isEmpty() ? call.signature() : call.signature().called("listagg");
    return Call.of(
        signature, call.arguments().newWithAll(keys), call.type(0), call.settings(), call.origin());
  }

  /** The key must be the value, or a value whose text tells as much apart as it does itself. */
  private static void checkDistinctOrder(
      Invocation call, Expression value, ImmutableList<Expression> keys) {
    Expression key = ((SortOrder) keys.getFirst()).child();
    if (keys.size() == 1 && key.equals(call.argument(0))) {
      return;
    }
    boolean isCastKey = call.argument(0) instanceof Cast cast && cast.child().equals(key);
    if (keys.size() > 1 || !(isCastKey || key.equals(value))) {
      throw call.mismatch(
          INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT,
          value,
          keys.collect(each -> ((SortOrder) each).child()));
    }
    if (key.dataType().isFloatingPoint()
        || key.dataType() == AtomicType.TIMESTAMP
        || key.dataType().isComplex()) {
      throw call.mismatch(
          INVALID_WITHIN_GROUP_EXPRESSION__MISMATCH_WITH_DISTINCT_INPUT_UNSAFE_CAST,
          key.dataType(),
          call.type(0));
    }
  }

  private static void nameListagg(Call call, Text text) {
    text.call(call.routine().name(), call.arguments().take(2));
    if (call.arguments().size() > 2) {
      text.add(" WITHIN GROUP (ORDER BY ").join(call.arguments().drop(2), ", ").add(")");
    }
  }

  private static @Nullable Object listagg(Group group) {
    List<List<@Nullable Object>> rows = new ArrayList<>(group.rows());
    rows.removeIf(row -> row.get(0) == null);
    for (int i = group.call().arguments().size() - 1; i >= 2; i--) {
      rows.sort(byKey(i, (SortOrder) group.call().arguments().get(i)));
    }
    List<Object> parts = new ArrayList<>();
    for (List<@Nullable Object> row : rows) {
      Object delimiter = row.get(1);
      if (!parts.isEmpty() && delimiter != null) {
        parts.add(delimiter);
      }
      parts.add(Objects.requireNonNull(row.get(0)));
    }
    return parts.isEmpty() ? null : Sequences.concat(parts, group.type(0));
  }

  private static Comparator<List<@Nullable Object>> byKey(int position, SortOrder order) {
    return (left, right) -> order.compare(left.get(position), right.get(position));
  }

  private void bits(String name, LongBinaryOperator operation) {
    aggregate(name)
        .is(Property.ACCUMULATES)
        .takes(INTEGRAL.uncast())
        .aggregates(
            group -> {
              OptionalLong bits =
                  group.values().stream()
                      .mapToLong(v -> ((Number) v).longValue())
                      .reduce(operation);
              return bits.isEmpty() ? null : Numbers.wrap(bits.getAsLong(), group.type(0));
            });
  }

  private Declaration bitmap(String name) {
    return aggregate(name).returns(BINARY).neverNull().prints("{name}({*}, 0, 0)");
  }

  private static Object union(Group group) {
    List<@Nullable Object> elements =
        Values.elements(Sequences.concat(group.values(), group.type(0)));
    elements.removeIf(element -> element == null && ignoresNulls(group.call()));
    return HashOrder.ofSet(Sequences.distinct(elements, Values.partType(group.type(0), 0)));
  }

  private static Object setBits(Group group) {
    BitSet bits = new BitSet();
    for (Object value : group.values()) {
      long position = (Long) value;
      if (position < 0 || position >= BITMAP_BYTES * Byte.SIZE) {
        throw Fault.execution(INVALID_BITMAP_POSITION, position).raise();
      }
      bits.set((int) position);
    }
    return Bytes.of(Arrays.copyOf(bits.toByteArray(), BITMAP_BYTES));
  }

  private static Object mergeBitmaps(Group group, boolean intersects) {
    BitSet bits = new BitSet();
    bits.set(0, BITMAP_BYTES * Byte.SIZE, intersects);
    for (Object value : group.values()) {
      BitSet other = BitSet.valueOf(((Bytes) value).array());
      if (intersects) {
        bits.and(other);
      } else {
        bits.or(other);
      }
    }
    return Bytes.of(Arrays.copyOf(bits.toByteArray(), BITMAP_BYTES));
  }
}
