package dev.touchstone.analyzer;

import dev.touchstone.command.Effect;
import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.print.PlanPrinter;
import dev.touchstone.type.StructType;
import java.util.List;

/** What Spark makes of one statement. */
public sealed interface Outcome {
  /** The session for the next statement of the script. */
  Session next();

  /** A query that Spark resolves. */
  record Resolved(Plan plan, Session next) implements Outcome {
    /** The names, types and nullability of the result's columns. */
    public StructType schema() {
      return plan.schema();
    }

    /**
     * Prints the plan as Spark does, with ids numbered from 0 as they appear.
     *
     * @throws FaultException with {@code LIMIT_EXCEEDED}, if the text is past its limit
     */
    public String planText() {
      return LargeStack.call(() -> PlanPrinter.print(plan));
    }

    @Override
    public String toString() {
      return planText();
    }
  }

  /** A command that Spark carries out. */
  record Accepted(Effect effect, Session next) implements Outcome {
    @Override
    public String toString() {
      return "accepted";
    }
  }

  /**
   * A statement that Spark rejects. The session is as it was, unless it is tolerant.
   *
   * @param error the mistake that Spark reports
   * @param others the statement's other independent mistakes
   */
  record Rejected(Diagnostic error, List<Diagnostic> others, Session next) implements Outcome {
    @Override
    public String toString() {
      return error.toString();
    }
  }

  /**
   * A statement for which Touchstone does not know Spark's answer. If it is a command, the next
   * session bears a mark, and declines what may depend on it.
   *
   * @param mistakes what is wrong with the rest of the statement; Spark may report another first
   */
  record Unsupported(Diagnostic reason, List<Diagnostic> mistakes, Session next)
      implements Outcome {
    /** The name of the feature. */
    public String feature() {
      return reason.message();
    }

    @Override
    public String toString() {
      return reason.toString();
    }
  }
}
