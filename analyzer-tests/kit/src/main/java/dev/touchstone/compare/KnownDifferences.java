package dev.touchstone.compare;

import dev.touchstone.resource.Resources;
import dev.touchstone.script.Source;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Differences that are expected, each with its reason. It notes which entries were met, so that
 * stale ones can be reported.
 *
 * <pre>
 * version: 1
 *
 * engine: spark
 * cause: rows: * vs rows
 * sql: LIMIT 0
 * reason: The optimizer removes the input, so its error never happens.
 * </pre>
 */
public final class KnownDifferences {

  /**
   * One expected kind of difference.
   *
   * @param place the file and line where the entry begins
   */
  public record Entry(String place, Pattern cause, Pattern sql, Pattern answer, String reason) {
    boolean covers(Difference difference) {
      return cause.matcher(difference.cause()).matches()
          && sql.matcher(String.join(";\n", difference.trial().statements())).find()
          && answer.matcher(AnswerText.of(difference.actual())).find();
    }
  }

  private final List<Entry> entries;
  private final Set<Entry> met = ConcurrentHashMap.newKeySet();

  private KnownDifferences(List<Entry> entries) {
    this.entries = entries;
  }

  public static KnownDifferences none() {
    return new KnownDifferences(List.of());
  }

  /**
   * Reads the entries that apply to the engine with this name.
   *
   * @throws IOException also if the file is malformed, with the line and the cause
   */
  public static KnownDifferences read(Path file, String engine) throws IOException {

    return read(file, engine, SparkVersion.LATEST);
  }

  /** As {@link #read(Path, String)}, for one version of Spark. */
  public static KnownDifferences read(Path file, String engine, SparkVersion version)
      throws IOException {
    return new KnownDifferences(
        KnownFile.read(Source.ofFile(file, StandardCharsets.UTF_8), engine, version));
  }

  /**
   * These differences, and then the known faults of Spark itself, which are never stale.
   *
   * @param engine its name: Spark has other faults as {@code spark-interpreted} and {@code
   *     spark-single-pass}
   */
  public KnownDifferences withFaultsOfSpark(SparkVersion version, String engine) {
    Source file =
        Source.ofText("spark.known", Resources.text(KnownDifferences.class, "spark.known"));
    try {
      List<Entry> own = new ArrayList<>(KnownFile.read(file, engine, version));
      if (!engine.equals("spark") && !engine.equals("spark-single-pass")) {
        own.addAll(KnownFile.read(file, "spark", version));
      }
      KnownDifferences both =
          new KnownDifferences(Stream.concat(entries.stream(), own.stream()).toList());
      both.met.addAll(own);
      return both;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The first entry that covers the gravest level, if each level that differs is covered. */
  public Optional<Entry> explain(Difference difference) {
    return unexplained(difference).isEmpty()
        ? entryFor(difference.byLevel().get(0))
        : Optional.empty();
  }

  /** The difference at the gravest level that no entry covers. */
  Optional<Difference> unexplained(Difference difference) {
    List<Difference> left =
        difference.byLevel().stream().filter(level -> entryFor(level).isEmpty()).toList();
    return left.stream().findFirst();
  }

  private Optional<Entry> entryFor(Difference level) {
    Optional<Entry> found = entries.stream().filter(entry -> entry.covers(level)).findFirst();
    found.ifPresent(met::add);
    return found;
  }

  /** Whether an entry covers every difference with this cause, whatever its script. */
  public boolean coversCause(String cause) {
    return entries.stream()
        .anyMatch(
            entry ->
                entry.sql().pattern().isEmpty()
                    && entry.answer().pattern().isEmpty()
                    && entry.cause().matcher(cause).matches());
  }

  /** The entries that have explained nothing so far. */
  public List<Entry> stale() {
    return entries.stream().filter(entry -> !met.contains(entry)).toList();
  }
}
