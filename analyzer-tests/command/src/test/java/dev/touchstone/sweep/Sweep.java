package dev.touchstone.sweep;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Signature;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.eclipse.collections.api.list.MutableList;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Puts each probe to Spark and to Touchstone, with ANSI mode on and off, and counts the verdicts.
 */
@Command(
    name = "sweep",
    mixinStandardHelpOptions = true,
    description = "Compares types, operators and functions with Spark's.")
public final class Sweep implements Callable<Integer> {
  @Parameters(
      paramLabel = "NAME",
      description = "A family, a function or an operator. Default: all.")
  private List<String> names = List.of();

  @Option(
      names = "--engine",
      description = "Who answers for Spark: spark (default) or transcript:FILE.")
  private String engine = "spark-interpreted";

  @Option(
      names = "--script",
      description = "Print the statements instead, to record a transcript from.")
  private boolean printsScript;

  @Option(names = "--run", description = "Compare values too, where Touchstone can compute them.")
  private boolean runs;

  @Option(names = "--show", description = "Differences to show of each kind. Default: 2.")
  private int shown = 2;

  private final Map<String, Tally> families = new TreeMap<>();
  private final Tally total = new Tally();
  private final Map<String, Integer> differences = new TreeMap<>();

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Sweep()).execute(arguments));
  }

  @Override
  public Integer call() {
    try (Engine touchstone = Engines.touchstone()) {
      List<Probe> probes = probes(touchstone);
      if (probes.isEmpty()) {
        System.err.println(
            "No family, function or operator is called " + String.join(" or ", names) + ".");
        return 2;
      }
      if (printsScript) {
        printScript(probes);
        return 0;
      }
      try (Engine spark = Engines.open(engine)) {
        sweep(probes, true, spark, touchstone);
        sweep(probes, false, spark, touchstone);
      }
    }
    printTotals();
    return differences.isEmpty() ? 0 : 1;
  }

  private List<Probe> probes(Engine touchstone) {
    MutableList<Probe> probes =
        PairProbes.all().select(probe -> isWanted(probe.family(), probe.subject()));
    for (Signature signature : FunctionTable.of(Dialect.LATEST).all()) {
      if (!signature.isInternal() && isWanted(signature.family(), signature.name())) {
        probes.addAll(new FunctionProbes(signature, touchstone).all());
      }
    }
    return probes.distinctBy(Probe::sql);
  }

  private boolean isWanted(String family, String subject) {
    return names.isEmpty() || names.contains(family) || names.contains(subject);
  }

  private static String setMode(boolean ansi) {
    return "SET spark.sql.ansi.enabled=" + ansi;
  }

  private static void printScript(List<Probe> probes) {
    for (boolean ansi : List.of(true, false)) {
      System.out.println(setMode(ansi) + ";");
      probes.forEach(probe -> System.out.println(probe.sql() + ";"));
    }
  }

  private void sweep(List<Probe> probes, boolean ansi, Engine spark, Engine touchstone) {
    spark.answer(Request.of("sweep", setMode(ansi)));
    touchstone.answer(Request.of("sweep", setMode(ansi)));
    for (Probe probe : probes) {
      Request request =
          new Request("sweep", probe.sql(), runs && probe.isRepeatable(), probe.isRepeatable());
      Answer theirs = spark.answer(request);
      Answer ours = touchstone.answer(request);
      Tally.Verdict verdict = Tally.Verdict.of(theirs, ours);
      families.computeIfAbsent(probe.family(), unused -> new Tally()).add(verdict);
      total.add(verdict);
      if (verdict == Tally.Verdict.DIFFER
          && differences.merge(kind(probe, theirs, ours), 1, Integer::sum) <= shown) {
        System.out.println((ansi ? "" : setMode(false) + "; ") + probe.sql());
        printDifference("spark", theirs, ours);
        printDifference("ours ", ours, theirs);
      }
    }
  }

  /** Differences of one kind have the same subject and the same two verdicts. */
  private static String kind(Probe probe, Answer theirs, Answer ours) {
    return probe.subject() + ": " + verdict(theirs) + " / " + verdict(ours);
  }

  private static String verdict(Answer answer) {
    return answer instanceof Answer.Rejected rejected ? rejected.error().condition() : "resolved";
  }

  private static void printDifference(String label, Answer answer, Answer other) {
    List<String> shared = AnswerText.of(other).lines().toList();
    AnswerText.of(answer)
        .lines()
        .filter(line -> !shared.contains(line) && !line.contains("+- "))
        .forEach(line -> System.out.println("  " + label + " " + line));
  }

  private void printTotals() {
    differences.forEach((kind, count) -> System.out.println(count + " x " + kind));
    System.out.println(Tally.HEADER);
    families.forEach((family, tally) -> System.out.println(tally.line(family)));
    System.out.println(total.line("all"));
  }
}
