package dev.touchstone.transcript;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What came of running a resolved query. */
public sealed interface Evaluation {
  /** The rows, each cell cast to a string. */
  record Rows(List<List<@Nullable String>> rows) implements Evaluation {}

  /** An error raised while evaluating. */
  record Failed(Failure error) implements Evaluation {}

  /** The engine cannot evaluate this feature. */
  record Unsupported(String feature) implements Evaluation {}
}
