package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;
import org.eclipse.collections.api.list.ImmutableList;

/** Ends a script or a write with faults. What it has changed so far stays changed. */
public final class PartlyDone extends RuntimeException {
  private final transient ImmutableList<Fault> faults;
  private final transient SessionState state;

  public PartlyDone(ImmutableList<Fault> faults, SessionState state) {
    super(faults.getFirst().message(), null, false, false);
    this.faults = faults;
    this.state = state;
  }

  public ImmutableList<Fault> faults() {
    return faults;
  }

  public SessionState state() {
    return state;
  }
}
