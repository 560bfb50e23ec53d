package dev.touchstone.function.xml;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_XML_MAP_KEY_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_XML_SCHEMA;
import static dev.touchstone.error.Condition.INVALID_SCHEMA__NON_STRUCT_TYPE;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.format.FormatArguments;
import dev.touchstone.function.format.FormatFamily;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.TypeFamily;

/** The functions on XML. */
public final class XmlFunctions extends FormatFamily {
  @Override
  protected void declare() {
    scalar("from_xml")
        .since(V4_0)
        .takes(STRING.uncast(), STRING.constant(), OPTIONS)
        .binds(XmlFunctions::bindFromXml)
        .nullable()
        .prints((call, text) -> print(call, true, ", {zone})", text))
        .named("{name}({0})")
        .evaluates(v -> new XmlReader(new XmlOptions(v, 2)).read());
    writer("to_xml").since(V4_0).binds(XmlFunctions::bindToXml).evaluates(v -> XmlWriter.write(v));
    inference("schema_of_xml")
        .since(V4_0)
        .evaluates(v -> new XmlSchemas(new XmlOptions(v, 1)).infer());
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

  private void xpath(String name, DataType type) {
    scalar(name)
        .takes(STRING.uncast(), STRING.uncast().constant().called("path"))
        .checks(call -> call.constant(1))
        .returns(type)
        .nullable()
        .evaluates(v -> XPaths.evaluate(v));
  }

  private static Expression bindFromXml(Invocation call) {
    DataType schema = FormatArguments.declaredType(call, 1);
    Invocation checked =
        FormatArguments.checkOptions(call, 2).requireTypeOrNull(0, AtomicType.STRING);
    boolean knowsVariants = call.settings().has(Capability.XML_VARIANTS);
    if (!(schema instanceof StructType) && !knowsVariants) {
      throw call.rejected(INVALID_SCHEMA__NON_STRUCT_TYPE, call.argument(1), schema);
    }
    if (!(schema instanceof StructType) && !schema.isVariant()) {
      throw call.mismatch(DATATYPE_MISMATCH__INVALID_XML_SCHEMA, schema);
    }
    if (knowsVariants
        && schema.contains(type -> type instanceof MapType map && !map.key().isString())) {
      throw call.mismatch(DATATYPE_MISMATCH__INVALID_XML_MAP_KEY_TYPE, schema);
    }
    return checked.call(schema.asNullable());
  }

  private static Expression bindToXml(Invocation written) {
    Invocation call = written.coerced();
    return (call.type(0).isVariant() && call.settings().has(Capability.XML_VARIANTS)
            ? call
            : call.requireTypeOrNull(0, TypeFamily.STRUCT))
        .call(AtomicType.STRING);
  }
}
