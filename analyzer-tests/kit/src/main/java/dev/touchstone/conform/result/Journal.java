package dev.touchstone.conform.result;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The results of a run as JSON Lines, which grow as it goes. A sheet counts once its own line has
 * followed its checks, so a run that is cut off at any point can go on.
 */
public final class Journal implements Closeable {
  /** Its name in a run's folder. */
  public static final String FILE = "checks.jsonl";

  /** Stands for the shard in a journal that was merged, and so has no run to go on with. */
  public static final String MERGED = "merged";

  private static final String BEGINNING = "{\"format\":\"touchstone-conform\"";
  private static final String VERSION = "1";
  private static final JsonFactory JSON = new JsonFactory();

  /** Tidies up after results that are about to be replaced. */
  @FunctionalInterface
  public interface Replacement {
    void accept(Results earlier) throws IOException;
  }

  private final FileChannel file;
  private Results results;
  private String shard = "";

  private Journal(FileChannel file, Results results) {
    this.file = file;
    this.results = results;
  }

  /** The results in a run's folder, or in its journal. */
  public static Results read(Path place) throws IOException {
    Path path = Files.isDirectory(place) ? place.resolve(FILE) : place;
    if (!Files.isRegularFile(path)) {
      throw new IOException(place + ": no run of conform is here.");
    }
    return parse(path, Files.readAllBytes(path)).results();
  }

  /**
   * Opens the journal in a folder, for this process alone. It goes on with an unfinished run of the
   * same heading and shard, and replaces a finished one.
   *
   * @param restarts whether to replace an unfinished run too
   */
  public static Journal open(
      Path folder, Results.Heading heading, String shard, boolean restarts, Replacement onReplaced)
      throws IOException {
    Path path = folder.resolve(FILE);
    FileChannel file =
        FileChannel.open(
            path, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    try {
      if (file.tryLock() == null) {
        throw new IOException(folder + ": another run is writing here. Give each its own folder.");
      }
      Journal journal = new Journal(file, new Results(heading));
      journal.shard = shard;
      journal.takeUp(path, restarts, onReplaced);
      return journal;
    } catch (IOException | RuntimeException e) {
      file.close();
      throw e;
    }
  }

  private void takeUp(Path path, boolean restarts, Replacement onReplaced) throws IOException {
    if (file.size() > 0) {
      Parsed earlier = parse(path, Channels.newInputStream(file).readAllBytes());
      if (!earlier.results().isComplete()
          && !restarts
          && !earlier.shard().equals(MERGED)
          && !earlier.results().setUps().isEmpty()) {
        if (!earlier.results().heading().equals(results.heading())
            || !earlier.shard().equals(shard)) {
          throw new IOException(
              path
                  + ": this is an unfinished run of "
                  + Results.describe(earlier.results().heading())
                  + ", shard "
                  + earlier.shard()
                  + ". Repeat its options to go on, or add --restart.");
        }
        results = earlier.results();
        file.truncate(earlier.soundBytes());
        return;
      }
      onReplaced.accept(earlier.results());
      file.truncate(0);
    }
    Results.Heading heading = results.heading();
    append(
        line(
            "format",
            "touchstone-conform",
            "version",
            VERSION,
            "engine",
            heading.engine(),
            "reference",
            heading.reference(),
            "options",
            heading.options(),
            "shard",
            shard));
  }

  public Results results() {
    return results;
  }

  /**
   * Notes how many sheets the run has, in all its shards and in this one, and which functions it
   * could cover.
   */
  public void plan(int all, int own, Collection<String> functions) throws IOException {
    results.plan(all, own, functions);
    append(
        line(
            "planned",
            String.valueOf(own),
            "of",
            String.valueOf(all),
            "functions",
            String.join(" ", functions)));
  }

  public void add(Discovery finding) throws IOException {
    results.add(finding);
    append(
        line(
            "name",
            finding.name(),
            "subject",
            finding.subject(),
            "cause",
            finding.cause(),
            "gravity",
            finding.gravity().name(),
            "query",
            finding.query(),
            "script",
            finding.script(),
            "known",
            finding.known()));
  }

  public void add(String sheet, String setUp, List<Check> checks) throws IOException {
    results.add(sheet, setUp, checks);
    StringBuilder lines = new StringBuilder();
    for (Check check : checks) {
      lines.append(
          line(
              "status",
              check.status().name(),
              "sheet",
              sheet,
              "subject",
              check.subject(),
              "label",
              check.label(),
              "family",
              check.family(),
              "type",
              check.type(),
              "mode",
              check.mode(),
              "text",
              check.text(),
              "script",
              check.script(),
              "detail",
              check.detail(),
              "finding",
              check.finding()));
    }
    append(lines + line("sheet", sheet, "setUp", setUp));
  }

  /** Adds all that other results hold. */
  public void addAll(Results other) throws IOException {
    plan(other.sheetsOfAllShards(), other.plannedSheets(), other.functions().keySet());
    for (Discovery finding : other.findings()) {
      add(finding);
    }
    Map<String, List<Check>> checks =
        other.checks().stream().collect(Collectors.groupingBy(Check::sheet));
    for (Map.Entry<String, String> sheet : other.setUps().entrySet()) {
      add(sheet.getKey(), sheet.getValue(), checks.getOrDefault(sheet.getKey(), List.of()));
    }
  }

  private void append(String lines) throws IOException {
    for (ByteBuffer bytes = StandardCharsets.UTF_8.encode(lines); bytes.hasRemaining(); ) {
      file.write(bytes, file.size());
    }
  }

  private static String line(String... keysAndValues) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = JSON.createGenerator(text)) {
      json.writeStartObject();
      for (int i = 0; i < keysAndValues.length; i += 2) {
        json.writeStringField(keysAndValues[i], keysAndValues[i + 1]);
      }
    }
    return text + "\n";
  }

  /** What follows the sound bytes is the part of a sheet or of a line that was cut off. */
  private record Parsed(Results results, String shard, long soundBytes) {}

  private static Parsed parse(Path path, byte[] bytes) throws IOException {
    // One byte a character, so that an index is an offset.
    String text = new String(bytes, StandardCharsets.ISO_8859_1);
    if (!text.startsWith(BEGINNING) || !text.contains("\n")) {
      throw new IOException(path + ": this file is not the journal of a run of conform.");
    }
    int sound = text.indexOf('\n') + 1;
    int number = 1;
    try {
      UnaryOperator<String> first = fields(bytes, 0, sound);
      if (!first.apply("version").equals(VERSION)) {
        throw new IOException(
            path
                + ": this journal is of version "
                + first.apply("version")
                + ", which needs a later Touchstone.");
      }
      Results results =
          new Results(
              new Results.Heading(
                  first.apply("engine"), first.apply("reference"), first.apply("options")));
      results.plan(0, Integer.MAX_VALUE, List.of());
      List<Check> checks = new ArrayList<>();
      for (int start = sound, end; (end = text.indexOf('\n', start) + 1) > 0; start = end) {
        number++;
        take(fields(bytes, start, end), results, checks);
        sound = checks.isEmpty() ? end : sound;
      }
      return new Parsed(results, first.apply("shard"), sound);
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new IOException(path + ":" + number + ": this line is damaged.", e);
    }
  }

  private static void take(UnaryOperator<String> line, Results results, List<Check> checks) {
    if (!line.apply("status").isEmpty()) {
      checks.add(
          new Check(
              line.apply("sheet"),
              line.apply("subject"),
              line.apply("label"),
              line.apply("family"),
              line.apply("type"),
              line.apply("mode"),
              line.apply("text"),
              line.apply("script"),
              Status.valueOf(line.apply("status")),
              line.apply("detail"),
              line.apply("finding")));
    } else if (!line.apply("sheet").isEmpty()) {
      results.add(line.apply("sheet"), line.apply("setUp"), checks);
      checks.clear();
    } else if (!line.apply("name").isEmpty()) {
      // The name becomes that of a file.
      if (!line.apply("name").matches("[\\w-]+")) {
        throw new IllegalArgumentException();
      }
      results.add(
          new Discovery(
              line.apply("name"),
              line.apply("subject"),
              line.apply("cause"),
              Discovery.Gravity.valueOf(line.apply("gravity")),
              line.apply("query"),
              line.apply("script"),
              line.apply("known")));
    } else {
      results.plan(
          Integer.parseInt(line.apply("of")),
          Integer.parseInt(line.apply("planned")),
          List.of(line.apply("functions").split(" ")));
    }
  }

  private static UnaryOperator<String> fields(byte[] bytes, int start, int end) throws IOException {
    Map<String, String> fields = new HashMap<>();
    try (JsonParser json = JSON.createParser(bytes, start, end - start)) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        fields.put(key, Objects.requireNonNullElse(json.nextTextValue(), ""));
      }
    }
    return key -> fields.getOrDefault(key, "");
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
