package dev.touchstone.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A user's folder, to fill and to check. */
record Folder(Path path) {
  /** Returns the file's path, as an argument. */
  String write(String name, String text) throws IOException {
    Path file = path.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  /** Fills the folder with one of the examples. */
  void copy(String example) throws IOException {
    Path source = Path.of("../../examples", example);
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        write(source.relativize(file).toString(), Files.readString(file));
      }
    }
  }

  void replace(String name, String old, String other) throws IOException {
    String text = Files.readString(path.resolve(name));
    assertThat(text).contains(old);
    write(name, text.replace(old, other));
  }

  /** The text of the file that each problem marks. */
  List<String> marked() throws IOException {
    List<String> marked = new ArrayList<>();
    for (JsonNode problem : report("json")) {
      String line =
          Files.readAllLines(Path.of(problem.get("file").asText()))
              .get(problem.get("line").asInt() - 1);
      marked.add(
          line.substring(
              line.offsetByCodePoints(0, problem.get("column").asInt() - 1),
              line.offsetByCodePoints(0, problem.get("endColumn").asInt() - 1)));
    }
    return marked;
  }

  Invocation check(String... options) {
    return Invocation.of(
        Stream.concat(Stream.of("check", path.toString()), Stream.of(options))
            .toArray(String[]::new));
  }

  JsonNode report(String format, String... options) throws IOException {
    String[] all =
        Stream.concat(Stream.of("--format", format), Stream.of(options)).toArray(String[]::new);
    return new ObjectMapper().readTree(check(all).out());
  }

  /** Each problem as its file, its line and its condition, without a subcondition. */
  List<String> problems(String... options) throws IOException {
    List<String> problems = new ArrayList<>();
    for (JsonNode problem : report("json", options)) {
      problems.add(
          path.relativize(Path.of(problem.get("file").asText()))
              + ":"
              + problem.get("line")
              + " "
              + problem.get("condition").asText().replaceFirst("\\..*", ""));
    }
    return problems;
  }
}
