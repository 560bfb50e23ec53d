package dev.touchstone.transcript;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Result;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.type.StructField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers requests with Touchstone, keeping the session of the current script. */
public final class Responder {
  private final Session start;
  private final @Nullable StepListener listener;
  private String script = "";
  private Session session;
  private Database database = new Database();

  public Responder() {
    this(Session.empty(), null);
  }

  /**
   * Makes a responder whose scripts all begin with the given session.
   *
   * @param listener sees each rewrite step
   */
  public Responder(Session start, @Nullable StepListener listener) {
    this.start = start;
    this.listener = listener;
    this.session = start.withRows(database);
  }

  public Answer answer(Request request) {
    if (!request.script().equals(script)) {
      script = request.script();
      database = new Database();
      session = start.withRows(database);
    }
    Outcome outcome = session.analyze(request.sql(), listener);
    session = outcome.next();
    database.record(outcome);
    Answer answer = answerOf(outcome, request.plan());
    if (request.run()
        && outcome instanceof Outcome.Resolved query
        && answer instanceof Answer.Resolved resolved) {
      return new Answer.Resolved(
          resolved.schema(), resolved.plan(), evaluationOf(database.run(query), session));
    }
    return answer;
  }

  /** A result as a transcript has it, with the conditions of the session's Spark. */
  public static Evaluation evaluationOf(Result result, Session session) {
    if (result instanceof Result.Rows rows) {
      return new Evaluation.Rows(rows.text());
    }
    Fault fault = ((Result.Stopped) result).fault();
    return fault.isUnsupported()
        ? new Evaluation.Unsupported(fault.message())
        : new Evaluation.Failed(
            Failure.of(Diagnostic.of(fault, session.settings().dialect()), List.of()));
  }

  /** An outcome as a transcript has it, without rows. */
  public static Answer answerOf(Outcome outcome, boolean withPlan) {
    if (outcome instanceof Outcome.Resolved resolved) {
      try {
        return new Answer.Resolved(schema(resolved), withPlan ? resolved.planText() : null, null);
      } catch (FaultException e) {
        return new Answer.Rejected(Failure.of(e.fault()));
      }
    }
    if (outcome instanceof Outcome.Rejected rejected) {
      List<String> others =
          rejected.others().stream().map(Diagnostic::condition).distinct().toList();
      return new Answer.Rejected(Failure.of(rejected.error(), others));
    }
    if (outcome instanceof Outcome.Unsupported unsupported) {
      return new Answer.Unsupported(unsupported.feature());
    }
    return new Answer.Accepted();
  }

  private static List<Answer.Column> schema(Outcome.Resolved resolved) {
    List<Answer.Column> columns = new ArrayList<>();
    for (StructField field : resolved.schema().fields()) {
      columns.add(new Answer.Column(field.name(), field.type().catalogString(), field.nullable()));
    }
    return columns;
  }
}
