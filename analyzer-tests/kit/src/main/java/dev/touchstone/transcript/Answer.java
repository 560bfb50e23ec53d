package dev.touchstone.transcript;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an engine made of a statement. */
public sealed interface Answer {
  /** A command was accepted and applied. */
  record Accepted() implements Answer {}

  /**
   * A query resolved.
   *
   * @param schema empty also if the engine gave none
   * @param plan absent if it was not asked for, or the engine has none to show
   * @param evaluation absent if the query was not run
   */
  record Resolved(List<Column> schema, @Nullable String plan, @Nullable Evaluation evaluation)
      implements Answer {}

  /** The statement was rejected, and the catalog is as it was. */
  record Rejected(Failure error) implements Answer {}

  /** The engine does not know Spark's answer. */
  record Unsupported(String feature) implements Answer {}

  /** One column of a result, with its type as Spark's {@code catalogString} spells it. */
  record Column(String name, String type, boolean nullable) {}
}
