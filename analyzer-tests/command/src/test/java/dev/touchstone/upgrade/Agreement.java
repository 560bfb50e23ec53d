package dev.touchstone.upgrade;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.error.Fault;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.TranscriptReader;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Holds {@link Upgrade} against recorded answers. The arguments are a folder of Spark 3.5's
 * transcripts, one of 4.3's with the same files, and the engine that runs the rewrites.
 */
public final class Agreement {
  private final Map<String, int[]> shares = new TreeMap<>();
  private final Engine engine;

  private Agreement(Engine engine) {
    this.engine = engine;
  }

  public static void main(String[] arguments) throws IOException {
    Path old = Path.of(arguments[0]);
    try (Engine engine = Engines.open(arguments[2]);
        Stream<Path> files = Files.walk(old)) {
      Agreement agreement = new Agreement(engine);
      for (Path file : files.filter(path -> path.toString().endsWith(".jsonl")).sorted().toList()) {
        agreement.replay(file, Path.of(arguments[1]).resolve(old.relativize(file)));
      }
      agreement.shares.forEach(
          (name, share) ->
              System.out.printf(
                  "%s: %d of %d, %.1f%%%n", name, share[0], share[1], 100.0 * share[0] / share[1]));
    }
  }

  private void replay(Path oldFile, Path newFile) throws IOException {
    Map<String, Deque<Answer>> later = new HashMap<>();
    for (Exchange exchange : TranscriptReader.readAll(newFile)) {
      later
          .computeIfAbsent(exchange.request().sql(), sql -> new ArrayDeque<>())
          .add(exchange.answer());
    }
    Session before = Session.empty(SparkVersion.V3_5);
    Session after = Session.empty();
    for (Exchange exchange : TranscriptReader.readAll(oldFile)) {
      String sql = exchange.request().sql();
      Outcome old = before.analyze(sql);
      Outcome now = after.analyze(sql);
      Answer recorded = later.getOrDefault(sql, new ArrayDeque<>()).poll();
      if (exchange.answer() instanceof Answer.Resolved was && recorded != null) {
        List<Fault> changes =
            Upgrade.of(sql, before, after).stream()
                .filter(change -> !change.isUnsupported())
                .toList();
        judge(oldFile, sql, was, recorded, changes);
      } else if (recorded instanceof Answer.Accepted) {
        engine.answer(Request.of(oldFile.toString(), sql));
      }
      before = old.next();
      after = now.next();
    }
  }

  private void judge(Path file, String sql, Answer.Resolved was, Answer now, List<Fault> changes) {
    boolean flagged = !changes.isEmpty();
    boolean differs =
        !(now instanceof Answer.Resolved query && query.schema().equals(was.schema()));
    boolean hadRows = was.evaluation() instanceof Evaluation.Rows;
    boolean fails = hadRows && now instanceof Answer.Resolved && now.failure().isPresent();
    if (differs) {
      count("Flagged, where verdict or schema differs", flagged, sql);
    }
    if (fails) {
      count(
          file.getParent().endsWith("values")
              ? "Flagged, where it newly fails (values)"
              : "Flagged, where it newly fails (others)",
          flagged,
          sql);
    }
    if (flagged && hadRows) {
      boolean isTrue = differs || fails || !rows(was).equals(rows(now));
      count(
          "True on the recorded rows, where flagged", isTrue, sql + " " + changes.get(0).message());
      String rewrite = changes.get(0).parameters().getOrDefault("rewrite", "");
      if (!rewrite.isEmpty()) {
        Answer again = engine.answer(new Request(file.toString(), rewrite, true, false));
        count(
            "Rewrites that give the old rows",
            rows(was).equals(rows(again)),
            rewrite + " " + rows(was) + rows(again));
      }
    }
  }

  private static List<String> rows(Answer answer) {
    return answer instanceof Answer.Resolved query
            && query.evaluation() instanceof Evaluation.Rows rows
        ? rows.rows().stream().map(Object::toString).sorted().toList()
        : List.of(AnswerText.of(answer));
  }

  private void count(String name, boolean holds, String example) {
    int[] share = shares.computeIfAbsent(name, unused -> new int[2]);
    share[1]++;
    if (holds) {
      share[0]++;
    } else {
      System.out.println("Not " + name + ": " + example.replaceAll("\\s+", " "));
    }
  }
}
