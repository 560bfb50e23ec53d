package dev.touchstone.function.variant;

import static dev.touchstone.error.Condition.COLUMN_IS_NOT_VARIANT_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.INVALID_VARIANT_GET_PATH;
import static dev.touchstone.error.Condition.MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.coercion.VariantConversion;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.Template;
import dev.touchstone.function.format.FormatArguments;
import dev.touchstone.tree.Text;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.VariantType;
import dev.touchstone.type.value.Variant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The functions that make variants and take them apart. */
public final class VariantFunctions extends Family {
  static final Parameter VARIANT = Parameter.of(VariantType.VARIANT).uncast();

  @Override
  protected void declare() {
    for (String prefix : List.of("", "try_")) {
      boolean fails = prefix.isEmpty();
      scalar(prefix + "parse_json")
          .since(V4_0)
          .replaceable()
          .takes(STRING.uncast())
          .returns(VARIANT)
          .nullableUnless(settings -> fails)
          .prints("{name}({0}, " + fails + ")")
          .evaluates(v -> parse(v, fails));
      scalar(prefix + "variant_get")
          .since(V4_0)
          .takes(VARIANT, STRING.uncast(), ANY.optional())
          .binds(VariantFunctions::bindGet)
          .nullable()
          .prints((call, text) -> printGet(call, fails, text))
          .named("{name}({0}, {1})")
          .evaluatesNulls(v -> get(v, fails));
    }
    operator(Operator.VARIANT_PATH)
        .internal()
        .takes(ANY, ANY)
        .checks(VariantFunctions::checkPath)
        .standsFor("variant_get")
        .nullable()
        .prints((call, text) -> printGet(call, true, text))
        .named(
            (call, text) ->
                text.call("variant_get", call.arguments())
                    .add(VariantPath.nameOf(call).map(" AS "::concat).orElse("")))
        .evaluatesNulls(v -> get(v, true));
    scalar("to_variant_object")
        .since(V4_0)
        .takes(ANY)
        .checks(
            call ->
                requireCast(
                    call,
                    call.type(0),
                    VariantType.VARIANT,
                    call.type(0).isComplex() && VariantType.takes(call.type(0), true)))
        .returns(VARIANT)
        .evaluates(v -> VariantConversion.toVariant(v.value(0), v.type(0)));
    scalar("is_variant_null")
        .since(V4_0)
        .replaceable()
        .takes(VARIANT)
        .returns(BOOLEAN)
        .neverNull()
        .evaluatesNulls(v -> Variant.NULL.equals(v.get(0)));
    scalar("is_valid_variant")
        .since(V4_2)
        .replaceable()
        .takes(VARIANT)
        .returns(BOOLEAN)
        .evaluates(v -> true);
    scalar("schema_of_variant")
        .since(V4_0)
        .replaceable()
        .takes(VARIANT)
        .returns(STRING)
        .evaluates(v -> VariantSchemas.describe(List.of(v.value(0)), v.settings()));
    aggregate("schema_of_variant_agg")
        .since(V4_0)
        .takes(VARIANT)
        .returns(STRING)
        .neverNull()
        .prints("{name}({0}, 0, 0)")
        .aggregates(group -> VariantSchemas.describe(group.values(), group.call().settings()));
    generator("variant_explode", "variant_explode_outer")
        .since(V4_0)
        .lastNameIsOuter()
        .is(Property.ONLY_IN_FROM)
        .spelled("variant_explode")
        .takes(VARIANT.named("input"))
        .returns(
            call ->
                new ArrayType(
                    new StructType(
                        Lists.immutable.of(
                            new StructField("pos", AtomicType.INT, false),
                            new StructField("key", AtomicType.STRING, true),
                            new StructField("value", VariantType.VARIANT, false))),
                    false))
        .evaluates(v -> rows((Variant) v.value(0)));
    include(new VariantEdits());
  }

  private static @Nullable Object parse(Arguments v, boolean fails) {
    Variant variant = VariantJson.parse(v.string(0), v.settings());
    if (variant == null && fails) {
      throw v.error(MALFORMED_RECORD_IN_PARSING__WITHOUT_SUGGESTION, v.string(0));
    }
    return variant;
  }

  private static Expression bindGet(Invocation written) {
    DataType type =
        written.count() > 2 ? FormatArguments.declaredType(written, 2) : VariantType.VARIANT;
    Invocation call = written.coerced();
    requireCast(call, VariantType.VARIANT, type, VariantType.gives(type));
    return call.call(type.asNullable());
  }

  static void requireCast(Invocation call, DataType from, DataType to, boolean exists) {
    if (!exists) {
      throw call.mismatch(DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION, from, to);
    }
  }

  private static void checkPath(Invocation call) {
    if (!call.type(0).isVariant()) {
      throw call.rejected(COLUMN_IS_NOT_VARIANT_TYPE, call.type(0));
    }
    if (VariantPath.parse(String.valueOf(call.constant(1))).isEmpty()) {
      throw call.unsupported(Feature.VARIANT_PATH);
    }
  }

  private static void printGet(Call call, boolean fails, Text text) {
    text.add(fails ? "variant_get(" : "try_variant_get(")
        .join(call.arguments().take(2), ", ")
        .add(", ");
    FormatArguments.printType(
        call.arguments().size() > 2
            ? FormatArguments.schema(call.arguments().get(2), call.settings())
            : call.dataType(),
        text);
    new Template(fails + ", {zone})").accept(call, text);
  }

  private static @Nullable Object get(Arguments v, boolean fails) {
    if ((v.isNull(0) || v.isNull(1)) && !v.isReadAhead(1)) {
      return null;
    }
    VariantPath path =
        VariantPath.parse(v.string(1))
            .orElseThrow(() -> v.error(INVALID_VARIANT_GET_PATH, v.string(1)));
    Variant found = v.isNull(0) ? null : path.find((Variant) v.value(0));
    return found == null
        ? null
        : new VariantConversion(!fails, v.settings()).fromVariant(found, v.call().dataType());
  }

  private static List<List<@Nullable Object>> rows(Variant variant) {
    List<List<@Nullable Object>> rows = new ArrayList<>();
    Objects.requireNonNullElse(variant.elements(), List.of())
        .forEach(element -> rows.add(Arrays.asList(rows.size(), null, element)));
    Objects.requireNonNullElse(variant.fields(), Map.of())
        .forEach((name, field) -> rows.add(Arrays.asList(rows.size(), name, field)));
    return rows;
  }
}
