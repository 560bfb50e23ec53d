package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.generate.model.Aim;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** What generated queries keep to, and what they leave out. */
final class AimOptions {
  @Option(
      names = "--only",
      split = ",",
      paramLabel = "NAME",
      description =
          "Keeps to these functions, families, types, features or modes, such as substring,decimal,ansi.")
  private List<String> only = new ArrayList<>();

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "NAME",
      description =
          "Leaves these out, and the features that need them. The features: ${COMPLETION-CANDIDATES}.",
      completionCandidates = Features.class)
  private List<String> without = new ArrayList<>();

  /** The names of the features. */
  static final class Features implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Stream.of(Feature.values())
          .map(feature -> feature.name().toLowerCase(Locale.ROOT))
          .iterator();
    }
  }

  Aim aim(SparkVersion version, Subcommand command) {
    Aim aim = new Aim(Set.copyOf(only), Set.copyOf(without));
    List<String> unknown = aim.equals(Aim.EVERYTHING) ? List.of() : aim.unknownNames(version);
    if (!unknown.isEmpty()) {
      throw command.usage(
          "--only and --without take the functions of Spark "
              + version
              + ", families, types, features and modes, and "
              + String.join(", ", unknown)
              + " is none of those.");
    }
    return aim;
  }
}
