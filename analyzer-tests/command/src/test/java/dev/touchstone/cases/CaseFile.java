package dev.touchstone.cases;

import dev.touchstone.platform.PlatformName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A script of cases, in blocks that are separated by blank lines. */
record CaseFile(Path path, List<Case> blocks) {
  private static final Path ROOT = Path.of("src/test/resources/cases");

  /** The files whose path under the cases folder contains the given text. */
  static List<CaseFile> matching(String part) throws IOException {
    List<CaseFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.walk(ROOT)) {
      for (Path path : paths.sorted().toList()) {
        if (nameOf(path).endsWith(".test") && nameOf(path).contains(part)) {
          files.add(read(path));
        }
      }
    }
    if (files.isEmpty()) {
      throw new IOException("No file under " + ROOT + " has '" + part + "' in its path.");
    }
    return files;
  }

  static CaseFile read(Path path) throws IOException {
    List<String> lines = Files.readAllLines(path);
    List<Case> blocks = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= lines.size(); end++) {
      if (end == lines.size() || lines.get(end).isEmpty()) {
        if (end > start) {
          blocks.add(Case.parse(start + 1, lines.subList(start, end)));
        }
        start = end + 1;
      }
    }
    return new CaseFile(path, blocks);
  }

  private static String nameOf(Path path) {
    return ROOT.relativize(path).toString().replace('\\', '/');
  }

  String name() {
    return nameOf(path);
  }

  /** The platform that gave the file's answers, if plain Spark did not. */
  Optional<PlatformName> platform() {
    return blocks.stream()
        .flatMap(block -> block.platforms().stream())
        .findFirst()
        .map(name -> PlatformName.named(name).orElseThrow());
  }

  /** The blocks that hold a statement. */
  List<Case> cases() {
    return blocks.stream().filter(block -> !block.sql().isEmpty()).toList();
  }

  void write() throws IOException {
    Files.writeString(
        path, blocks.stream().map(Case::text).collect(Collectors.joining("\n\n", "", "\n")));
  }
}
