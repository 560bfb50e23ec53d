package dev.touchstone.conform;

import dev.touchstone.compare.Difference;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.result.Status;
import dev.touchstone.generate.value.Form;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds an engine's answers against the forecast, narrows a difference to its rows, and has the
 * judge confirm it.
 */
final class Examination {
  /** The detail of a check on which the judge sides with the engine. */
  static final String OVERRULED = "The reference differs from both: ";

  private static final String JOINT = "several_calls";
  private static final int MOST_SPLITS = 10;
  private static final int MOST_EXAMPLES = 3;
  private static final int MOST_FAILING_UNITS = 3;

  private final Bench bench;
  private final Table table;
  private final Discoveries discoveries;
  private final List<Discoveries.Suspect> suspects = new ArrayList<>();
  private final Set<List<Object>> failuresAsked = new HashSet<>();
  private final List<Task> joints = new ArrayList<>();
  private int splitsLeft;

  Examination(Bench bench, Table table, Discoveries discoveries) {
    this.bench = bench;
    this.table = table;
    this.discoveries = discoveries;
  }

  /** The differences that no finding stands for yet. */
  List<Discoveries.Suspect> suspects() {
    return suspects;
  }

  /** The engine has answered the query of these tasks. */
  void ofAnswer(List<Task> tasks, Answer answer) {
    Map<Task, Answer> doubtful = new LinkedHashMap<>();
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      Answer actual = Outputs.of(answer, task.probe, i);
      if (bench.hasJudge() && !isSettled(task, task.sound, actual)) {
        doubtful.put(task, actual);
      } else {
        conclude(task, task.sound, task.expected, actual);
      }
    }
    if (!doubtful.isEmpty()) {
      putToJudge(List.copyOf(doubtful.keySet()), doubtful);
    }
  }

  /**
   * Whether the answer is the forecast, or differs from it only in ways that the judge has
   * confirmed before.
   */
  private boolean isSettled(Task task, List<Integer> units, Answer actual) {
    return bench.trustsForecast()
        && differences(task, units, task.expectedOf(units), actual).stream()
            .allMatch(suspect -> discoveries.has(suspect.name()));
  }

  private void putToJudge(List<Task> tasks, Map<Task, Answer> actual) {
    Answer verdict =
        bench.judge(
            table.query(tasks.stream().map(task -> task.probe).toList(), tasks.get(0).sound));
    if (verdict.failure().isPresent() && tasks.size() > 1) {
      Batching.halves(tasks).forEach(half -> putToJudge(half, actual));
      return;
    }
    for (int i = 0; i < tasks.size(); i++) {
      Task task = tasks.get(i);
      Answer expected = Outputs.of(verdict, task.probe, i);
      Answer own = Objects.requireNonNull(actual.get(task));
      if (expected.failure().isPresent() && task.sound.size() > 1) {
        splitsLeft = MOST_SPLITS;
        split(task, task.sound, expected, own);
      } else {
        conclude(
            task,
            task.sound,
            task.hasValues() || !(expected instanceof Answer.Resolved resolved)
                ? expected
                : new Answer.Resolved(resolved.schema(), null, null),
            own);
      }
    }
  }

  /** The engine has given no rows for a task that should have some. */
  void ofFailure(Task task, Answer answer) {
    Answer actual = Outputs.of(answer, task.probe, 0);
    splitsLeft = MOST_SPLITS;
    List<Discoveries.Suspect> seen = differences(task, task.sound, task.expected, actual);
    if (seen.isEmpty() || discoveries.has(seen.get(0).name())) {
      conclude(task, task.sound, task.expected, actual);
    } else if (Outputs.isFatal(actual)) {
      findFatalUnit(task, actual);
    } else if (actual instanceof Answer.Resolved) {
      split(task, task.sound, expectedOf(task, task.sound), actual);
    } else {
      conclude(task, task.sound, expectedOf(task, task.sound), actual);
    }
  }

  /**
   * The engine has failed on a query of several calls, and on none of its parts. That is a check of
   * its own.
   */
  void ofJointFailure(Task first, String query, Answer answer) {
    Form form =
        new Form(
            JOINT,
            JOINT,
            JOINT,
            Form.Kind.QUERY,
            List.of(query),
            List.of(),
            first.probe.form().result(),
            Set.of(),
            true);
    if (bench.judge(query) instanceof Answer.Resolved expected
        && Outputs.rowsOf(expected) != null) {
      Task joint = new Task(new Probe(form, query, 0), first.mode, expected, Table.WHOLE, Map.of());
      conclude(joint, Table.WHOLE, expected, answer);
      joints.add(joint);
    }
  }

  List<Task> joints() {
    return joints;
  }

  /** Asks one unit after another, since each failure costs a new start and a success little. */
  private void findFatalUnit(Task task, Answer ofAll) {
    for (int unit : task.sound.size() > 1 ? task.sound : List.<Integer>of()) {
      Answer ofOne = bench.engine(table.query(List.of(task.probe), List.of(unit)));
      if (Outputs.isFatal(ofOne)) {
        conclude(task, List.of(unit), expectedOf(task, List.of(unit)), ofOne);
        return;
      }
    }
    conclude(task, task.sound, expectedOf(task, task.sound), ofAll);
  }

  /** Halves the units while a side fails, so that a row which fails hides few others. */
  private void split(Task task, List<Integer> units, Answer expected, Answer actual) {
    boolean isExplained = false;
    if (fails(expected, actual) && units.size() > 1 && splitsLeft-- > 0) {
      for (List<Integer> half : Batching.halves(units)) {
        Answer ofEngine =
            Outputs.of(bench.engine(table.query(List.of(task.probe), half)), task.probe, 0);
        // Until one row is left, the judge need not repeat that it has rows.
        Answer ofJudge =
            expected.failure().isEmpty() && ofEngine.failure().isPresent() && half.size() > 1
                ? task.expectedOf(half)
                : expectedOf(task, half);
        if (!(isExplained && fails(ofJudge, ofEngine))) {
          split(task, half, ofJudge, ofEngine);
        }
        isExplained |= fails(ofJudge, ofEngine);
      }
    }
    if (!isExplained) {
      conclude(task, units, expected, actual);
    }
  }

  private static boolean fails(Answer expected, Answer actual) {
    return expected.failure().isPresent() || actual.failure().isPresent();
  }

  private Answer expectedOf(Task task, List<Integer> units) {
    return bench.hasJudge()
        ? Outputs.of(bench.judge(table.query(List.of(task.probe), units)), task.probe, 0)
        : task.expectedOf(units);
  }

  /**
   * Each unit that must fail takes a query of its own, so few are asked: one for each condition,
   * and the last.
   */
  void ofFailingUnits(Task task) {
    Map<String, Integer> byCondition = new LinkedHashMap<>();
    task.failing.forEach(
        (unit, answer) ->
            byCondition.putIfAbsent(answer.failure().orElseThrow().condition(), unit));
    List<Integer> units =
        Stream.concat(
                byCondition.values().stream(),
                task.failing.keySet().stream().max(Comparator.naturalOrder()).stream())
            .distinct()
            .limit(task.probe.variant() == 0 ? MOST_FAILING_UNITS : 1)
            .toList();
    for (int unit : units) {
      List<Integer> one = List.of(unit);
      boolean isFirst =
          failuresAsked.add(
              List.of(
                  task.probe.form(),
                  task.mode,
                  task.expectedOf(one).failure().orElseThrow().condition(),
                  task.probe.variant() == 0));
      if (!isFirst && task.probe.variant() > 0) {
        task.note(
            Status.SKIPPED,
            "It fails as the same call does with another constant, which was asked.");
        continue;
      }
      Answer actual =
          Outputs.of(bench.engine(table.query(List.of(task.probe), one)), task.probe, 0);
      String fallback = Batching.fallbackOf(actual);
      if (fallback != null) {
        task.note(Status.FELL_BACK, fallback);
        return;
      }
      conclude(
          task,
          one,
          isSettled(task, one, actual) ? task.expectedOf(one) : expectedOf(task, one),
          actual);
    }
  }

  private void conclude(Task task, List<Integer> units, Answer expected, Answer actual) {
    Optional<String> lack =
        Outputs.lack(actual)
            .map("engine: "::concat)
            .or(() -> Outputs.lack(expected).map("reference: "::concat));
    if (lack.isPresent()
        && (task.hasValues()
            || !(actual instanceof Answer.Resolved || actual instanceof Answer.Rejected))) {
      task.note(Status.SKIPPED, lack.get());
      return;
    }
    List<Discoveries.Suspect> found = differences(task, units, expected, actual);
    for (Discoveries.Suspect suspect : found) {
      task.note(Status.DIFFERS, new Examples(table).of(found), suspect.name());
      if (discoveries.claim(suspect.name())) {
        suspects.add(suspect);
      }
    }
    if (found.isEmpty() && !task.hasValues()) {
      task.note(
          Status.RESOLVES,
          task.probe.form().isCertain()
              ? "The reference does not compute it."
              : "It depends on chance or on the session.");
    } else if (found.isEmpty()) {
      List<Discoveries.Suspect> ours =
          expected == task.expected || !bench.hasJudge()
              ? List.of()
              : differences(task, units, task.expectedOf(units), actual);
      task.note(Status.AGREES, ours.isEmpty() ? "" : OVERRULED + new Examples(table).of(ours));
    }
  }

  /** The first few units that differ, each apart; or all together, unless both sides have rows. */
  private List<Discoveries.Suspect> differences(
      Task task, List<Integer> units, Answer expected, Answer actual) {
    List<List<@Nullable String>> left = Outputs.rowsOf(expected);
    List<List<@Nullable String>> right = Outputs.rowsOf(actual);
    if (left == null || right == null) {
      return judge(task, units, expected, actual).stream().toList();
    }
    List<Answer.Column> types = ((Answer.Resolved) actual).schema();
    boolean areTypesSame = types.isEmpty() || types.equals(((Answer.Resolved) expected).schema());
    Map<Integer, List<List<@Nullable String>>> these = Outputs.byUnit(left, task.probe);
    Map<Integer, List<List<@Nullable String>>> those = Outputs.byUnit(right, task.probe);
    if (!these.keySet().equals(those.keySet())) {
      return judge(task, units, expected, actual).stream().toList();
    }
    List<Discoveries.Suspect> found = new ArrayList<>();
    for (int i = 0; i < units.size() && found.size() < MOST_EXAMPLES; i++) {
      List<List<@Nullable String>> mine = these.getOrDefault(units.get(i), List.of());
      List<List<@Nullable String>> theirs = those.getOrDefault(units.get(i), List.of());
      if (!mine.equals(theirs) || (i == 0 && !areTypesSame)) {
        judge(
                task,
                List.of(units.get(i)),
                Outputs.with(expected, mine),
                Outputs.with(actual, theirs))
            .ifPresent(found::add);
      }
    }
    return found;
  }

  private Optional<Discoveries.Suspect> judge(
      Task task, List<Integer> units, Answer expected, Answer actual) {
    return bench.comparison().judge(table.keyed(task.probe, task.mode, units), expected, actual)
            instanceof Difference difference
        ? Optional.of(new Discoveries.Suspect(task, units, difference))
        : Optional.empty();
  }
}
