package dev.touchstone.conform;

import dev.touchstone.compare.Trial;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.result.Check;
import dev.touchstone.conform.result.Status;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.value.Form;
import dev.touchstone.transcript.Answer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A probe in one mode: what is expected of it, and what has come of it so far. */
final class Task {
  final Probe probe;
  final Mode mode;

  /**
   * The answer over the units that do not fail. It has no evaluation if the values are not known.
   */
  final Answer.Resolved expected;

  final List<Integer> sound;

  /** The answer of each unit that fails. */
  final Map<Integer, Answer> failing;

  private Status status = Status.SKIPPED;
  private String detail = "";
  private String finding = "";
  private @Nullable String batch;

  Task(
      Probe probe,
      Mode mode,
      Answer.Resolved expected,
      List<Integer> sound,
      Map<Integer, Answer> failing) {
    this.probe = probe;
    this.mode = mode;
    this.expected = expected;
    this.sound = sound;
    this.failing = failing;
  }

  boolean hasValues() {
    return expected.evaluation() != null;
  }

  /** What is expected of some sound units, or of one that fails. */
  Answer expectedOf(List<Integer> units) {
    Answer failure = failing.get(units.get(0));
    List<List<@Nullable String>> rows = Outputs.rowsOf(expected);
    if (failure != null || rows == null || units.equals(sound)) {
      return failure == null ? expected : failure;
    }
    Map<Integer, List<List<@Nullable String>>> byUnit = Outputs.byUnit(rows, probe);
    return Outputs.with(
        expected,
        units.stream().flatMap(unit -> byUnit.getOrDefault(unit, List.of()).stream()).toList());
  }

  /** The graver outcome stays, and of two alike the first that says something. */
  void note(Status outcome, String why, String name) {
    if (outcome.compareTo(status) > 0 || (outcome == status && detail.isEmpty())) {
      status = outcome;
      detail = why;
      finding = name;
    }
  }

  void note(Status outcome, String why) {
    note(outcome, why, "");
  }

  /** Remembers the query of many in which it was last asked. */
  void noteBatch(String query) {
    batch = query;
  }

  /** The script of that query, for a difference that shows only beside other calls. */
  Trial asked(Table table) {
    Trial alone = table.verbatim(probe, mode, sound);
    return batch == null ? alone : alone.withStatement(batch);
  }

  Status status() {
    return status;
  }

  Check check(Table table) {
    Form form = probe.form();
    List<Integer> units =
        sound.isEmpty() && !failing.isEmpty() ? List.of(failing.keySet().iterator().next()) : sound;
    String script =
        Stream.concat(
                mode.commandsAfter(table.start()).stream(),
                Stream.of(table.query(List.of(probe), units)))
            .collect(Collectors.joining(";\n", "", ";"));
    return new Check(
        table.sheet().name(),
        form.subject(),
        form.label(),
        form.family(),
        probe.typeKind().toString(),
        mode.toString(),
        probe.text(),
        script,
        status,
        detail,
        finding);
  }
}
