package dev.touchstone.function.generator;

import dev.touchstone.expression.Call;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.TypeFamily;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The generators that UNNEST stands for. An array that is shorter than the rest gives NULLs. */
public final class Unnesting extends Family {
  public static final String PLAIN = "unnest";
  public static final String NUMBERED = "unnest_with_ordinality";

  @Override
  protected void declare() {
    unnest(PLAIN, false);
    unnest(NUMBERED, true).prints(Unnesting::printNumbered).named(Unnesting::printNumbered);
  }

  private Declaration unnest(String name, boolean isNumbered) {
    return generator(name)
        .internal()
        .takes(ANY, ANY.optional().repeated())
        .returns(call -> type(call, isNumbered))
        .evaluatesNulls(arguments -> rows(arguments, isNumbered));
  }

  private static void printNumbered(Call call, Text text) {
    text.add("unnest(");
    call.arguments().forEach(array -> text.add(array).add(", "));
    text.add("WITH ORDINALITY)");
  }

  private static DataType type(Invocation call, boolean isNumbered) {
    boolean isAlone = call.count() == 1;
    ImmutableList<StructField> columns =
        call.types()
            .collectWithIndex(
                (type, i) -> {
                  if (!(type instanceof ArrayType array)) {
                    throw call.unexpectedType(i, TypeFamily.ARRAY);
                  }
                  return new StructField(
                      isAlone ? "col" : "col" + i,
                      array.element(),
                      !isAlone || array.containsNull());
                });
    return GeneratorFunctions.rowsOf(
        isNumbered
            ? columns.newWith(new StructField("ordinality", AtomicType.LONG, false))
            : columns);
  }

  private static List<List<@Nullable Object>> rows(Arguments arguments, boolean isNumbered) {
    List<List<@Nullable Object>> arrays = new ArrayList<>();
    for (int i = 0; i < arguments.count(); i++) {
      arrays.add(arguments.isNull(i) ? List.of() : arguments.list(i));
    }
    int length = arrays.stream().mapToInt(List::size).max().orElse(0);
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (int at = 0; at < length; at++) {
      List<@Nullable Object> row = new ArrayList<>();
      for (List<@Nullable Object> array : arrays) {
        row.add(at < array.size() ? array.get(at) : null);
      }
      if (isNumbered) {
        row.add(at + 1L);
      }
      rows.add(row);
    }
    return rows;
  }
}
