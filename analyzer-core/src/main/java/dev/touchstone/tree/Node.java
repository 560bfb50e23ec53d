package dev.touchstone.tree;

import java.lang.invoke.VarHandle;
import org.immutables.value.Value;

/** A plan or an expression. Nodes are immutable, and "changed" means {@code !=}. */
public abstract class Node {
  private int traits;

  /** Where the node stands in the statement. It takes no part in equality. */
  @Value.Auxiliary
  public abstract Origin origin();

  /** The {@link Trait} bits of this node and of what lies below it. */
  public final int traits() {
    return traits;
  }

  /**
   * Ends the node's making. Its summary is in plain fields, since every search reads it at every
   * node.
   */
  protected final void summarizedAs(int summary) {
    traits = summary;
    // As for final fields, a thread that sees the node sees the summary.
    VarHandle.storeStoreFence();
  }

  /** Writes this node as Spark does; a plan writes its own line only. */
  public abstract void describe(Text text);

  /** Whether any of the given {@link Trait} bits is set. */
  public final boolean has(int traits) {
    return (this.traits & traits) != 0;
  }

  @Override
  public final String toString() {
    return new Text(Text.Style.PLAN).add(this).toString();
  }
}
