package dev.touchstone.function.generator;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NON_STRING_TYPE;
import static dev.touchstone.error.Condition.NOT_A_SCALAR_FUNCTION;
import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_1;

import dev.touchstone.error.Quote;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.format.JsonQueries;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.MapValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The functions that give rows, and the one that PIVOT uses to turn rows into columns. A name that
 * ends in {@code _outer} gives a row of NULLs where the plain one gives none.
 */
public final class GeneratorFunctions extends Family {

  private static final StructField POSITION = new StructField("pos", AtomicType.INT, false);

  @Override
  protected void declare() {
    generator("explode", "explode_outer")
        .lastNameIsOuter()
        .spelled("explode")
        .is(Property.LISTS_ENTRIES)
        .takes(ANY.named("collection"))
        .returns(call -> rowsOf(entryFields(call)))
        .evaluates(GeneratorFunctions::entries);
    posexplode().until(V3_5).is(Property.NAMED_ONLY_IN_FROM).takes(ANY.named("collection"));
    posexplode().since(V4_0).takes(ANY.named("collection"));
    inline().until(V3_5).is(Property.NAMED_ONLY_IN_FROM).takes(ANY.named("input"));
    inline().since(V4_0).takes(ANY.named("input"));
    generator("stack")
        .is(Property.STACKS)
        .takes(ANY.called("n"), ANY.repeated())
        .binds(Stacks::bind)
        .evaluatesNulls(Stacks::rows);
    generator("json_tuple")
        .is(Property.LISTS_KEYED_VALUES)
        .takes(ANY, ANY.repeated())
        .returns(GeneratorFunctions::tupleType)
        .evaluatesNulls(v -> JsonQueries.tuple(v));
    // The table functions that a select list cannot call.
    generator("sql_keywords")
        .is(Property.ONLY_IN_FROM)
        .returns(
            rowsOf(
                Lists.immutable.of(
                    new StructField("keyword", AtomicType.STRING, false),
                    new StructField("reserved", AtomicType.BOOLEAN, false))))
        .evaluates(
            v -> {
              throw v.unsupported("for the words of Spark's own grammar");
            });
    generator("range", "python_worker_logs")
        .since(V4_1, "python_worker_logs")
        .is(Property.ONLY_IN_FROM)
        .takes(ANY.optional().repeated())
        .fails(call -> call.rejected(NOT_A_SCALAR_FUNCTION));
    include(new PivotFunctions());
  }

  private Declaration posexplode() {
    return generator("posexplode", "posexplode_outer")
        .lastNameIsOuter()
        .spelled("posexplode")
        .is(Property.LISTS_ENTRIES)
        .returns(call -> rowsOf(Lists.immutable.of(POSITION).newWithAll(entryFields(call))))
        .evaluates(arguments -> numbered(entries(arguments)));
  }

  private Declaration inline() {
    return generator("inline", "inline_outer")
        .lastNameIsOuter()
        .spelled("inline")
        .is(Property.LISTS_FIELDS)
        .returns(GeneratorFunctions::inlineType)
        .evaluates(GeneratorFunctions::structs);
  }

  /** The type of a generator that gives these columns. */
  static DataType rowsOf(ImmutableList<StructField> columns) {
    return new ArrayType(new StructType(columns), false);
  }

  private static ImmutableList<StructField> entryFields(Invocation call) {
    if (call.type(0) instanceof ArrayType array) {
      return Lists.immutable.of(new StructField("col", array.element(), array.containsNull()));
    }
    if (call.type(0) instanceof MapType map) {
      return Lists.immutable.of(
          new StructField("key", map.key(), false),
          new StructField("value", map.value(), map.valueContainsNull()));
    }
    throw call.unexpectedType(
        0,
        TypeCollection.of(TypeFamily.ARRAY, TypeFamily.MAP).quote().reading("an array or a map"));
  }

  private static DataType inlineType(Invocation call) {
    if (call.type(0) instanceof ArrayType array && array.element() instanceof StructType struct) {
      return rowsOf((array.containsNull() ? struct.asNullable() : struct).fields());
    }
    throw call.unexpectedType(0, Quote.text("ARRAY<STRUCT>").reading("an array of structs"));
  }

  private static DataType tupleType(Invocation call) {
    if (call.types().anySatisfy(type -> !type.isString())) {
      throw call.mismatch(DATATYPE_MISMATCH__NON_STRING_TYPE);
    }
    return rowsOf(
        call.arguments()
            .drop(1)
            .collectWithIndex((key, i) -> new StructField("c" + i, call.type(0), true)));
  }

  private static List<List<@Nullable Object>> entries(Arguments arguments) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    if (arguments.value(0) instanceof MapValue map) {
      for (int i = 0; i < map.keys().size(); i++) {
        rows.add(Arrays.asList(map.keys().get(i), map.values().get(i)));
      }
    } else {
      arguments.list(0).forEach(element -> rows.add(Collections.singletonList(element)));
    }
    return rows;
  }

  private static List<List<@Nullable Object>> numbered(List<List<@Nullable Object>> entries) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (List<@Nullable Object> entry : entries) {
      List<@Nullable Object> row = new ArrayList<>(entry);
      row.add(0, rows.size());
      rows.add(row);
    }
    return rows;
  }

  private static List<Object> structs(Arguments arguments) {
    int width = ((StructType) ((ArrayType) arguments.type(0)).element()).fields().size();
    List<Object> rows = new ArrayList<>();
    arguments
        .list(0)
        .forEach(struct -> rows.add(struct == null ? Collections.nCopies(width, null) : struct));
    return rows;
  }
}
