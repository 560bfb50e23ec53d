package dev.touchstone.project.check;

import static dev.touchstone.error.Condition.LIKELY_MISSPELT_COLUMN;

import dev.touchstone.error.Fault;
import dev.touchstone.error.NearNames;
import dev.touchstone.error.Quote;
import dev.touchstone.project.OpenRead;
import dev.touchstone.project.Project;
import dev.touchstone.project.Spellings;
import dev.touchstone.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;
import org.eclipse.collections.api.factory.Lists;

/**
 * Checks the spelling of the columns that cannot be looked up, since their table is not known. A
 * name is suspect if no table has it, its file spells it once, and it is a slip away from a column
 * that the project spells more often.
 */
final class LikelyTypos {
  /** Takes the faults of one statement. */
  @FunctionalInterface
  interface Place {
    void report(List<Fault> faults) throws IOException;
  }

  private record Read(Place place, OpenRead name) {}

  private static final int SHORT_WORD = 4;

  /**
   * Each further use of a name speaks for it as much as this many of the other speak against it.
   */
  private static final int WEIGHT = 10;

  private static final Pattern WORD = Pattern.compile("\\w++");

  /** By file and name, the first read. */
  private final Map<Path, Map<String, Read>> reads = new LinkedHashMap<>();

  void note(Path file, List<OpenRead> names, Place place) {
    Map<String, Read> ofFile = reads.computeIfAbsent(file, unused -> new LinkedHashMap<>());
    names.forEach(
        read -> ofFile.putIfAbsent(read.name().toLowerCase(Locale.ROOT), new Read(place, read)));
  }

  /** Gives each place its faults, in the order of the reads. */
  void report(Project project) throws IOException {
    Set<String> declared = reads.isEmpty() ? Set.of() : project.columnNames();
    Map<String, List<String>> suspects = suspects(declared);
    if (suspects.isEmpty()) {
      return;
    }
    Set<String> words = new HashSet<>(suspects.keySet());
    suspects.values().forEach(words::addAll);
    MutableBag<String> uses = Bags.mutable.empty();
    for (SourceFile file : project.files()) {
      MutableBag<String> inFile = count(words, file);
      uses.addAllIterable(inFile);
      reads
          .getOrDefault(file.path(), new HashMap<>())
          .keySet()
          .removeIf(name -> !suspects.containsKey(name) || inFile.occurrencesOf(name) != 1);
    }
    Map<Place, List<Fault>> typos = new LinkedHashMap<>();
    for (Map<String, Read> ofFile : reads.values()) {
      ofFile.forEach(
          (name, first) -> {
            String meant =
                Collections.max(
                    suspects.getOrDefault(name, List.of(name)),
                    Comparator.comparingInt(uses::occurrencesOf));
            // A name that is only read may itself be the typo, unless it is read twice.
            if (uses.occurrencesOf(meant)
                > WEIGHT * (uses.occurrencesOf(name) - 1) + (declared.contains(meant) ? 0 : 1)) {
              typos
                  .computeIfAbsent(first.place(), unused -> new ArrayList<>())
                  .add(fault(first.name(), meant));
            }
          });
    }
    for (Map.Entry<Place, List<Fault>> found : typos.entrySet()) {
      found.getKey().report(found.getValue());
    }
  }

  private static Fault fault(OpenRead read, String meant) {
    return Fault.check(LIKELY_MISSPELT_COLUMN, read.origin(), Quote.id(read.name()))
        .suggesting(Lists.immutable.of(meant));
  }

  /** For each name that no table has, the columns that it may be meant for. */
  private Map<String, List<String>> suspects(Set<String> declared) {
    Set<String> read =
        reads.values().stream()
            .flatMap(names -> names.keySet().stream())
            .collect(Collectors.toSet());
    Spellings columns = new Spellings();
    declared.forEach(columns::add);
    read.forEach(columns::add);
    read.removeAll(declared);
    Map<String, List<String>> suspects = new HashMap<>();
    for (String name : read) {
      List<String> near =
          columns.neighbours(name).stream().filter(other -> isTypo(name, other)).toList();
      if (!near.isEmpty()) {
        suspects.put(name, near);
      }
    }
    return suspects;
  }

  /**
   * One letter is wrong or two are swapped, or up to two are missing or added, all in one word of
   * the name. Short words that differ in a letter are more often abbreviations.
   */
  private static boolean isTypo(String name, String other) {
    if (!Spellings.isSlip(name, other)) {
      return false;
    }
    List<String> words = List.of(name.split("_", -1));
    List<String> others = List.of(other.split("_", -1));
    if (words.size() != others.size()) {
      return false;
    }
    int[] differing =
        IntStream.range(0, words.size()).filter(i -> !words.get(i).equals(others.get(i))).toArray();
    int length = words.get(differing[0]).length();
    int added = Math.abs(name.length() - other.length());
    return differing.length == 1
        && NearNames.distance(name, other) == Math.max(1, added)
        && (added > 0 || length > SHORT_WORD);
  }

  /** Comments, strings and Python count, since a name that they spell too is meant. */
  private static MutableBag<String> count(Set<String> words, SourceFile file) throws IOException {
    MutableBag<String> found = Bags.mutable.empty();
    file.text()
        .forEachLine(
            line ->
                WORD.matcher(line)
                    .results()
                    .map(word -> word.group().toLowerCase(Locale.ROOT))
                    .filter(words::contains)
                    .forEach(found::add));
    return found;
  }
}
