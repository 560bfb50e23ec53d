package dev.touchstone.conform;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.plan.Sheet;
import dev.touchstone.evaluate.Database;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Responder;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Touchstone's answers over one table, unit by unit, so that a row which fails is known before an
 * engine meets it.
 */
final class Forecast {
  /** Longer values would only make engines run out of memory. */
  private static final int LONGEST_CELL = 20_000;

  private final Table table;
  private final Database whole = new Database();
  private final Map<Integer, Database> byUnit = new HashMap<>();
  private final Map<Mode, Session> sessions = new EnumMap<>(Mode.class);
  private final Session empty;
  private final Session loaded;

  Forecast(Table table, SparkVersion version) {
    this.table = table;
    this.empty = apply(Session.empty(version), table.prelude(), whole);
    this.loaded =
        apply(empty, table.setUp().subList(table.prelude().size(), table.setUp().size()), whole);
  }

  private static Session apply(Session start, List<String> commands, Database database) {
    Session session = start;
    for (String command : commands) {
      Outcome outcome = session.analyze(command);
      database.record(outcome);
      session = outcome.next();
    }
    return session;
  }

  private Outcome analyze(String query, Mode mode) {
    return sessions
        .computeIfAbsent(mode, unused -> apply(loaded, mode.commandsAfter(table.start()), whole))
        .analyze(query);
  }

  /** Empty if the probe does not resolve in the mode. */
  Optional<Task> task(Probe probe, Mode mode) {
    List<Integer> units = probe.isQuery() ? Table.WHOLE : table.units();
    if (!(analyze(table.query(List.of(probe), units), mode) instanceof Outcome.Resolved query)) {
      return Optional.empty();
    }
    Answer.Resolved bare = (Answer.Resolved) Outputs.of(Responder.answerOf(query, false), probe, 0);
    Task unknown = new Task(probe, mode, bare, units, Map.of());
    if (!probe.form().isCertain()) {
      return Optional.of(unknown);
    }
    Evaluation all = Responder.evaluationOf(whole.run(query), loaded);
    if (isSound(all)) {
      return Optional.of(
          new Task(probe, mode, new Answer.Resolved(bare.schema(), null, all), units, Map.of()));
    }
    List<Integer> sound = new ArrayList<>();
    List<List<@Nullable String>> rows = new ArrayList<>();
    Map<Integer, Answer> failing = new LinkedHashMap<>();
    for (int unit : units) {
      Evaluation one =
          probe.isQuery() ? all : Responder.evaluationOf(databaseOf(unit).run(query), loaded);
      if (one instanceof Evaluation.Rows some && isSound(some)) {
        sound.add(unit);
        rows.addAll(some.rows());
      } else if (one instanceof Evaluation.Failed) {
        failing.put(unit, new Answer.Resolved(bare.schema(), null, one));
      }
    }
    // What fails on every value but NULL may as well fail before any row is read.
    if (!failing.isEmpty() && rows.stream().allMatch(row -> row.get(row.size() - 1) == null)) {
      sound.clear();
      rows.clear();
    }
    // A function that is not evaluated still gives NULL for NULL.
    boolean isKnown =
        sound.size() + failing.size() == units.size()
            || !failing.isEmpty()
            || rows.stream().anyMatch(row -> row.get(row.size() - 1) != null);
    return Optional.of(
        isKnown
            ? new Task(
                probe,
                mode,
                new Answer.Resolved(bare.schema(), null, new Evaluation.Rows(rows)),
                sound,
                failing)
            : unknown);
  }

  private static boolean isSound(Evaluation evaluation) {
    return evaluation instanceof Evaluation.Rows rows
        && rows.rows().stream()
            .allMatch(
                row ->
                    row.stream().allMatch(cell -> cell == null || cell.length() <= LONGEST_CELL));
  }

  private Database databaseOf(int unit) {
    return byUnit.computeIfAbsent(
        unit,
        unused -> {
          Database database = new Database();
          Sheet sheet = table.sheet();
          apply(
              empty,
              List.of(
                  sheet.create(sheet.keys()),
                  sheet.insert(sheet.keys(), table.rowsOf(List.of(unit)))),
              database);
          return database;
        });
  }

  /** The answer to any query, in the first mode. */
  Answer answer(String sql) {
    Outcome outcome = loaded.analyze(sql);
    Answer answer = Responder.answerOf(outcome, false);
    return outcome instanceof Outcome.Resolved query && answer instanceof Answer.Resolved resolved
        ? new Answer.Resolved(
            resolved.schema(), null, Responder.evaluationOf(whole.run(query), loaded))
        : answer;
  }
}
