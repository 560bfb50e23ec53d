package dev.touchstone.tree;

import org.eclipse.collections.api.list.ImmutableList;

/** Collects the text of nodes, in one of the two ways that Spark writes an expression. */
public final class Text {
  /** How expressions are written. */
  public enum Style {
    /** As in a plan: {@code (cast(a#0 as bigint) + 1)}. */
    PLAN,
    /** As the name of a column that has no alias: {@code (a + 1)}. */
    NAME
  }

  private final StringBuilder out = new StringBuilder();
  private final Style style;

  public Text(Style style) {
    this.style = style;
  }

  public boolean isName() {
    return style == Style.NAME;
  }

  public Text add(String text) {
    out.append(text);
    return this;
  }

  public Text add(long number) {
    out.append(number);
    return this;
  }

  public Text add(boolean flag) {
    out.append(flag);
    return this;
  }

  public Text add(Node node) {
    node.describe(this);
    return this;
  }

  public Text join(ImmutableList<? extends Node> nodes, String separator) {
    for (int i = 0; i < nodes.size(); i++) {
      add(i == 0 ? "" : separator).add(nodes.get(i));
    }
    return this;
  }

  /** Writes {@code [a, b]}. */
  public Text list(ImmutableList<? extends Node> nodes) {
    return add("[").join(nodes, ", ").add("]");
  }

  /** Writes {@code [[a, b], [c, d]]}. */
  public Text rows(ImmutableList<? extends ImmutableList<? extends Node>> rows) {
    add("[");
    rows.forEachWithIndex((row, i) -> add(i == 0 ? "" : ", ").list(row));
    return add("]");
  }

  /** Writes {@code name(a, b)}. */
  public Text call(String name, ImmutableList<? extends Node> arguments) {
    return add(name).add("(").join(arguments, ", ").add(")");
  }

  public int length() {
    return out.length();
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
