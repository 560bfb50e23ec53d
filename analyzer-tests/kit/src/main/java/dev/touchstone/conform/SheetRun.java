package dev.touchstone.conform;

import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Shown;
import dev.touchstone.compare.Trial;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.plan.Sheet;
import dev.touchstone.conform.result.Check;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Status;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads one sheet into the engine, and runs its probes in each mode that may matter to them. */
final class SheetRun {
  /** Bounds the search for the rows that an engine will not take. */
  private static final int MOST_INSERTS = 150;

  /** Of the variants with constants, so many are run in the modes beyond their first. */
  private static final int VARIANTS_IN_EVERY_MODE = 2;

  private final Conformance run;
  private final Bench bench;
  private final Sheet sheet;
  private final Discoveries discoveries;
  private final Troubles troubles;
  private final List<Check> checks = new ArrayList<>();
  private final Map<Discoveries.Suspect, Table> suspects = new LinkedHashMap<>();
  private int insertsLeft;
  private String refusal = "";

  SheetRun(Conformance run, Bench bench, Sheet sheet, Discoveries discoveries, Troubles troubles) {
    this.run = run;
    this.bench = bench;
    this.sheet = sheet;
    this.discoveries = discoveries;
    this.troubles = troubles;
  }

  /** The checks. The table's set-up and each new finding go to the listeners. */
  List<Check> run(
      List<Probe> probes,
      Consumer<List<String>> onSetUp,
      BiConsumer<Discovery, Difference> onFinding) {
    Table table = load(sheet.rows());
    Forecast forecast = new Forecast(table, run.version());
    String scan = "SELECT * FROM t";
    Answer read =
        refusal.isEmpty()
            ? bench.engine(scan)
            : new Answer.Unsupported("a table that it does not take: " + refusal);
    String fallback = Batching.fallbackOf(read);
    if (fallback != null || read instanceof Answer.Unsupported) {
      giveUp(
          probes,
          table,
          forecast,
          fallback == null ? Status.SKIPPED : Status.FELL_BACK,
          fallback == null ? "engine: " + Outputs.lack(read).orElseThrow() : fallback);
    } else {
      // A value that does not come back as it went in would make every function differ.
      List<Sheet.Row> intact = intact(table, forecast.answer(scan), read);
      if (intact.size() == table.rows().size() && Outputs.rowsOf(read) != null) {
        examine(probes, table, forecast);
      } else {
        examine(probes.stream().filter(Probe::isScan).toList(), table, forecast);
        List<Probe> others = probes.stream().filter(probe -> !probe.isScan()).toList();
        if (intact.isEmpty()) {
          giveUp(
              others,
              table,
              forecast,
              Status.SKIPPED,
              "engine: values that it does not read back as they were written");
        } else {
          Table rest = load(intact);
          examine(others, rest, new Forecast(rest, run.version()));
        }
      }
    }
    onSetUp.accept(table.setUp());
    suspects.forEach(
        (suspect, from) -> {
          Optional<Difference> reduced = discoveries.reduce(suspect, from, bench.comparison());
          onFinding.accept(
              discoveries.describe(suspect, reduced), reduced.orElse(suspect.difference()));
        });
    return checks;
  }

  private Table load(List<Sheet.Row> rows) {
    bench.startAgain(run.prelude());
    insertsLeft = MOST_INSERTS;
    Optional<String> unmade = bench.apply(sheet.create(sheet.keys()));
    List<Sheet.Row> taken = unmade.isEmpty() ? insert(rows) : List.of();
    refusal = unmade.orElse(taken.isEmpty() ? refusal : "");
    List<String> setUp =
        refusal.isEmpty()
            ? bench.commands()
            : Stream.concat(
                    run.prelude().stream(),
                    Stream.of(sheet.create(sheet.keys()), sheet.insert(sheet.keys(), rows)))
                .toList();
    return new Table(
        sheet, refusal.isEmpty() ? taken : rows, run.prelude(), setUp, run.firstMode());
  }

  /** The rows that the engine takes. */
  private List<Sheet.Row> insert(List<Sheet.Row> rows) {
    Optional<String> refused =
        insertsLeft-- > 0 ? bench.apply(sheet.insert(sheet.keys(), rows)) : Optional.of(refusal);
    refused.ifPresent(why -> refusal = why);
    if (refused.isEmpty()) {
      return rows;
    }
    return rows.size() < 2 || insertsLeft <= 0
        ? List.of()
        : Batching.halves(rows).stream().flatMap(half -> insert(half).stream()).toList();
  }

  private List<Sheet.Row> intact(Table table, Answer expected, Answer actual) {
    Map<String, List<@Nullable String>> written = byId(expected);
    Map<String, List<@Nullable String>> read = byId(actual);
    Trial trial = new Trial(List.of(), "SELECT * FROM t");
    return table.rows().stream()
        .filter(
            row -> {
              List<@Nullable String> before = written.get(String.valueOf(row.id()));
              List<@Nullable String> after = read.get(String.valueOf(row.id()));
              // Where the reference cannot write the values, there is nothing to hold against them.
              return after != null
                  && (before == null
                      || before.equals(after)
                      || !(bench
                              .comparison()
                              .judge(
                                  trial,
                                  Outputs.with(expected, List.of(before)),
                                  Outputs.with(expected, List.of(after)))
                          instanceof Difference));
            })
        .toList();
  }

  private static Map<String, List<@Nullable String>> byId(Answer answer) {
    Map<String, List<@Nullable String>> rows = new HashMap<>();
    for (List<@Nullable String> row :
        Objects.requireNonNullElse(Outputs.rowsOf(answer), List.<List<@Nullable String>>of())) {
      rows.put(row.isEmpty() ? "" : String.valueOf(row.get(0)), row);
    }
    return rows;
  }

  private void giveUp(
      List<Probe> probes, Table table, Forecast forecast, Status status, String why) {
    for (Probe probe : probes) {
      for (Task task : tasksOf(probe, forecast)) {
        task.note(status, Shown.line(why, run.prelude()));
        checks.add(task.check(table));
      }
    }
  }

  private void examine(List<Probe> probes, Table table, Forecast forecast) {
    Examination examination = new Examination(bench, table, discoveries);
    Map<Mode, List<Task>> byMode =
        probes.stream()
            .flatMap(probe -> tasksOf(probe, forecast).stream())
            .collect(Collectors.groupingBy(task -> task.mode, TreeMap::new, Collectors.toList()));
    byMode.forEach(
        (mode, forecasts) -> {
          List<Task> tasks = forecasts;
          if (bench.enter(mode)) {
            tasks = forecasts.stream().map(task -> withValues(task, table)).toList();
            new Batching(bench, table, examination, troubles).run(tasks);
          } else {
            tasks.forEach(task -> task.note(Status.SKIPPED, "engine: the settings of this mode"));
          }
          tasks.forEach(task -> checks.add(task.check(table)));
        });
    examination.joints().forEach(task -> checks.add(task.check(table)));
    examination.suspects().forEach(suspect -> suspects.put(suspect, table));
  }

  /**
   * Where Touchstone has no values, the judge's stand in: over all units, or else over the ordinary
   * ones.
   */
  private Task withValues(Task task, Table table) {
    if (task.hasValues()
        || !bench.hasJudge()
        || !task.probe.form().isCertain()
        || !(bench.enginePlan(table.query(List.of(task.probe), task.sound))
                instanceof Answer.Resolved planned
            && planned.fallback() == null)) {
      return task;
    }
    for (List<Integer> units :
        Stream.of(task.sound, task.sound.stream().limit(Domain.ORDINARY).toList())
            .distinct()
            .toList()) {
      Answer answer =
          Outputs.of(bench.judge(table.query(List.of(task.probe), units)), task.probe, 0);
      if (Outputs.rowsOf(answer) != null) {
        return new Task(task.probe, task.mode, (Answer.Resolved) answer, units, Map.of());
      }
    }
    return task;
  }

  /**
   * A probe on which no row fails runs in ANSI mode. One with failing rows runs in legacy mode,
   * where one query shows them all. The first few of a form run in both, and in the other zones.
   */
  private List<Task> tasksOf(Probe probe, Forecast forecast) {
    Function<Mode, Optional<Task>> in =
        mode -> run.aim().admits(mode) ? forecast.task(probe, mode) : Optional.empty();
    Optional<Task> ansi = in.apply(Mode.ANSI);
    boolean fails = ansi.map(task -> !task.failing.isEmpty()).orElse(true);
    boolean isLeading = probe.variant() < VARIANTS_IN_EVERY_MODE;
    Optional<Task> legacy =
        fails || (probe.variant() == 0 && !probe.isQuery())
            ? in.apply(Mode.LEGACY)
            : Optional.empty();
    List<Task> tasks = new ArrayList<>();
    // What fails in both modes is asked once.
    boolean failsInBoth = legacy.map(task -> !task.failing.isEmpty()).orElse(true);
    ansi.filter(task -> !fails || isLeading || failsInBoth).ifPresent(tasks::add);
    legacy
        .filter(task -> !failsInBoth || ansi.isEmpty() || probe.variant() == 0)
        .ifPresent(tasks::add);
    if (probe.isZoned()) {
      in.apply(Mode.LOS_ANGELES).ifPresent(tasks::add);
      if (isLeading) {
        in.apply(Mode.KATHMANDU).ifPresent(tasks::add);
      }
    }
    return tasks;
  }
}
