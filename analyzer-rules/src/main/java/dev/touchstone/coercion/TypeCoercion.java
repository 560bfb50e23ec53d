package dev.touchstone.coercion;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ListIterable;

/** Spark's implicit conversions. There is one policy with ANSI mode on, and one with it off. */
public interface TypeCoercion {
  static TypeCoercion of(Settings settings) {
    return settings.ansi() ? new AnsiCoercion(settings) : legacy(settings);
  }

  /** The policy of ANSI mode off, which VALUES and the array functions follow in either mode. */
  static TypeCoercion legacy(Settings settings) {
    return new LegacyCoercion(settings);
  }

  /** The narrowest type that holds both with no loss, if one of the two nearly is it. */
  Optional<DataType> tightestCommonType(DataType a, DataType b);

  /** The type that both convert to, which may lose precision or convert a string. */
  Optional<DataType> widerTypeForTwo(DataType a, DataType b);

  /** The type that all convert to: for set operations, IN, CASE and {@code coalesce}. */
  Optional<DataType> widerType(ListIterable<DataType> types);

  /** As {@link #widerType}, but a string only meets a string: for VALUES and {@code greatest}. */
  Optional<DataType> widerTypeWithoutStringPromotion(ListIterable<DataType> types);

  /** The type to give an argument so that it meets an expectation; its own if it does already. */
  Optional<DataType> implicitCast(DataType from, AbstractDataType expected);

  /** The value, cast unless its type differs from the given one in nullability alone. */
  Expression castIfNotSameType(Expression value, DataType type);
}
