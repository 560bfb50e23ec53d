package dev.touchstone.error;

/** Carries a fault out of a rule, the parser or an evaluation. It has no stack trace. */
public final class FaultException extends RuntimeException {
  private final transient Fault fault;

  FaultException(Fault fault) {
    super("[" + fault.condition() + "] " + fault.message(), null, false, false);
    this.fault = fault;
  }

  public Fault fault() {
    return fault;
  }
}
