package dev.touchstone.expression;

import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.list.ImmutableList;

/** An expression that can stand in a resolved select list. */
public interface NamedExpression {
  String name();

  int id();

  /** The column that the operators above see. */
  Attribute toAttribute();

  /** Whether one of the columns has this id. */
  default boolean isAmong(ImmutableList<Attribute> columns) {
    return columns.anySatisfy(column -> column.id() == id());
  }

  /** The columns of a resolved select list. */
  static ImmutableList<Attribute> toAttributes(ImmutableList<Expression> list) {
    return Nodes.collect(list, item -> ((NamedExpression) item).toAttribute());
  }
}
