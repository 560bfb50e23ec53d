package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.compare.Export;
import dev.touchstone.fuzz.Shard;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How a long run is divided and bounded, and the forms of its findings. */
final class CampaignOptions {
  private static final Pattern SPAN = Pattern.compile("(?i)(\\d{1,6}h)?(\\d{1,6}m)?(\\d{1,6}s)?");

  @Option(names = "--shard", paramLabel = "I/N", description = "Runs part I of N, counting from 1.")
  private String shard = "1/1";

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Engines at work at once. Default: one a core; but for Spark one or two, and for exec: and connect: one.")
  private @Nullable Integer jobs;

  @Option(
      names = "--for",
      paramLabel = "TIME",
      description = "Begins no more work after this long, such as 90s, 10m or 1h30m.")
  private @Nullable String span;

  @Option(
      names = "--export",
      split = ",",
      paramLabel = "FORM",
      description =
          "Also writes each finding as slt (sqllogictest) or golden (Spark's golden files).")
  private List<Export> exports = new ArrayList<>();

  Shard shard(Subcommand command) {
    try {
      return Shard.parse(shard);
    } catch (IllegalArgumentException e) {
      throw command.usage("--shard " + shard + ": " + e.getMessage() + ".");
    }
  }

  int jobs(int fallback, Subcommand command) {
    if (jobs != null && jobs < 1) {
      throw command.usage("--jobs must be at least 1.");
    }
    return Objects.requireNonNullElse(jobs, fallback);
  }

  boolean isTimed() {
    return span != null;
  }

  /** The time counts from this call. */
  Instant deadline(Subcommand command) {
    if (span == null) {
      return Instant.MAX;
    }
    if (span.isEmpty() || !SPAN.matcher(span).matches()) {
      throw command.usage("--for " + span + ": write a time such as 90s, 10m or 1h30m.");
    }
    return Instant.now().plus(Duration.parse("PT" + span));
  }

  List<Export> exports() {
    return exports;
  }
}
