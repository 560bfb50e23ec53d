package dev.touchstone.error;

/** Carries a fault out of a rule, the parser or an evaluation. It has no stack trace. */
public final class FaultException extends RuntimeException {
  private final transient Fault fault;

  FaultException(Fault fault) {
    super(null, null, false, false);
    this.fault = fault;
  }

  @Override
  public String getMessage() {
    return "[" + fault.condition().sparkName() + "] " + fault.message();
  }

  public Fault fault() {
    return fault;
  }
}
