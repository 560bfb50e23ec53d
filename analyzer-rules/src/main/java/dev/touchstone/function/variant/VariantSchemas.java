package dev.touchstone.function.variant;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.VariantType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Variant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.collections.api.factory.Lists;

/**
 * Tells the type of what a variant holds. An object is a struct, and values of mixed types are
 * variants.
 */
final class VariantSchemas {
  private VariantSchemas() {}

  /** The type that holds all the variants, as {@code schema_of_variant} writes it. */
  static String describe(List<?> variants, Settings settings) {
    return text(common(variants, settings));
  }

  private static DataType common(List<?> variants, Settings settings) {
    return variants.stream()
        .map(variant -> typeOf((Variant) variant, settings))
        .reduce(AtomicType.NULL, (a, b) -> merge(a, b, settings));
  }

  private static DataType typeOf(Variant variant, Settings settings) {
    List<Variant> elements = variant.elements();
    Map<String, Variant> fields = variant.fields();
    if (fields != null) {
      return new StructType(
          Lists.immutable
              .ofAll(fields.entrySet())
              .collect(
                  field ->
                      new StructField(field.getKey(), typeOf(field.getValue(), settings), true)));
    }
    return elements == null ? variant.type() : new ArrayType(common(elements, settings), true);
  }

  private static DataType merge(DataType a, DataType b, Settings settings) {
    Budget.step();
    if (a instanceof ArrayType x && b instanceof ArrayType y) {
      return new ArrayType(merge(x.element(), y.element(), settings), true);
    }
    if (a instanceof StructType x && b instanceof StructType y) {
      Map<String, DataType> fields = new TreeMap<>();
      x.fields()
          .newWithAll(y.fields())
          .each(
              field ->
                  fields.merge(
                      field.name(), field.type(), (one, other) -> merge(one, other, settings)));
      Budget.steps(fields.size());
      return new StructType(
          Lists.immutable
              .ofAll(fields.entrySet())
              .collect(field -> new StructField(field.getKey(), field.getValue(), true)));
    }
    return TypeCoercion.legacy(settings)
        .tightestCommonType(a, b)
        .orElseGet(() -> a.isNumeric() && b.isNumeric() ? widerNumber(a, b) : VariantType.VARIANT);
  }

  private static DataType widerNumber(DataType a, DataType b) {
    DecimalType x = DecimalType.forType(a);
    DecimalType y = DecimalType.forType(b);
    int scale = Math.max(x.scale(), y.scale());
    int precision = Math.max(x.integralDigits(), y.integralDigits()) + scale;
    return a.isFloatingPoint() || b.isFloatingPoint() || precision > DecimalType.MAX_PRECISION
        ? AtomicType.DOUBLE
        : new DecimalType(precision, scale);
  }

  private static String text(DataType type) {
    if (type instanceof StructType struct) {
      return struct
          .fields()
          .collect(field -> Identifiers.quoteIfNeeded(field.name()) + ": " + text(field.type()))
          .makeString("OBJECT<", ", ", ">");
    }
    return type instanceof ArrayType array ? "ARRAY<" + text(array.element()) + ">" : type.sql();
  }
}
