package dev.touchstone.generate.call;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.config.SqlConf;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.generate.value.Form;
import dev.touchstone.generate.value.TypeKind;
import dev.touchstone.type.DataType;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Finds calls that fail on no edge value, and so may stand anywhere: an optimizer may or may not
 * evaluate them.
 */
public final class TotalCalls {
  private static final int MOST_SUBJECTS = 6;
  private static final Map<List<Object>, Boolean> TOTAL = new ConcurrentHashMap<>();

  /**
   * The id, a lambda, or a shift: after the word ARRAY, MAP or STRUCT, Spark reads that as the end
   * of a type.
   */
  private static final Pattern RISKY = Pattern.compile("\\bid\\b|->|>>");

  private TotalCalls() {}

  /**
   * A call of the type, whose arguments the caller writes. A number is kept small, so that
   * arithmetic on it cannot overflow.
   */
  public static Optional<String> write(
      FormDraw draw, ValueType type, Function<ValueType, String> argument) {
    DataType wanted = type.dataType();
    if (wanted.isFractional() || wanted.isComplex() || wanted.isDate()) {
      return Optional.empty();
    }
    return draw.form(MOST_SUBJECTS, form -> form.result().equals(wanted) && isPlain(form))
        .filter(form -> isTotal(form, draw.profile().version()))
        .map(
            form ->
                form.text(
                    form.arguments().stream()
                        .map(each -> exactly(ValueType.of(each.domain().type()), argument))
                        .toList()))
        .map(call -> wanted.isIntegral() ? "CAST(" + call + " % 7 AS " + wanted.sql() + ")" : call);
  }

  private static String exactly(ValueType type, Function<ValueType, String> argument) {
    return type.isNumeric() && type != ValueType.INT
        ? "CAST(" + argument.apply(type) + " AS " + type.sql() + ")"
        : argument.apply(type);
  }

  private static boolean isPlain(Form form) {
    return form.kind() == Form.Kind.SCALAR
        && !form.arguments().isEmpty()
        && form.arguments().size() <= 2
        && form.pieces().stream().noneMatch(piece -> RISKY.matcher(piece).find())
        && !form.family().equals("casts")
        && form.arguments().stream()
            .noneMatch(
                each ->
                    each.mustBeConstant()
                        || each.domain().isForm()
                        || !isCertain(each.domain().type()));
  }

  /**
   * Whether equal values of the type look the same, so that no grouping or sorting has a choice.
   */
  public static boolean isCertain(DataType type) {
    return type.isOrderable() && !TypeKind.wordsOf(type).contains("collation");
  }

  private static boolean isTotal(Form form, SparkVersion version) {
    return TOTAL.computeIfAbsent(
        List.of(form, version),
        unused -> {
          List<String> columns =
              IntStream.range(0, form.arguments().size()).mapToObj(Form::column).toList();
          String sources =
              IntStream.range(0, columns.size())
                  .mapToObj(
                      i ->
                          "(VALUES ("
                              + String.join("), (", form.arguments().get(i).domain().literals())
                              + ")) AS t"
                              + i
                              + "("
                              + columns.get(i)
                              + ")")
                  .collect(Collectors.joining(", "));
          return Session.empty(version)
                      .set(SqlConf.ANSI_ENABLED.key(), "true")
                      .next()
                      .analyze("SELECT " + form.text(columns) + " FROM " + sources)
                  instanceof Outcome.Resolved query
              && new Database().run(query) instanceof Result.Rows;
        });
  }
}
