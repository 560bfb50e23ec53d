package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.COLLECTION_SIZE_LIMIT_EXCEEDED__PARAMETER;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NULL_TYPE;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__LENGTH;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__START;
import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The functions that make, search and rearrange arrays. */
public final class ArrayFunctions extends Family {
  private static final Parameter LIST = ARRAY.uncast();

  private static final ArrayType STRINGS = new ArrayType(AtomicType.STRING, true);

  @Override
  protected void declare() {
    scalar("array")
        .is(Property.LISTS_TYPES_WITH_OR)
        .collates(Collating.ONE)
        .is(Property.ARRAY_CONSTRUCTOR)
        .takes(ANY.optional().repeated())
        .prepares(
            call ->
                call.count() == 0
                    ? call
                    : call.castAll(
                        call.widerType(call.types(), DATATYPE_MISMATCH__DATA_DIFF_TYPES)))
        .returns(
            call ->
                new ArrayType(
                    Elements.typeOf(call), call.arguments().anySatisfy(Expression::nullable)))
        .neverNull()
        .evaluatesNulls(Arguments::all);
    scalar("array_repeat")
        .takes(ANY, INT.uncast())
        .returns(call -> new ArrayType(call.type(0), call.argument(0).nullable()))
        .nullableWith(1)
        .evaluatesNulls(
            v ->
                v.isNull(1)
                    ? null
                    : Collections.nCopies(
                        Budget.cells(
                            Elements.checkSize(
                                v, COLLECTION_SIZE_LIMIT_EXCEEDED__PARAMETER, v.integer(1))),
                        v.get(0)));
    scalar("array_size").replaceable().takes(ARRAY).returns(INT).evaluates(v -> v.list(0).size());
    scalar("array_join")
        .collates(Collating.ONE)
        .takes(Parameter.of(STRINGS), STRING.uncast(), STRING.uncast().optional())
        .prepares(
            call ->
                call.requireTypeOrNull(
                    0, call.type(0) instanceof ArrayType ? TypeFamily.ARRAY : STRINGS))
        .returns(call -> Elements.type(call.type(0)))
        .prints("{name}({0}, {1}, {2?})")
        .evaluates(ArrayFunctions::join);
    scalar("sequence")
        .takes(ANY, ANY, ANY.optional())
        .prepares(Progressions::coerce)
        .returns(call -> new ArrayType(call.type(0), false))
        .prints("{name}({0}, {1}, {2?}, {zone})")
        .evaluates(Progressions::evaluate);
    searches();
    rearrangements();
    include(new ArrayEdits());
  }

  private void searches() {
    search("array_contains", true)
        .returns(BOOLEAN)
        .nullableIf(Elements::anyNull)
        .evaluates(
            v ->
                indexOf(v) >= 0
                    ? Boolean.TRUE
                    : v.list(0).stream().anyMatch(Objects::isNull) ? null : Boolean.FALSE);
    search("array_position", false).returns(LONG).evaluates(v -> indexOf(v) + 1L);
    extreme("array_min", -1);
    extreme("array_max", 1);
  }

  private Declaration search(String name, boolean widens) {
    return scalar(name)
        .collates(Collating.ONE)
        .takes(ARRAY, ANY)
        .prepares(call -> coerceSearch(call, widens))
        .checks(call -> call.requireOrderable(call.type(1)));
  }

  private static Invocation coerceSearch(Invocation call, boolean widens) {
    if (call.type(0).isVoid() || (widens && call.type(1).isVoid())) {
      throw call.mismatch(DATATYPE_MISMATCH__NULL_TYPE);
    }
    return Elements.unifyElement(call.requireType(0, TypeFamily.ARRAY), 1, widens);
  }

  private void extreme(String name, int direction) {
    scalar(name)
        .takes(ARRAY)
        .checks(call -> call.requireOrderable(call.type(0)))
        .returns(call -> Elements.type(call.type(0)))
        .nullable()
        .evaluates(v -> Sequences.extreme(v.list(0), v.call().dataType(), direction));
  }

  private void rearrangements() {
    scalar("sort_array")
        .until(V3_5)
        .takes(LIST, BOOLEAN.uncast().orElse(true))
        .checks(call -> requireLiteralOrder(call.requireOrderable(call.type(0))))
        .evaluates(ArrayFunctions::sort);
    scalar("sort_array")
        .since(V4_0)
        .takes(LIST, BOOLEAN.uncast().constant().orElse(true).called("ascendingOrder"))
        .checks(call -> call.requireOrderable(call.type(0)))
        .evaluates(ArrayFunctions::sort);
    scalar("slice").takes(ARRAY, INT, INT).evaluates(ArrayFunctions::slice);
    scalar("flatten")
        .takes(ARRAY)
        .prepares(ArrayFunctions::requireNested)
        .returns(call -> Elements.type(call.type(0)))
        .nullableIf(Elements::anyNull)
        .evaluates(
            v ->
                v.list(0).stream().anyMatch(Objects::isNull)
                    ? null
                    : Sequences.concat(v.list(0), v.call().dataType()));
    scalar("arrays_zip")
        .is(Property.ZIPS)
        .notFoldable()
        .takes(LIST.optional().repeated())
        .returns(ArrayFunctions::zippedType)
        .prints(ArrayFunctions::printZip)
        .evaluates(ArrayFunctions::zip);
  }

  private static int indexOf(Arguments arguments) {
    List<@Nullable Object> elements = arguments.list(0);
    for (int i = 0; i < elements.size(); i++) {
      if (Values.compare(elements.get(i), arguments.get(1), arguments.type(1)) == 0) {
        return i;
      }
    }
    return -1;
  }

  private static Object join(Arguments arguments) {
    Object replacement = arguments.count() > 2 ? arguments.get(2) : null;
    return Sequences.join(
        arguments.list(0).stream()
            .map(element -> element == null ? replacement : element)
            .filter(Objects::nonNull)
            .toList(),
        arguments.raw(1));
  }

  private static Object sort(Arguments arguments) {
    List<@Nullable Object> sorted = new ArrayList<>(arguments.list(0));
    int direction = arguments.bool(1) ? 1 : -1;
    sorted.sort((a, b) -> direction * Values.compare(a, b, Elements.type(arguments.type(0))));
    return sorted;
  }

  private static Object slice(Arguments arguments) {
    List<@Nullable Object> elements = arguments.list(0);
    if (arguments.integer(1) == 0) {
      throw arguments.error(INVALID_PARAMETER_VALUE__START, Quote.id("start"));
    }
    if (arguments.integer(2) < 0) {
      throw arguments.error(
          INVALID_PARAMETER_VALUE__LENGTH, Quote.id("length"), arguments.integer(2));
    }
    long start = CollectionFunctions.offset(arguments.integer(1), elements.size());
    return start < 0 || start >= elements.size()
        ? List.of()
        : elements.subList(
            (int) start, (int) Math.min(start + arguments.integer(2), elements.size()));
  }

  private static void requireLiteralOrder(Invocation call) {
    if (!(call.argument(1) instanceof Literal)) {
      throw call.unexpectedType(1, AtomicType.BOOLEAN.quote().reading("TRUE or FALSE"));
    }
  }

  private static Invocation requireNested(Invocation call) {
    if (!(call.type(0) instanceof ArrayType array && array.element() instanceof ArrayType)) {
      throw call.unexpectedType(0, new Quote("\"ARRAY\" of \"ARRAY\"", "an array of arrays"));
    }
    return call;
  }

  private static DataType zippedType(Invocation call) {
    ImmutableList<StructField> fields =
        call.arguments()
            .collectWithIndex(
                (array, i) ->
                    new StructField(
                        StructFunctions.nameOf(array).orElse(String.valueOf(i)),
                        Elements.type(array.dataType()),
                        true));
    return new ArrayType(new StructType(fields), false);
  }

  private static void printZip(Call call, Text text) {
    text.add("arrays_zip(").join(call.arguments(), ", ");
    ((StructType) Elements.type(call.dataType()))
        .fields()
        .forEach(field -> text.add(", ").add(field.name()));
    text.add(")");
  }

  private static Object zip(Arguments arguments) {
    int longest =
        IntStream.range(0, arguments.count()).map(i -> arguments.list(i).size()).max().orElse(0);
    List<Object> rows = new ArrayList<>();
    for (int row = 0; row < longest; row++) {
      List<@Nullable Object> fields = new ArrayList<>(Budget.cells(arguments.count()));
      for (int i = 0; i < arguments.count(); i++) {
        fields.add(row < arguments.list(i).size() ? arguments.list(i).get(row) : null);
      }
      rows.add(fields);
    }
    return rows;
  }
}
