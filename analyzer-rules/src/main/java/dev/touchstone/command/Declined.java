package dev.touchstone.command;

import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;

/** Declines a command that knows which state it leaves, and so needs no other mark. */
public final class Declined extends RuntimeException {
  private final transient Fault fault;
  private final transient SessionState next;

  public Declined(Fault fault, SessionState next) {
    super(fault.message(), null, false, false);
    this.fault = fault;
    this.next = next;
  }

  public Fault fault() {
    return fault;
  }

  public SessionState next() {
    return next;
  }
}
