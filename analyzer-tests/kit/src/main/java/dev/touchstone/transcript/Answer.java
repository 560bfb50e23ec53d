package dev.touchstone.transcript;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an engine made of a statement. */
public sealed interface Answer {
  /**
   * What the engine has to add, such as the text that it made of the statement. It is shown, and
   * never compared.
   */
  default @Nullable String note() {
    return null;
  }

  /** The error of a rejected statement, or of a run that failed. */
  default Optional<Failure> failure() {
    if (this instanceof Resolved resolved
        && resolved.evaluation() instanceof Evaluation.Failed failed) {
      return Optional.of(failed.error());
    }
    return this instanceof Rejected rejected ? Optional.of(rejected.error()) : Optional.empty();
  }

  /** A command was accepted and applied. */
  record Accepted() implements Answer {}

  /**
   * A query resolved.
   *
   * @param schema empty also if the engine gave none
   * @param plan absent if it was not asked for, or the engine has none to show
   * @param evaluation absent if the query was not run
   * @param fallback the operators that a plug-in handed back to Spark, if any
   */
  record Resolved(
      List<Column> schema,
      @Nullable String plan,
      @Nullable Evaluation evaluation,
      @Nullable String note,
      @Nullable String fallback)
      implements Answer {
    public Resolved(List<Column> schema, @Nullable String plan, @Nullable Evaluation evaluation) {
      this(schema, plan, evaluation, null, null);
    }
  }

  /** The statement was rejected, and the catalog is as it was. */
  record Rejected(Failure error, @Nullable String note) implements Answer {
    public Rejected(Failure error) {
      this(error, null);
    }
  }

  /** The engine does not know Spark's answer. */
  record Unsupported(String feature) implements Answer {}

  /** One column of a result, with its type as Spark's {@code catalogString} spells it. */
  record Column(String name, String type, boolean nullable) {}
}
