package dev.touchstone.cli;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.fuzz.Campaign;
import dev.touchstone.fuzz.Finding;
import dev.touchstone.fuzz.Shard;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a campaign of random queries, and writes each kind of difference as a small script. */
@Command(
    name = "fuzz",
    description = "Generates queries, compares the answers, and reduces what differs.")
final class FuzzCommand extends Subcommand {
  private static final int PROGRESS_WIDTH = 79;

  @Mixin private final EngineOptions options = new EngineOptions();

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

  @Option(names = "--portable", description = "Only SQL that means the same to most engines.")
  private boolean portable;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "FEATURE",
      description = "Leaves features out: ${COMPLETION-CANDIDATES}.")
  private List<Feature> leftOut = new ArrayList<>();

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
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw usage("--out must be a folder, and " + out + " is a file.");
    }
    Files.createDirectories(out);
    Progress progress = new Progress(terminal, campaign.size());
    Campaign.Summary summary;
    try (progress) {
      summary = campaign.run(options::open, workers, known, progress);
    }
    summary
        .groups()
        .sizes()
        .forEach(
            (finding, size) ->
                terminal.out().println(size + " like " + progress.files.get(finding)));
    ExitStatus status = EngineOptions.conclude(summary.tally(), terminal);
    printRules(summary.rulesFired(), terminal);
    // Random queries nearly always meet something that one side lacks.
    return status == ExitStatus.UNSUPPORTED && summary.tally().agreed() > 0
        ? ExitStatus.OK
        : status;
  }

  private Campaign campaign() throws IOException {
    if (count < 1) {
      throw usage("--count must be at least 1.");
    }
    Profile profile =
        (portable ? Profile.PORTABLE : Profile.SPARK).without(leftOut.toArray(Feature[]::new));
    ScriptGenerator generator = new ScriptGenerator(seed, profile);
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

  private static void printRules(Set<String> fired, Terminal terminal) {
    List<String> idle =
        Analyzer.ruleNames().stream().distinct().filter(rule -> !fired.contains(rule)).toList();
    terminal.out().println("Rules that fired (" + fired.size() + "): " + String.join(", ", fired));
    terminal.out().println("Rules that did not (" + idle.size() + "): " + String.join(", ", idle));
  }

  /** Writes findings as they come, and on a terminal shows a bar. */
  private final class Progress implements Campaign.Listener, AutoCloseable {
    private final Map<Finding, Path> files = new HashMap<>();
    private final Terminal terminal;
    private final @Nullable ProgressBar bar;

    Progress(Terminal terminal, int queries) {
      this.terminal = terminal;
      this.bar =
          terminal.isInteractive()
              ? new ProgressBarBuilder()
                  .setInitialMax(queries)
                  .setStyle(ProgressBarStyle.ASCII)
                  .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), PROGRESS_WIDTH))
                  .build()
              : null;
    }

    @Override
    public void onFinding(Finding finding) throws IOException {
      Path file = finding.writeTo(out, seed);
      files.put(finding, file);
      if (bar != null) {
        terminal.err().print("\r" + " ".repeat(PROGRESS_WIDTH) + "\r");
      }
      terminal.out().println(terminal.palette().bold("-- " + file));
      terminal.out().println(terminal.palette().plain("-- " + finding.difference().cause()));
      terminal
          .out()
          .println(terminal.palette().plain(finding.difference().trial().statement()) + "\n");
      terminal.flush();
    }

    @Override
    public void onQueriesDone(int done) {
      if (bar != null) {
        bar.stepBy(done).setExtraMessage(files.size() + " found");
      }
    }

    @Override
    public void close() {
      if (bar != null) {
        bar.close();
      }
    }
  }
}
