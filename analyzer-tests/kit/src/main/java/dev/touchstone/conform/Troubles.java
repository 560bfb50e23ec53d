package dev.touchstone.conform;

import dev.touchstone.conform.result.Status;
import dev.touchstone.transcript.Answer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The functions that have fallen back or ended the engine so far. All jobs share it. */
final class Troubles {
  private final Set<String> fallenBack = ConcurrentHashMap.newKeySet();
  private final Set<List<Object>> apart = ConcurrentHashMap.newKeySet();
  private final Set<List<Object>> fatal = ConcurrentHashMap.newKeySet();

  /** The tasks have ended the engine together, and not one by one. */
  void noteFatalTogether(List<Task> tasks) {
    tasks.forEach(task -> apart.add(key(task)));
  }

  /**
   * What tasks must have in common to share a query: nothing, unless the like of this one has been
   * in such a batch.
   */
  Object company(Task task) {
    return apart.contains(key(task)) ? key(task) : "";
  }

  void noteFallback(Task task) {
    fallenBack.add(task.probe.form().subject());
  }

  boolean hasFallenBack(Task task) {
    return fallenBack.contains(task.probe.form().subject());
  }

  void note(Task task, Answer answer) {
    if (Outputs.isFatal(answer)) {
      fatal.add(key(task));
    }
  }

  /**
   * Skips the task, and says so, if one like it has made the engine start again, which takes as
   * long as a thousand calls.
   */
  boolean spare(Task task) {
    boolean isSpared = fatal.contains(key(task));
    if (isSpared) {
      task.note(
          Status.SKIPPED,
          "Another call of this function on this kind of type made the engine hang or die.");
    }
    return isSpared;
  }

  private static List<Object> key(Task task) {
    return List.of(task.probe.form().label(), task.probe.typeKind());
  }
}
