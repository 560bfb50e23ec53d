package dev.touchstone.cases;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The cases in which the versions of Spark differ. Below its rule, each has every version's answer.
 * Run as a program, this records them from the real Sparks.
 */
public final class VersionCases {
  private static final Path FOLDER = Path.of("src/test/resources/versions");

  private VersionCases() {}

  public static void main(String[] unused) throws IOException {
    for (CaseFile file : answeredBy(version -> Engines.open("spark:" + version))) {
      file.write();
    }
  }

  static List<CaseFile> recorded() throws IOException {
    List<CaseFile> files = new ArrayList<>();
    try (Stream<Path> paths = Files.list(FOLDER)) {
      for (Path path : paths.sorted().toList()) {
        files.add(CaseFile.read(path));
      }
    }
    return files;
  }

  /** The files, with the answers of the engines in place of those recorded. */
  static List<CaseFile> answeredBy(Function<SparkVersion, Engine> engines) throws IOException {
    List<CaseFile> files = recorded();
    IdentityHashMap<Case, Map<String, StringJoiner>> versionsByAnswer = new IdentityHashMap<>();
    for (SparkVersion version : SparkVersion.values()) {
      try (Engine engine = engines.apply(version)) {
        for (CaseFile file : files) {
          for (Case block : file.cases()) {
            String answer =
                textOf(engine.answer(block.request(file.path().getFileName().toString())));
            versionsByAnswer
                .computeIfAbsent(block, key -> new LinkedHashMap<>())
                .computeIfAbsent(answer, key -> new StringJoiner(" "))
                .add(version.toString());
          }
        }
      }
    }
    UnaryOperator<Case> answered =
        block ->
            new Case(
                block.line(),
                block.head(),
                linesOf(versionsByAnswer.getOrDefault(block, Map.of())));
    return files.stream()
        .map(file -> new CaseFile(file.path(), file.blocks().stream().map(answered).toList()))
        .toList();
  }

  private static List<String> linesOf(Map<String, StringJoiner> versionsByAnswer) {
    List<String> lines = new ArrayList<>();
    versionsByAnswer.forEach(
        (answer, versions) -> lines.addAll((versions + "\n" + answer.indent(2)).lines().toList()));
    return lines;
  }

  /** Without the plan, whose text is always the latest version's. */
  private static String textOf(Answer answer) {
    if (answer instanceof Answer.Resolved resolved) {
      return AnswerText.withoutIds(
          AnswerText.of(new Answer.Resolved(resolved.schema(), null, resolved.evaluation())));
    }
    return answer instanceof Answer.Rejected rejected && rejected.error().sqlState() != null
        ? AnswerText.of(answer) + " " + rejected.error().sqlState()
        : AnswerText.of(answer);
  }
}
