package dev.touchstone.conform;

import dev.touchstone.conform.result.Status;
import dev.touchstone.generate.value.Form;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Puts many tasks to the engine in one query, and splits a query only if it fails or falls back.
 */
record Batching(Bench bench, Table table, Examination examination, Troubles troubles) {
  /**
   * Wider queries make Spark give up generating code for a whole stage, which is part of the test.
   */
  private static final int MOST_CALLS = 48;

  /** Every function of a window sorts anew, and every DISTINCT multiplies the rows. */
  private static final int MOST_WINDOWS = 16;

  /** All the tasks are of one mode, which the engine is in. */
  void run(List<Task> tasks) {
    Map<List<Object>, List<Task>> alike = new LinkedHashMap<>();
    for (Task task : tasks) {
      if (!task.sound.isEmpty() && !troubles.spare(task)) {
        alike.computeIfAbsent(likeness(task), unused -> new ArrayList<>()).add(task);
      }
    }
    for (List<Task> group : alike.values()) {
      int most = group.get(0).probe.form().kind() == Form.Kind.SCALAR ? MOST_CALLS : MOST_WINDOWS;
      List<Task> kept = new ArrayList<>();
      // What has fallen back before is likely to again, and would take the others with
      // it.
      for (List<Task> ofSubject :
          group.stream()
              .collect(
                  Collectors.groupingBy(
                      task -> task.probe.form().subject(), LinkedHashMap::new, Collectors.toList()))
              .values()) {
        kept.addAll(isTroubled(ofSubject.get(0)) ? withoutFallbacks(ofSubject) : ofSubject);
      }
      for (int i = 0; i < kept.size(); i += most) {
        ask(kept.subList(i, Math.min(kept.size(), i + most)));
      }
    }
    tasks.stream()
        .filter(task -> task.status() != Status.FELL_BACK && !troubles.spare(task))
        .forEach(examination::ofFailingUnits);
  }

  private List<Object> likeness(Task task) {
    return List.of(
        task.probe.isQuery() ? task : task.probe.form().kind(),
        task.sound,
        task.hasValues(),
        troubles.company(task),
        task.probe.text().contains("(DISTINCT "),
        // Spark cannot read a shift after a call of array, map or struct.
        task.probe.text().contains(" >>"));
  }

  private boolean isTroubled(Task task) {
    return !task.probe.isQuery() && troubles.hasFallenBack(task);
  }

  private String query(List<Task> tasks) {
    return table.query(tasks.stream().map(task -> task.probe).toList(), tasks.get(0).sound);
  }

  /** Whether the engine failed on any of the tasks. */
  private boolean ask(List<Task> tasks) {
    if (tasks.isEmpty()) {
      return false;
    }
    String query = query(tasks);
    Answer answer = tasks.get(0).hasValues() ? bench.engine(query) : bench.enginePlan(query);
    if (fallbackOf(answer) != null) {
      List<Task> rest = narrowFallbacks(tasks, answer);
      return askEach(rest.size() < tasks.size() ? List.of(rest) : halves(tasks));
    }
    if (tasks.get(0).hasValues()
        ? Outputs.rowsOf(answer) != null
        : answer instanceof Answer.Resolved) {
      tasks.forEach(task -> task.noteBatch(query));
      examination.ofAnswer(tasks, answer);
      return false;
    }
    if (tasks.size() == 1) {
      examination.ofFailure(tasks.get(0), answer);
      troubles.note(tasks.get(0), answer);
      return true;
    }
    // Halving would start an engine that has died again at every level.
    if (!askEach(Outputs.isFatal(answer) ? tasks.stream().map(List::of).toList() : halves(tasks))
        && answer.failure().isPresent()) {
      examination.ofJointFailure(tasks.get(0), query, answer);
      if (Outputs.isFatal(answer)) {
        troubles.noteFatalTogether(tasks);
      }
    }
    return true;
  }

  private boolean askEach(List<List<Task>> batches) {
    boolean hasFailed = false;
    for (List<Task> batch : batches) {
      hasFailed |= ask(batch.stream().filter(task -> !troubles.spare(task)).toList());
    }
    return hasFailed;
  }

  /** The tasks that the plug-in keeps. Finding them takes plans, but no job. */
  private List<Task> withoutFallbacks(List<Task> tasks) {
    Answer answer = bench.enginePlan(query(tasks));
    return fallbackOf(answer) == null ? tasks : narrowFallbacks(tasks, answer);
  }

  private List<Task> narrowFallbacks(List<Task> tasks, Answer answer) {
    if (tasks.size() == 1) {
      tasks.get(0).note(Status.FELL_BACK, Objects.requireNonNull(fallbackOf(answer)));
      troubles.noteFallback(tasks.get(0));
      return List.of();
    }
    boolean isOneSubject =
        tasks.stream().map(task -> task.probe.form().subject()).distinct().count() == 1;
    List<List<Task>> parts = isOneSubject ? tasks.stream().map(List::of).toList() : halves(tasks);
    return parts.stream().flatMap(part -> withoutFallbacks(part).stream()).toList();
  }

  static @Nullable String fallbackOf(Answer answer) {
    return answer instanceof Answer.Resolved resolved ? resolved.fallback() : null;
  }

  static <T> List<List<T>> halves(List<T> items) {
    return List.of(
        items.subList(0, items.size() / 2), items.subList(items.size() / 2, items.size()));
  }
}
