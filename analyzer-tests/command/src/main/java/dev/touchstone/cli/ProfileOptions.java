package dev.touchstone.cli;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** What generated queries may use. */
final class ProfileOptions {
  @Option(names = "--portable", description = "Only SQL that DuckDB and SQLite read as Spark does.")
  private boolean portable;

  @Option(
      names = "--without",
      split = ",",
      paramLabel = "FEATURE",
      description = "Leaves out features, and those that need them: ${COMPLETION-CANDIDATES}.")
  private List<Feature> leftOut = new ArrayList<>();

  Profile profile() {
    return (portable ? Profile.PORTABLE : Profile.SPARK).without(leftOut.toArray(Feature[]::new));
  }
}
