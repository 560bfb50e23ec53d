package dev.touchstone.project.source;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The order in which files count: by name, and numbers by their value, so V2 is before V10. */
public final class FileOrder {
  /** A version such as 1_2 or 1.2 is one part, so that V1__a is before V1_2__b. */
  private static final Pattern PART = Pattern.compile("(?s)\\d++(?:[._]\\d++)*+|.");

  private static final Pattern MIGRATION = Pattern.compile("[Vv]?\\d");

  private FileOrder() {}

  /** The entries of one folder, in order. */
  static List<Path> sorted(List<Path> entries) {
    Map<Path, String[]> parts = new HashMap<>();
    for (Path entry : entries) {
      parts.put(
          entry,
          PART.matcher(name(entry)).results().map(MatchResult::group).toArray(String[]::new));
    }
    Comparator<String[]> byParts = (a, b) -> Arrays.compare(a, b, FileOrder::compareParts);
    return entries.stream().sorted().sorted(Comparator.comparing(parts::get, byParts)).toList();
  }

  /** The paths as they were named, but migrations in their order, which a shell's is not. */
  static List<Path> ofNamed(List<Path> paths) {
    Map<Path, List<Path>> bySeries = new LinkedHashMap<>();
    paths.forEach(
        path -> bySeries.computeIfAbsent(seriesOf(path), unused -> new ArrayList<>()).add(path));
    return bySeries.values().stream().flatMap(series -> sorted(series).stream()).toList();
  }

  /**
   * The same for the migrations of one folder, whose names begin with a number or with V and one.
   * Any other file is a series of its own.
   */
  public static Path seriesOf(Path file) {
    Path whole = file.toAbsolutePath().normalize();
    return MIGRATION.matcher(name(file)).lookingAt() ? whole.resolveSibling(".") : whole;
  }

  private static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  private static int compareParts(String a, String b) {
    return isNumber(a) && isNumber(b) ? Arrays.compare(numbers(a), numbers(b)) : a.compareTo(b);
  }

  private static boolean isNumber(String part) {
    return part.charAt(0) >= '0' && part.charAt(0) <= '9';
  }

  private static BigInteger[] numbers(String version) {
    return Arrays.stream(version.replace('_', '.').split("\\.", -1))
        .map(BigInteger::new)
        .toArray(BigInteger[]::new);
  }
}
