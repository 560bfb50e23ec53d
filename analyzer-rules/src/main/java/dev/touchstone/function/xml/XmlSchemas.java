package dev.touchstone.function.xml;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import java.math.BigInteger;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.collections.api.factory.Lists;

/** Computes {@code schema_of_xml}. */
record XmlSchemas(XmlOptions options) {
  static final String NUMBER = "[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?";

  String infer() {
    XmlElement root = XmlElement.parse(options.call.string(0));
    if (root == null && !options.get("mode", "PERMISSIVE").equalsIgnoreCase("PERMISSIVE")) {
      throw options.call.unsupported("of malformed XML");
    }
    DataType type =
        root == null
            ? struct(
                Map.of(
                    options.get("columnNameOfCorruptRecord", "_corrupt_record"), AtomicType.STRING))
            : fieldsOf(root);
    return type.mapLeaves(leaf -> leaf.isVoid() ? AtomicType.STRING : leaf).sql();
  }

  /** A name that repeats is an array. */
  private StructType fieldsOf(XmlElement element) {
    Map<String, DataType> fields = new TreeMap<>();
    element
        .fields(options)
        .forEach(
            field ->
                fields.merge(
                    field.getKey(),
                    typeOf(field.getValue()),
                    (earlier, later) ->
                        merge(
                            earlier instanceof ArrayType ? earlier : new ArrayType(earlier, true),
                            later)));
    return struct(fields);
  }

  private StructType struct(Map<String, DataType> fields) {
    if (fields.keySet().stream().map(options.call.settings()::nameKey).distinct().count()
        < fields.size()) {
      throw options.call.unsupported("of names that differ only in case");
    }
    return new StructType(
        Lists.immutable
            .ofAll(fields.entrySet())
            .collect(field -> new StructField(field.getKey(), field.getValue(), true)));
  }

  private DataType typeOf(XmlElement element) {
    if (element.hasElements() || !options.attributesOf(element).isEmpty()) {
      return fieldsOf(element);
    }
    String text = element.inner().trim();
    if (text.isEmpty() || text.equals(options.get("nullValue"))) {
      return AtomicType.NULL;
    }
    if (text.matches("[+-]?\\d+") && new BigInteger(text).bitLength() < Long.SIZE) {
      return AtomicType.LONG;
    }
    if (text.matches(NUMBER + "|NaN|[+-]?Infinity")) {
      return AtomicType.DOUBLE;
    }
    if (text.matches("(?i)true|false")) {
      return AtomicType.BOOLEAN;
    }
    boolean mayBeDate =
        options.patternOf(AtomicType.DATE) != null || text.matches("\\d{4}-\\d\\d-\\d\\d");
    if (mayBeDate && options.parse(text, AtomicType.DATE) != null) {
      return AtomicType.DATE;
    }
    return options.parse(text, AtomicType.TIMESTAMP) == null
        ? AtomicType.STRING
        : options.call.settings().timestampsAreLocal()
            ? AtomicType.TIMESTAMP_NTZ
            : AtomicType.TIMESTAMP;
  }

  private DataType merge(DataType a, DataType b) {
    Budget.step();
    if (a.isVoid() || b.isVoid()) {
      return a.isVoid() ? b : a;
    }
    if (a instanceof ArrayType || b instanceof ArrayType) {
      return new ArrayType(merge(elementOf(a), elementOf(b)), true);
    }
    if (a instanceof StructType x && b instanceof StructType y) {
      Map<String, DataType> fields = new TreeMap<>();
      x.fields()
          .newWithAll(y.fields())
          .each(field -> fields.merge(field.name(), field.type(), this::merge));
      Budget.steps(fields.size());
      return struct(fields);
    }
    if (a instanceof StructType || b instanceof StructType) {
      // A plain value joins the text of an element that has some.
      StructType struct = (StructType) (a.isComplex() ? a : b);
      boolean hasText =
          struct.fields().anySatisfy(field -> field.name().equals(options.valueTag()));
      return hasText
          ? merge(struct, struct(Map.of(options.valueTag(), a.isComplex() ? b : a)))
          : AtomicType.STRING;
    }
    return TypeCoercion.legacy(options.call.settings())
        .tightestCommonType(a, b)
        .orElse(AtomicType.STRING);
  }

  private static DataType elementOf(DataType type) {
    return type instanceof ArrayType array ? array.element() : type;
  }
}
