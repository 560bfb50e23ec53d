package dev.touchstone.plan.join;

import dev.touchstone.expression.Attribute;
import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.list.ImmutableList;

/** How a join treats rows without a partner. */
public enum JoinType {
  INNER("Inner"),
  CROSS("Cross"),
  LEFT_OUTER("LeftOuter"),
  RIGHT_OUTER("RightOuter"),
  FULL_OUTER("FullOuter"),
  LEFT_SEMI("LeftSemi"),
  LEFT_ANTI("LeftAnti");

  private final String planText;

  JoinType(String planText) {
    this.planText = planText;
  }

  public String planText() {
    return planText;
  }

  public boolean keepsOnlyLeft() {
    return this == LEFT_SEMI || this == LEFT_ANTI;
  }

  /** Whether the left side's columns are NULL in some rows. */
  public boolean padsLeft() {
    return this == RIGHT_OUTER || this == FULL_OUTER;
  }

  public boolean padsRight() {
    return this == LEFT_OUTER || this == FULL_OUTER;
  }

  /** Whether the rows of a side, 0 or 1, reach the output as they are, if they do at all. */
  public boolean preserves(int side) {
    return side == 0 ? !padsLeft() : !padsRight() && !keepsOnlyLeft();
  }

  /** The columns of such a join. */
  public ImmutableList<Attribute> output(
      ImmutableList<Attribute> left, ImmutableList<Attribute> right) {
    return keepsOnlyLeft() ? left : Nodes.concat(pad(left, padsLeft()), pad(right, padsRight()));
  }

  private static ImmutableList<Attribute> pad(ImmutableList<Attribute> columns, boolean padded) {
    return padded ? Nodes.map(columns, column -> column.withNullable(true)) : columns;
  }
}
