package dev.touchstone.function.character;

import static dev.touchstone.error.Condition.EXCEED_LIMIT_LENGTH;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Calls;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Sequences;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.util.function.IntSupplier;

/** The calls that Spark puts around CHAR and VARCHAR columns. Each takes a string and a length. */
public final class CharFunctions extends Family {
  private static final String READ = "char read";
  private static final String COMPARE = "char compare";
  private static final String WRITE_CHAR = "char write";
  private static final String WRITE_VARCHAR = "varchar write";

  /** A column as a query reads it: each CHAR in it is padded. The ids are for lambda variables. */
  public static Expression read(
      Expression column, DataType declared, Settings settings, IntSupplier ids) {
    if (settings.get(SqlConf.CHARS_AS_STRINGS)) {
      return column;
    }
    return new CharParts(
            type -> !type.varying(),
            (value, type) -> call(READ, value, type.length(), settings),
            true,
            new Calls(settings, Origin.NONE),
            ids)
        .map(column, declared);
  }

  /** An operand of a comparison with a CHAR column, padded. */
  public static Expression compared(Expression operand, int length, Settings settings) {
    return call(COMPARE, operand, length, settings);
  }

  /**
   * The same for a struct or an array, whose parts are padded where the type has a CHAR. Spark
   * loses a NULL struct here.
   */
  static Expression compared(
      Expression operand, DataType lengths, Settings settings, IntSupplier ids) {
    return new CharParts(
            type -> true,
            (part, type) -> compared(part, type.length(), settings),
            false,
            new Calls(settings, Origin.NONE),
            ids)
        .map(operand, lengths);
  }

  /** A value as a column keeps it: each CHAR and VARCHAR in it is held to its length. */
  public static Expression written(
      Expression value, DataType declared, Settings settings, IntSupplier ids) {
    if (settings.get(SqlConf.CHARS_AS_STRINGS)) {
      return value;
    }
    return new CharParts(
            type -> true,
            (part, type) ->
                call(type.varying() ? WRITE_VARCHAR : WRITE_CHAR, part, type.length(), settings),
            true,
            new Calls(settings, Origin.NONE),
            ids)
        .map(value, declared);
  }

  @Override
  protected void declare() {
    helper(READ, "readSidePadding").evaluates(CharFunctions::padded);
    helper(WRITE_CHAR, "charTypeWriteSideCheck")
        .evaluates(arguments -> pad(trimmed(arguments), arguments.integer(1)));
    helper(WRITE_VARCHAR, "varcharTypeWriteSideCheck").evaluates(CharFunctions::trimmed);
    entry(COMPARE).shows("rpad({0}, {1},  )").evaluates(CharFunctions::padded);
  }

  private Declaration helper(String name, String method) {
    return entry(name).shows("static_invoke(CharVarcharCodegenUtils." + method + "({0}, {1}))");
  }

  private Declaration entry(String name) {
    return scalar(name).internal().takes(STRING, INT);
  }

  private static Expression call(String name, Expression value, int length, Settings settings) {
    return new Calls(settings, value.origin()).of(name, value, Literal.of(length, AtomicType.INT));
  }

  private static String padded(Arguments arguments) {
    return pad(arguments.raw(0), arguments.integer(1));
  }

  private static String pad(String text, int length) {
    return text + " ".repeat(Budget.characters((long) length - Sequences.length(text)));
  }

  /** Only spaces may be cut off to make a string fit. */
  private static String trimmed(Arguments arguments) {
    String text = arguments.raw(0);
    int length = arguments.integer(1);
    if (Sequences.length(text) <= length) {
      return text;
    }
    int end = Utf8.slice(text, 0, length).length();
    if (text.chars().skip(end).anyMatch(c -> c != ' ')) {
      throw arguments.error(EXCEED_LIMIT_LENGTH, length);
    }
    return text.substring(0, end);
  }
}
