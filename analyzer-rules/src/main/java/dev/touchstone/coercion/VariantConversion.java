package dev.touchstone.coercion;

import static dev.touchstone.error.Condition.INVALID_VARIANT_CAST;
import static dev.touchstone.error.Condition.VARIANT_DUPLICATE_KEY;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Cast;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TimeType;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import dev.touchstone.type.value.Variant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Casts to and from VARIANT. */
public record VariantConversion(boolean givesNull, Settings settings) {
  /** Any value whose type a variant can take. A struct and a map become objects. */
  public static Variant toVariant(@Nullable Object value, DataType type) {
    if (value == null || value instanceof Variant) {
      return value == null ? Variant.NULL : (Variant) value;
    }
    if (type instanceof ArrayType array) {
      return Variant.array(
          Values.elements(value).stream()
              .map(element -> toVariant(element, array.element()))
              .toList());
    }
    Map<String, Variant> fields = new HashMap<>();
    if (type instanceof StructType struct) {
      struct
          .fields()
          .forEachWithIndex(
              (field, i) ->
                  put(
                      fields,
                      field.name(),
                      toVariant(Values.elements(value).get(i), field.type())));
    } else if (type instanceof MapType mapType && value instanceof MapValue map) {
      for (int i = 0; i < map.size(); i++) {
        put(fields, (String) map.keys().get(i), toVariant(map.values().get(i), mapType.value()));
      }
    } else if (type instanceof TimeType) {
      throw Fault.unsupported(Feature.EVALUATION, Origin.NONE, "a TIME in a variant").raise();
    } else {
      return Variant.scalar(value, type);
    }
    return Variant.object(fields);
  }

  /** Adds a field that the object must not have yet. */
  public static void put(Map<String, Variant> fields, String name, Variant value) {
    if (fields.put(name, value) != null) {
      throw Fault.execution(VARIANT_DUPLICATE_KEY, name).raise();
    }
  }

  /** The variant as the type. What does not fit is an error, or NULL just in its own place. */
  public @Nullable Object fromVariant(Variant variant, DataType to) {
    Object value = variant.value();
    if (to.isVariant() || value == null) {
      return to.isVariant() ? variant : null;
    }
    Object result =
        variant.type().isVariant() ? fromParts(variant, to) : fromScalar(value, variant.type(), to);
    if (result == null && !givesNull) {
      throw Fault.execution(INVALID_VARIANT_CAST, variant.json(settings.timeZone()), to).raise();
    }
    return result;
  }

  private @Nullable Object fromParts(Variant variant, DataType to) {
    List<Variant> elements = variant.elements();
    Map<String, Variant> fields = variant.fields();
    if (to.isString()) {
      return variant.json(settings.timeZone());
    }
    if (to instanceof ArrayType array && elements != null) {
      return each(elements, array.element());
    }
    if (to instanceof MapType map && fields != null) {
      return new MapValue(List.copyOf(fields.keySet()), each(fields.values(), map.value()));
    }
    if (!(to instanceof StructType struct) || fields == null) {
      return null;
    }
    List<@Nullable Object> row = new ArrayList<>();
    for (StructField field : struct.fields()) {
      Variant part = fields.get(field.name());
      row.add(part == null ? null : fromVariant(part, field.type()));
    }
    return row;
  }

  private List<@Nullable Object> each(Collection<Variant> parts, DataType to) {
    List<@Nullable Object> values = new ArrayList<>();
    parts.forEach(part -> values.add(fromVariant(part, to)));
    return values;
  }

  private @Nullable Object fromScalar(Object value, DataType from, DataType to) {
    // A plain cast would give the last instant for seconds that are out of range.
    boolean overflows =
        to == AtomicType.TIMESTAMP
            && from.isNumeric()
            && Math.abs(Numbers.real(value)) * DateTimes.MICROS_PER_SECOND >= 0x1p63;
    return overflows || !Casts.canCast(from, to, Cast.Mode.ANSI)
        ? null
        : Conversion.evaluate(value, from, to, Cast.Mode.TRY, settings);
  }
}
