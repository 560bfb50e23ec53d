package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_JSON_TABLE_PATH;
import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.touchstone.coercion.Casts;
import dev.touchstone.coercion.Conversion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.function.Template;
import dev.touchstone.function.UserFunctions;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable.Column;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable.Kind;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The generator that one JSON_TABLE stands for. Its only argument is the text. */
public final class JsonTable {
  private static final String EVERY = "[*]";
  private static final Pattern STEP =
      Pattern.compile("\\.([^.\\[*][^.\\[]*+)|\\['([^'*][^']*+)']|\\[(\\d{1,9})]");
  private static final Pattern PATH = Pattern.compile("\\$(?:" + STEP.pattern() + ")*+");

  /** A value in the text. That of a string is its content, and of anything else its JSON. */
  private record Found(JsonToken kind, String text) {}

  private final UnresolvedJsonTable table;

  private JsonTable(UnresolvedJsonTable table) {
    this.table = table;
  }

  public static Signature of(UnresolvedJsonTable table) {
    JsonTable rows = new JsonTable(table);
    return UserFunctions.generator(
        "json_table",
        entry ->
            entry
                .takes(Parameter.of(AtomicType.STRING))
                .checks(rows::check)
                .returns(
                    new ArrayType(
                        new StructType(
                            table
                                .columns()
                                .collect(
                                    column ->
                                        new StructField(
                                            column.name(),
                                            column.type(),
                                            column.kind() != Kind.ORDINALITY))),
                        false))
                .prints(rows::print)
                .named(rows::name)
                .evaluates(rows::evaluate));
  }

  private String pathOfRows() {
    return table.path().endsWith(EVERY)
        ? table.path().substring(0, table.path().length() - EVERY.length())
        : table.path();
  }

  private void check(Invocation call) {
    if (!PATH.matcher(pathOfRows()).matches()) {
      throw call.mismatch(
          DATATYPE_MISMATCH__INVALID_JSON_TABLE_PATH, "row path", Quote.string(table.path()));
    }
    for (Column column : table.columns().reject(each -> each.kind() == Kind.ORDINALITY)) {
      if (!PATH.matcher(column.path()).matches()) {
        throw call.mismatch(
            DATATYPE_MISMATCH__INVALID_JSON_TABLE_PATH,
            "column '" + column.name() + "'",
            Quote.string(column.path()));
      }
      if (!Casts.canCast(sourceOf(column), column.type(), Cast.Mode.of(call.settings()))) {
        throw call.mismatch(
            DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION, sourceOf(column), column.type());
      }
    }
  }

  private static DataType sourceOf(Column column) {
    return column.kind() == Kind.EXISTS ? AtomicType.BOOLEAN : AtomicType.STRING;
  }

  private void print(Call call, Text text) {
    text.add("json_table(").add(call.arguments().getFirst()).add(", " + table.path());
    for (Column column : table.columns()) {
      String rest =
          switch (column.kind()) {
            case ORDINALITY -> "None,Ordinality";
            case VALUE -> "Some(" + column.path() + "),Value";
            case EXISTS -> "Some(" + column.path() + "),Exists";
          };
      text.add(
          ", JsonTableColumn("
              + column.name()
              + ","
              + column.type().className()
              + ","
              + rest
              + ")");
    }
    new Template((table.fails() ? ", Error" : ", Null") + "OnError, {zone}, {ansi})")
        .accept(call, text);
  }

  private void name(Call call, Text text) {
    text.add("JSON_TABLE(")
        .add(call.arguments().getFirst())
        .add(", '" + table.path() + "' COLUMNS (")
        .add(
            table
                .columns()
                .collect(column -> column.sql(name -> name, path -> "'" + path + "'"))
                .makeString(", "))
        .add(table.fails() ? ") ERROR ON ERROR)" : ") NULL ON ERROR)");
  }

  private Object evaluate(Arguments arguments) {
    String json = arguments.string(0);
    boolean isEvery = table.path().endsWith(EVERY);
    Optional<Found> root = Json.read(Json.PLAIN, json, JsonTable::whole);
    Optional<Found> reached = root.flatMap(value -> at(value, pathOfRows()));
    Optional<Found> found =
        reached.filter(value -> !isEvery || value.kind() == JsonToken.START_ARRAY);
    // A path that leads nowhere is no error.
    if (table.fails() && (root.isEmpty() || !found.equals(reached))) {
      throw arguments.error(MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION, json);
    }
    List<List<@Nullable Object>> rows = new ArrayList<>();
    for (Found item :
        found
            .map(value -> isEvery ? List.copyOf(members(value).values()) : List.of(value))
            .orElse(List.of())) {
      List<@Nullable Object> row = new ArrayList<>();
      table
          .columns()
          .forEach(
              column ->
                  row.add(
                      column.kind() == Kind.ORDINALITY
                          ? (Object) (rows.size() + 1L)
                          : cell(item, column, arguments.settings())));
      rows.add(row);
    }
    return rows;
  }

  private static @Nullable Object cell(Found item, Column column, Settings settings) {
    Optional<Found> found = at(item, column.path());
    Object value =
        column.kind() == Kind.EXISTS
            ? (Object) found.isPresent()
            : found
                .filter(each -> each.kind() != JsonToken.VALUE_NULL)
                .map(Found::text)
                .orElse(null);
    return Conversion.evaluate(
        value, sourceOf(column), column.type(), Cast.Mode.of(settings), settings);
  }

  private static Optional<Found> at(Found root, String path) {
    Optional<Found> found = Optional.of(root);
    for (Matcher step = STEP.matcher(path); step.find(); ) {
      Object key =
          step.group(3) != null
              ? (Object) Integer.valueOf(step.group(3))
              : Objects.requireNonNullElse(step.group(1), step.group(2));
      found = found.map(value -> members(value).get(key));
    }
    return found;
  }

  /** The elements of an array by their numbers, or the fields of an object by their names. */
  private static Map<Object, Found> members(Found value) {
    Budget.scan(value.text().length());
    Map<Object, Found> members = new LinkedHashMap<>();
    return !value.kind().isStructStart()
        ? members
        : Json.read(
                Json.PLAIN,
                value.text(),
                parser -> {
                  while (Json.hasMore(parser)) {
                    Object key = members.size();
                    if (parser.hasToken(JsonToken.FIELD_NAME)) {
                      key = parser.currentName();
                      parser.nextToken();
                    }
                    members.putIfAbsent(key, found(parser));
                  }
                  return members;
                })
            .orElse(members);
  }

  private static @Nullable Found whole(JsonParser parser) throws IOException {
    Found value = parser.hasCurrentToken() ? found(parser) : null;
    return parser.nextToken() == null ? value : null;
  }

  private static Found found(JsonParser parser) throws IOException {
    JsonToken kind = parser.currentToken();
    return new Found(
        kind,
        kind.isStructStart()
            ? Objects.requireNonNull(Json.written(out -> copy(parser, out)))
            : parser.getText());
  }

  /** Numbers keep their digits. */
  private static boolean copy(JsonParser parser, JsonGenerator out) throws IOException {
    int depth = 0;
    do {
      JsonToken token = parser.currentToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      out.copyCurrentEventExact(parser);
    } while (depth > 0 && parser.nextToken() != null);
    return true;
  }
}
