package dev.touchstone.cli.kit;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.fuzz.Campaign;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.Profile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs a campaign of random queries, and writes each kind of difference as a small script. */
@Command(
    name = "fuzz",
    description = "Generates queries, compares the answers, and reduces what differs.")
public final class FuzzCommand extends Subcommand {
  private static final int DEFAULT_COUNT = 1000;
  private static final int ENDLESS = 1_000_000_000;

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
      description = "How many queries. Default: 1000, or with --for as many as there is time for.")
  private @Nullable Integer count;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where findings go. Default: ${DEFAULT-VALUE}.")
  private Path out = Path.of("findings");

  @Mixin private final CampaignOptions limits = new CampaignOptions();

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    Instant deadline = limits.deadline(this);
    Campaign campaign = campaign();
    KnownDifferences known = options.known();
    int workers =
        limits.jobs(options.scalesOut() ? Runtime.getRuntime().availableProcessors() : 1, this);
    prepareFolder();
    FuzzProgress progress = new FuzzProgress(terminal, campaign, out, limits);
    Campaign.Summary summary;
    try (progress) {
      summary = campaign.runOn(options::open, workers, deadline, known, progress);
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
    if (count != null && count < 1) {
      throw usage("--count must be at least 1.");
    }
    List<String> prelude = options.prelude(StandardCharsets.UTF_8);
    Profile profile = features.profile(options.version(), this);
    // The user's settings hold for every script.
    profile = options.hasSettings() ? profile.without(Feature.MODES) : profile;
    GeneratedCatalog own = GeneratedCatalog.of(prelude, options.version());
    ScriptGenerator generator =
        own.relations().isEmpty()
            ? new ScriptGenerator(seed, profile)
            : new ScriptGenerator(seed, profile.without(Feature.QUALIFIED_TABLES), own);
    int queries = Objects.requireNonNullElse(count, limits.isTimed() ? ENDLESS : DEFAULT_COUNT);
    return new Campaign(generator, queries, limits.shard(this), options.levels(), prelude);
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
