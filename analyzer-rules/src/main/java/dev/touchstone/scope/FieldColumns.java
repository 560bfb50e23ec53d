package dev.touchstone.scope;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * The columns of a struct's own items. A field keeps the name that was written, even one that means
 * a function.
 */
final class FieldColumns extends Columns {
  private final Columns enclosing;

  FieldColumns(Columns enclosing) {
    super(enclosing);
    this.enclosing = enclosing;
  }

  /** Whether the expression makes a struct, of which an item may be such a name. */
  static boolean serve(Expression parent) {
    boolean isStruct =
        parent instanceof UnresolvedFunction call
            ? call.nameParts().getLast().equalsIgnoreCase("struct")
            : UnresolvedOperator.is(parent, Operator.ROW);
    return isStruct && parent.children().anySatisfy(LiteralFunctions::mayBeOne);
  }

  /** What lies inside an item is no field. */
  static Scope outside(Scope scope) {
    return scope.columns() instanceof FieldColumns fields ? scope.with(fields.enclosing) : scope;
  }

  @Override
  public Expression resolve(UnresolvedAttribute name) {
    Expression found = enclosing.resolve(name);
    // The struct takes the name off again, so the alias needs no id.
    return found instanceof UnresolvedFunction
        ? Alias.of(found, name.nameParts().getLast(), 0)
        : found;
  }

  @Override
  public MutableList<Attribute> candidates(ImmutableList<String> nameParts) {
    return enclosing.candidates(nameParts);
  }
}
