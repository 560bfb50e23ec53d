package dev.touchstone.compare;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** Counts the results of a run, for its summary. */
public final class Tally {
  private static final int MOST_REASONS = 8;

  private final KnownDifferences known;
  private final MutableBag<Level> agreedOn = Bags.mutable.empty();
  private final MutableBag<String> skipped = Bags.mutable.empty();
  private final MutableBag<KnownDifferences.Entry> explained = Bags.mutable.empty();
  private int agreed;
  private int unexplained;

  public Tally(KnownDifferences known) {
    this.known = known;
  }

  /** Counts the judgement, and gives the gravest of its differences that is not known. */
  public Optional<Difference> add(Judgement judgement) {
    if (judgement instanceof Judgement.Agreed agreement) {
      agreed++;
      agreedOn.addAll(agreement.compared());
    } else if (judgement instanceof Judgement.Skipped skip) {
      skipped.add(skip.reason());
    } else if (judgement instanceof Difference difference) {
      Optional<KnownDifferences.Entry> entry = known.explain(difference);
      if (entry.isEmpty()) {
        unexplained++;
        return known.unexplained(difference);
      }
      explained.add(entry.get());
    }
    return Optional.empty();
  }

  /** Counts a difference that belongs with an unexplained one. */
  public void addUnexplained() {
    unexplained++;
  }

  public int agreed() {
    return agreed;
  }

  /** How many statements agree or differ. */
  public int compared() {
    return agreed() + unexplained + explained.size();
  }

  public int skipped() {
    return skipped.size();
  }

  /** How many differences no known entry explains. */
  public int unexplained() {
    return unexplained;
  }

  /** The counts, the commonest reasons for skipping, and the known entries, met or stale. */
  public List<String> summary() {
    List<String> lines = new ArrayList<>();
    int total = compared() + skipped();
    lines.add(
        "%s statements: %s agree, %s differ, %s differ as known, %s skipped."
            .formatted(total, agreed, unexplained, explained.size(), skipped()));
    lines.add(
        Stream.of(Level.values())
            .map(
                level ->
                    level.name().toLowerCase(Locale.ROOT) + " " + agreedOn.occurrencesOf(level))
            .collect(Collectors.joining(", ", "Agreed on: ", ".")));
    skipped.toSet().stream()
        .sorted(
            Comparator.comparing(skipped::occurrencesOf).reversed().thenComparing(Object::toString))
        .limit(MOST_REASONS)
        .forEach(reason -> lines.add("Skipped " + skipped.occurrencesOf(reason) + ": " + reason));
    explained.toSet().stream()
        .sorted(Comparator.comparing(KnownDifferences.Entry::reason))
        .forEach(
            entry -> lines.add("Known " + explained.occurrencesOf(entry) + ": " + entry.reason()));
    if (compared() == 0) {
      lines.add("Nothing was compared.");
    }
    known.stale().forEach(entry -> lines.add("Stale: " + entry.place() + " matched nothing."));
    return lines;
  }
}
