package dev.touchstone.rule.name;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.plan.Sort;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Fields;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import org.eclipse.collections.api.factory.Lists;

/**
 * Tells a struct's field from an array's element and a map's value, by the type of the base.
 *
 * <pre>
 * s#0['x']   =>   s#0.x
 * </pre>
 */
public final class ResolveFields implements Rule<UnresolvedExtractValue> {
  @Override
  public Expression rewrite(UnresolvedExtractValue extraction, Scope scope) {
    if (!extraction.base().isResolved() || awaitsKey(extraction)) {
      return extraction;
    }
    Columns columns = scope.columns();
    if (scope.parent() instanceof Sort
        && columns != null
        && extraction.base() instanceof Attribute column
        && !column.dataType().isComplex()) {
      // In SELECT 'a' AS c ... ORDER BY c[0], Spark passes over the alias, and tries the input's c.
      Expression base =
          columns.pastInput(
              UnresolvedAttribute.of(Lists.immutable.of(column.name()), column.origin()));
      return UnresolvedExtractValue.of(base, extraction.key(), extraction.origin());
    }
    Expression value =
        Fields.extract(extraction.base(), extraction.key(), scope.settings(), extraction.origin());
    return value instanceof Literal ofNull
        ? ofNull.labelled(
            extraction.base().prettyName() + "[" + extraction.key().prettyName() + "]",
            scope.newId())
        : value;
  }

  /** A faulty key is no literal, so a base that is no array or map is a fault already. */
  private static boolean awaitsKey(UnresolvedExtractValue extraction) {
    DataType type = extraction.base().dataType();
    boolean hasElements = type instanceof ArrayType || type instanceof MapType;
    return !extraction.key().isResolved()
        && (hasElements || !(extraction.key() instanceof InvalidExpression));
  }
}
