package dev.touchstone.command;

import dev.touchstone.error.Fault;
import org.eclipse.collections.api.list.ImmutableList;

/** Carries all the faults of a query out of the command that holds it. It has no stack trace. */
public final class Rejection extends RuntimeException {
  private final transient ImmutableList<Fault> faults;

  /** The fault that Spark reports comes first. */
  public Rejection(ImmutableList<Fault> faults) {
    super(faults.getFirst().message(), null, false, false);
    this.faults = faults;
  }

  public ImmutableList<Fault> faults() {
    return faults;
  }
}
