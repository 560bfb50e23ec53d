package dev.touchstone.function.format;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_JSON_MAP_KEY_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_JSON_SCHEMA;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNSUPPORTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.INVALID_SCHEMA__NON_STRUCT_TYPE;
import static dev.touchstone.error.Condition.UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING;

import dev.touchstone.expression.Expression;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Template;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;

/**
 * The functions on JSON and CSV. They evaluate by lambdas, since a method reference would load its
 * library at once.
 */
public final class FormatFunctions extends FormatFamily {

  @Override
  protected void declare() {
    json();
    scalar("from_csv")
        .takes(STRING.uncast(), STRING.constant(), OPTIONS)
        .binds(FormatFunctions::bindFromCsv)
        .nullableWith(0)
        .prints((call, text) -> print(call, true, ", {zone}, None)", text))
        .evaluates(v -> CsvEvaluation.read(v))
        .named("{name}({0})");
    writer("to_csv").checks(FormatFunctions::checkCsvInput).evaluates(v -> CsvEvaluation.write(v));
    inference("schema_of_csv").evaluates(v -> CsvEvaluation.schema(v));
  }

  private void json() {
    scalar("from_json")
        .takes(STRING.uncast(), STRING.constant(), OPTIONS)
        .binds(FormatFunctions::bindFromJson)
        .nullable()
        .prints((call, text) -> print(call, true, ", {zone}, false)", text))
        .named(
            (call, text) ->
                new Template(call.dataType() instanceof MapType ? "entries" : "{name}({0})")
                    .accept(call, text))
        .evaluates(v -> JsonReader.read(v));
    writer("to_json")
        .checks(call -> checkJsonType(call, call.type(0)))
        .evaluates(v -> JsonWriter.write(v));
    inference("schema_of_json").evaluates(v -> JsonInference.schema(v));
    scalar("get_json_object")
        .returns(STRING)
        .takes(STRING.uncast(), STRING.uncast())
        .nullable()
        .evaluates(v -> JsonPath.select(v));
    scalar("json_array_length")
        .takes(STRING.uncast())
        .returns(INT)
        .nullable()
        .evaluates(v -> JsonQueries.arrayLength(v));
    scalar("json_object_keys")
        .takes(STRING.uncast())
        .returns(new ArrayType(AtomicType.STRING, true))
        .nullable()
        .evaluates(v -> JsonQueries.keys(v));
  }

  private static Expression bindFromJson(Invocation call) {
    DataType schema = FormatArguments.schema(call, 1);
    Invocation checked =
        FormatArguments.checkOptions(call, 2).requireTypeOrNull(0, AtomicType.STRING);
    checkJsonType(call, checkNoCharType(call, schema));
    if (schema.contains(type -> type instanceof MapType map && !map.key().isString())) {
      throw call.mismatch(DATATYPE_MISMATCH__INVALID_JSON_MAP_KEY_TYPE, schema);
    }
    return checked.call(schema.asNullable());
  }

  private static Expression bindFromCsv(Invocation call) {
    DataType schema = FormatArguments.schema(call, 1);
    if (!(schema instanceof StructType)) {
      throw call.rejected(INVALID_SCHEMA__NON_STRUCT_TYPE, call.argument(1), schema);
    }
    return FormatArguments.checkOptions(call, 2)
        .requireTypeOrNull(0, AtomicType.STRING)
        .call(checkNoCharType(call, schema).asNullable());
  }

  private static DataType checkNoCharType(Invocation call, DataType schema) {
    if (schema.contains(CharType.class::isInstance)) {
      throw call.rejected(UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING);
    }
    return schema;
  }

  private static void checkJsonType(Invocation call, DataType type) {
    if (!type.isComplex() && !type.isVariant()) {
      throw call.mismatch(DATATYPE_MISMATCH__INVALID_JSON_SCHEMA, type);
    }
  }

  private static void checkCsvInput(Invocation call) {
    if ((!(call.type(0) instanceof StructType) && !call.type(0).isVoid())
        || call.type(0).contains(DataType::isVariant)) {
      throw call.mismatch(
          DATATYPE_MISMATCH__UNSUPPORTED_INPUT_TYPE, call.type(0), "needs a struct");
    }
  }
}
