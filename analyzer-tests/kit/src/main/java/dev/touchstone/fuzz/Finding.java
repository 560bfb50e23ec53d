package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;

/**
 * A reduced difference that stands for a group of them.
 *
 * @param query the number, in the campaign, of the query that first showed it
 */
public record Finding(long query, Difference difference) {
  private static final int LONGEST_NAME = 60;

  /** Writes the script into the folder. A file that is there already is never replaced. */
  public Path writeTo(Path folder, long seed) throws IOException {
    String cause = difference.cause().toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "-");
    String name =
        "seed"
            + seed
            + "-query"
            + query
            + "-"
            + cause.substring(0, Math.min(cause.length(), LONGEST_NAME));
    return FindingFiles.write(folder, name, ".sql", difference.script());
  }
}
