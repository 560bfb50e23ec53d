package dev.touchstone.cli;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.fuzz.Campaign;
import dev.touchstone.fuzz.Shard;
import dev.touchstone.generate.ScriptGenerator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a campaign of random queries, and writes each kind of difference as a small script. */
@Command(
    name = "fuzz",
    description = "Generates queries, compares the answers, and reduces what differs.")
final class FuzzCommand extends Subcommand {

  @Mixin private final EngineOptions options = new EngineOptions();
  @Mixin private final ProfileOptions features = new ProfileOptions();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the queries. Default: ${DEFAULT-VALUE}.")
  private long seed = 1;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many queries. Default: ${DEFAULT-VALUE}.")
  private int count = 1000;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where findings go. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("findings");

  @Option(names = "--shard", paramLabel = "I/N", description = "Runs part I of N, counting from 1.")
  private String shard = "1/1";

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Engines at work at once. Default: one for Spark and exec:, else one a core.")
  private @Nullable Integer jobs;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    Campaign campaign = campaign();
    KnownDifferences known = options.known();
    int workers = workers();
    prepareFolder();
    FuzzProgress progress = new FuzzProgress(terminal, campaign, out);
    Campaign.Summary summary;
    try (progress) {
      summary = campaign.runOn(options::open, workers, known, progress);
    }
    summary
        .groups()
        .sizes()
        .forEach(
            (finding, size) -> terminal.out().println(size + " like " + progress.fileOf(finding)));
    ExitStatus status = EngineOptions.conclude(summary.tally(), terminal);
    printRules(summary.rulesFired(), terminal);
    // Random queries nearly always meet something that one side lacks.
    return status == ExitStatus.UNSUPPORTED && summary.tally().compared() > 0
        ? ExitStatus.OK
        : status;
  }

  private Campaign campaign() throws IOException {
    if (count < 1) {
      throw usage("--count must be at least 1.");
    }
    ScriptGenerator generator = new ScriptGenerator(seed, features.profile().on(options.version()));
    List<String> prelude = options.prelude(StandardCharsets.UTF_8);
    try {
      return new Campaign(generator, count, Shard.parse(shard), options.levels(), prelude);
    } catch (IllegalArgumentException e) {
      throw usage("--shard " + shard + ": " + e.getMessage() + ".");
    }
  }

  private int workers() {
    if (jobs == null) {
      return options.scalesOut() ? Runtime.getRuntime().availableProcessors() : 1;
    }
    if (jobs < 1) {
      throw usage("--jobs must be at least 1.");
    }
    return jobs;
  }

  /** Fails now, and not at the first finding, which may be hours away. */
  private void prepareFolder() {
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw usage("--out must be a folder, and " + out + " is a file.");
    }
    try {
      Files.delete(Files.createTempFile(Files.createDirectories(out), "touchstone", ".tmp"));
    } catch (IOException e) {
      throw usage("--out must be a folder that can be written to, and " + out + " is not.");
    }
  }

  private static void printRules(Set<String> fired, Terminal terminal) {
    List<String> idle =
        Analyzer.ruleNames().stream().distinct().filter(rule -> !fired.contains(rule)).toList();
    terminal.out().println("Rules that fired (" + fired.size() + "): " + String.join(", ", fired));
    terminal.out().println("Rules that did not (" + idle.size() + "): " + String.join(", ", idle));
  }
}
