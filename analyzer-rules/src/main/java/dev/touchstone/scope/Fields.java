package dev.touchstone.scope;

import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE_TO_FIELDS;
import static dev.touchstone.error.Condition.FIELD_NOT_FOUND;
import static dev.touchstone.error.Condition.INVALID_EXTRACT_BASE_FIELD_TYPE;
import static dev.touchstone.error.Condition.INVALID_EXTRACT_FIELD_TYPE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reaches into structs, arrays and maps. */
public final class Fields {
  private Fields() {}

  /** Follows the parts of a name from the given one on. */
  static Expression path(Expression base, UnresolvedAttribute name, int from, Settings settings) {
    Expression value = base;
    for (int i = from; i < name.nameParts().size(); i++) {
      Literal key = Literal.of(name.nameParts().get(i), AtomicType.STRING);
      value =
          value.isResolved()
              ? extract(value, key, settings, name.origin())
              : UnresolvedExtractValue.of(value, key, name.origin());
    }
    return value;
  }

  /** A field of a struct or of an array of structs, an element of an array, or a value of a map. */
  public static Expression extract(
      Expression base, Expression key, Settings settings, Origin origin) {
    DataType type = base.dataType();
    if (type instanceof UnknownType) {
      return UnknownValue.of(
          key.prettyName(), UnknownType.VALUE, Lists.immutable.of(base, key), false, origin);
    }
    if (type == AtomicType.NULL && settings.has(Capability.FIELDS_OF_NULL)) {
      return Literal.of(null, type, origin);
    }
    DataType holder = type instanceof ArrayType array ? array.element() : type;
    if (holder instanceof StructType struct
        && key instanceof Literal literal
        && literal.value() instanceof String name) {
      return GetStructField.of(base, ordinal(struct, name, settings, origin), name, origin);
    }
    if (type instanceof ArrayType || type instanceof MapType) {
      return UnresolvedOperator.of(Operator.SUBSCRIPT, base, key, origin);
    }
    if (type instanceof StructType) {
      throw Fault.resolution(INVALID_EXTRACT_FIELD_TYPE, origin, key).raise();
    }
    throw Fault.resolution(INVALID_EXTRACT_BASE_FIELD_TYPE, origin, quoted(base), type).raise();
  }

  /** Above an aggregate, Spark shows a column of its input inside a mark of its own. */
  private static Quote quoted(Expression base) {
    Quote plain = Quote.of(base);
    return base instanceof MissingColumn mark
            && mark.source() == MissingColumn.Source.AGGREGATE_INPUT
        ? Quote.text("tempresolvedcolumn(" + plain.plain() + ")").reading(plain.plain())
        : plain;
  }

  /** Whether the expression is what {@link #extract} makes, once that is resolved. */
  public static boolean isExtraction(Expression expression) {
    return expression instanceof GetStructField
        || (expression instanceof Call call && call.is(Operator.SUBSCRIPT));
  }

  /** Where the one field of that name stands. */
  static int ordinal(StructType struct, String name, Settings settings, Origin origin) {
    ImmutableList<StructField> fields = struct.fields();
    int ordinal = -1;
    int count = 0;
    for (int i = 0, size = fields.size(); i < size; i++) {
      if (settings.sameName(fields.get(i).name(), name)) {
        ordinal = i;
        count++;
      }
    }
    if (ordinal < 0) {
      ImmutableList<StructField> listed = Allowance.listed(fields);
      ImmutableList<String> names = listed.collect(StructField::name);
      throw Fault.resolution(
              FIELD_NOT_FOUND,
              origin,
              Quote.id(name),
              Quote.ids(names),
              listed == fields ? struct : "the struct")
          .suggesting(name, names)
          .raise();
    }
    if (count > 1) {
      throw Fault.resolution(AMBIGUOUS_REFERENCE_TO_FIELDS, origin, Quote.id(name), count).raise();
    }
    return ordinal;
  }
}
