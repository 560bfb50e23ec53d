package dev.touchstone.platform.form;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Parameter;
import dev.touchstone.parse.Parser;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.UnknownType;
import java.util.Arrays;
import java.util.function.Function;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Functions that have types and no evaluation, declared as a table. A line has the names, the
 * parameters and the result.
 *
 * <pre>
 * ai_summarize | content:string max_words:int? | string
 * </pre>
 *
 * A parameter may have a name; {@code ?} makes it optional, and {@code *} repeats it. A type is
 * written as in SQL, or is {@code any}. The result may also be {@code first}, for the first
 * argument's type, or {@code unknown}.
 */
public abstract class Signatures extends Family {
  public static final String PROCEDURE = "system.";

  private static final Settings SETTINGS = Settings.of(Dialect.LATEST);

  /** The columns in a list such as {@code a INT, b STRING}. */
  public static ImmutableList<StructField> columns(String list) {
    return Parser.schema(list, SETTINGS).fields();
  }

  /** The hidden column of a table of files, with more fields, each after a comma. */
  public static ImmutableList<StructField> metadata(String more) {
    return columns(
        "_metadata STRUCT<file_path STRING, file_name STRING, file_size BIGINT, file_block_start BIGINT, file_block_length BIGINT, file_modification_time TIMESTAMP"
            + more
            + ">");
  }

  protected final void scalars(String table) {
    declareAll(table, this::scalar);
  }

  protected final void aggregates(String table) {
    declareAll(table, this::aggregate);
  }

  /**
   * Only CALL reaches them, under {@link #PROCEDURE} and their name. Their lines have no result.
   */
  protected final void procedures(String table) {
    declareAll(table.replace("\n", " | void\n"), names -> scalar(PROCEDURE + names[0]).internal());
  }

  private static void declareAll(String table, Function<String[], Declaration> start) {
    table
        .lines()
        .forEach(
            line -> {
              String[] cells = line.split("\\s*\\|\\s*", -1);
              Declaration entry =
                  start
                      .apply(cells[0].split(" ", -1))
                      .takes(parameters(cells[1]))
                      .nullable()
                      .notFoldable();
              switch (cells[2]) {
                case "first" -> entry.returns(call -> call.type(0));
                case "unknown" ->
                    entry.binds(
                        call ->
                            UnknownValue.of(
                                call.signature().name(),
                                UnknownType.VALUE,
                                call.coerced().arguments(),
                                false,
                                call.origin()));
                default -> entry.returns(Parser.dataType(cells[2], SETTINGS));
              }
            });
  }

  protected static Parameter[] parameters(String list) {
    return Arrays.stream(list.split(" ", -1))
        .filter(text -> !text.isEmpty())
        .map(Signatures::parameter)
        .toArray(Parameter[]::new);
  }

  private static Parameter parameter(String text) {
    int colon = text.indexOf(':');
    String type = text.substring(colon + 1).replace("?", "").replace("*", "");
    Parameter parameter = type.equals("any") ? ANY : Parameter.of(Parser.dataType(type, SETTINGS));
    if (text.contains("?")) {
      // A later argument that is given by name needs something in this one's place.
      parameter =
          colon < 0 ? parameter.optional() : parameter.orElse(Literal.of(null, AtomicType.NULL));
    }
    parameter = text.contains("*") ? parameter.repeated() : parameter;
    return colon < 0 ? parameter : parameter.named(text.substring(0, colon));
  }
}
