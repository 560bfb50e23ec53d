package dev.touchstone.function.format;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Template;
import dev.touchstone.parse.Parser;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.Types;
import dev.touchstone.type.value.MapValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * The functions on JSON and CSV, and XPath. Spark takes a schema and options out of a call as it
 * builds it, so a plan shows them first, and a column's name leaves them out.
 */
public final class FormatFunctions extends Family {
  private static final Parameter TEXT = STRING.uncast();
  private static final Parameter OPTIONS = MAP.constant().optional();

  @Override
  protected void declare() {
    json();
    scalar("from_csv")
        .takes(TEXT, STRING.constant(), OPTIONS)
        .binds(FormatFunctions::bindFromCsv)
        .nullableIf(call -> call.arguments().get(0).nullable())
        .prints((call, text) -> print(call, true, ", {zone}, None)", text))
        .named("{name}({0})");
    writer("to_csv").checks(FormatFunctions::checkCsvInput);
    inference("schema_of_csv").evaluates(FormatFunctions::inferCsvSchema);
    xpath("xpath", new ArrayType(AtomicType.STRING, true));
    xpath("xpath_boolean", AtomicType.BOOLEAN);
    xpath("xpath_short", AtomicType.SHORT);
    xpath("xpath_int", AtomicType.INT);
    xpath("xpath_long", AtomicType.LONG);
    xpath("xpath_float", AtomicType.FLOAT);
    xpath("xpath_double", AtomicType.DOUBLE);
    xpath("xpath_number", AtomicType.DOUBLE);
    xpath("xpath_string", AtomicType.STRING);
  }

  private void json() {
    scalar("from_json")
        .takes(TEXT, STRING.constant(), OPTIONS)
        .binds(FormatFunctions::bindFromJson)
        .nullable()
        .prints((call, text) -> print(call, true, ", {zone}, false)", text))
        .named(
            (call, text) ->
                new Template(call.dataType() instanceof MapType ? "entries" : "{name}({0})")
                    .accept(call, text))
        .evaluates(JsonEvaluation::read);
    writer("to_json")
        .checks(call -> checkJsonType(call, call.type(0)))
        .evaluates(JsonEvaluation::write);
    inference("schema_of_json").evaluates(JsonEvaluation::inferSchema);
    scalar("get_json_object").takes(TEXT, TEXT).nullable().evaluates(JsonEvaluation::select);
    scalar("json_array_length")
        .takes(TEXT)
        .returns(INT)
        .nullable()
        .evaluates(v -> Json.parse(v.string(0)) instanceof List<?> array ? array.size() : null);
    scalar("json_object_keys")
        .takes(TEXT)
        .returns(new ArrayType(AtomicType.STRING, true))
        .nullable()
        .evaluates(
            v ->
                Json.parse(v.string(0)) instanceof Map<?, ?> object
                    ? List.copyOf(object.keySet())
                    : null);
  }

  private Declaration writer(String name) {
    return scalar(name)
        .takes(ANY, OPTIONS)
        .prepares(call -> checkOptions(call, 1))
        .returns(STRING)
        .nullable()
        .prints((call, text) -> print(call, false, ", {zone})", text))
        .named("{name}({0})");
  }

  private Declaration inference(String name) {
    return scalar(name)
        .takes(TEXT.constant(), OPTIONS)
        .prepares(FormatFunctions::checkSample)
        .neverNull()
        .prints(
            (call, text) ->
                text.add(name)
                    .add("(")
                    .add(call.arguments().get(0))
                    .add(options(call, 1).collect(", "::concat).makeString(""))
                    .add(")"))
        .named("{name}({0})");
  }

  private void xpath(String name, DataType type) {
    scalar(name)
        .takes(TEXT, TEXT.constant())
        .checks(call -> call.constant(1))
        .returns(type)
        .nullable();
  }

  private static void print(Call call, boolean withSchema, String ending, Text text) {
    text.add(call.routine().name()).add("(");
    if (withSchema) {
      ClassNames.ofSchema(schema(call.arguments().get(1), call.settings()))
          .forEach(part -> text.add(part).add(", "));
    }
    options(call, withSchema ? 2 : 1).forEach(option -> text.add(option).add(", "));
    new Template("{0}" + ending).accept(call, text);
  }

  private static ImmutableList<String> options(Call call, int position) {
    MutableList<String> options = Lists.mutable.empty();
    if (position < call.arguments().size()
        && Interpreter.fold(call.arguments().get(position)) instanceof MapValue map) {
      for (int i = 0; i < map.size(); i++) {
        options.add("(" + map.keys().get(i) + "," + map.values().get(i) + ")");
      }
    }
    return options.toImmutable();
  }

  private static Invocation checkOptions(Invocation call, int position) {
    if (position >= call.count()) {
      return call;
    }
    if (!(call.argument(position) instanceof Call options
        && options.routine().name().equals("map"))) {
      throw call.rejected(
          "INVALID_OPTIONS.NON_MAP_FUNCTION", "needs a call of map() as its options");
    }
    MapType type = (MapType) options.dataType();
    if (type.key() != AtomicType.STRING || type.value() != AtomicType.STRING) {
      throw call.rejected("INVALID_OPTIONS.NON_STRING_TYPE", "needs options that are strings");
    }
    // Scala prints a map of more than four entries in the order of its hashes.
    if (!options.isFoldable() || options.arguments().size() > 8) {
      throw call.unsupported("options that are not up to four constants");
    }
    call.constant(position);
    return call;
  }

  private static Invocation checkSample(Invocation call) {
    checkOptions(call, 1).requiredConstant(0);
    return call;
  }

  private static DataType schema(Invocation call) {
    Expression schema = call.argument(1);
    if (!schema.isFoldable()
        || schema.dataType() != AtomicType.STRING
        || call.constant(1) == null) {
      throw call.rejected(
          "INVALID_SCHEMA.NON_STRING_LITERAL", "needs a constant string as its schema");
    }
    try {
      return schema(schema, call.settings());
    } catch (FaultException e) {
      throw e.fault().isUnsupported()
          ? call.unsupported(e.fault().message())
          : call.rejected(
              e.fault().condition(), "cannot read its schema (" + e.fault().message() + ")");
    }
  }

  /** Reads a list of columns, or else a type. */
  private static DataType schema(Expression schema, Settings settings) {
    String text = String.valueOf(Interpreter.fold(schema));
    if (text.isBlank()) {
      throw Fault.parse("PARSE_EMPTY_STATEMENT", "It is empty.", schema.origin()).raise();
    }
    if (text.stripLeading().startsWith("{") || text.stripLeading().startsWith("\"")) {
      throw Fault.unsupported("a schema written in JSON", schema.origin()).raise();
    }
    try {
      return Parser.schema(text, settings);
    } catch (FaultException asColumns) {
      try {
        return Parser.dataType(text, settings);
      } catch (FaultException asType) {
        throw asColumns.fault().isUnsupported() ? asColumns : asType;
      }
    }
  }

  private static Expression bindFromJson(Invocation call) {
    DataType schema = schema(call);
    Invocation checked = checkOptions(call, 2).requireTypeOrNull(0, AtomicType.STRING);
    checkJsonType(call, checkNoCharType(call, schema));
    if (Types.contains(
        schema, type -> type instanceof MapType map && map.key() != AtomicType.STRING)) {
      throw call.mismatch("INVALID_JSON_MAP_KEY_TYPE", "can only read maps whose keys are strings");
    }
    return checked.call(schema.asNullable());
  }

  private static Expression bindFromCsv(Invocation call) {
    DataType schema = schema(call);
    if (!(schema instanceof StructType)) {
      throw call.rejected(
          "INVALID_SCHEMA.NON_STRUCT_TYPE", "needs a list of columns as its schema");
    }
    return checkOptions(call, 2)
        .requireTypeOrNull(0, AtomicType.STRING)
        .call(checkNoCharType(call, schema).asNullable());
  }

  private static DataType checkNoCharType(Invocation call, DataType schema) {
    if (Types.contains(schema, CharType.class::isInstance)) {
      throw call.rejected("UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING", "cannot read CHAR or VARCHAR");
    }
    return schema;
  }

  private static void checkJsonType(Invocation call, DataType type) {
    if (!Types.isComplex(type) && type != AtomicType.NULL) {
      throw call.mismatch(
          "INVALID_JSON_SCHEMA", "needs a struct, an array or a map, not " + type.sql());
    }
  }

  /** For plain fields, with default options. */
  private static Object inferCsvSchema(Arguments arguments) {
    MutableList<StructField> fields = Lists.mutable.empty();
    for (String field : arguments.string(0).split(",", -1)) {
      DataType type = csvType(field.toLowerCase(Locale.ROOT));
      if (type == null || arguments.count() > 1) {
        throw arguments.unsupported("of such fields, or with options");
      }
      fields.add(new StructField("_c" + fields.size(), type, true));
    }
    return new StructType(fields.toImmutable()).sql();
  }

  private static @Nullable DataType csvType(String field) {
    if (field.matches("-?\\d{1,9}(\\.\\d+)?")) {
      return field.contains(".") ? AtomicType.DOUBLE : AtomicType.INT;
    }
    if (field.matches("true|false")) {
      return AtomicType.BOOLEAN;
    }
    return field.matches("(?!nan|inf)[a-z]+") ? AtomicType.STRING : null;
  }

  private static void checkCsvInput(Invocation call) {
    if (!(call.type(0) instanceof StructType) && call.type(0) != AtomicType.NULL) {
      throw call.mismatch("UNSUPPORTED_INPUT_TYPE", "needs a struct");
    }
  }
}
