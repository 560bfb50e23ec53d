package dev.touchstone.cases;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** Writes real Spark's answers into the case files whose paths contain any of the arguments. */
public final class Recorder {
  /** As the first argument, it records the files of platforms from that engine, and no others. */
  private static final String ENGINE = "--engine=";

  private Recorder() {}

  public static void main(String[] arguments) throws IOException {
    List<String> failures = new ArrayList<>();
    boolean namesEngine = arguments.length > 0 && arguments[0].startsWith(ENGINE);
    List<String> parts = Stream.of(arguments).skip(namesEngine ? 1 : 0).toList();
    try (Engine spark =
        Engines.open(namesEngine ? arguments[0].substring(ENGINE.length()) : "spark-interpreted")) {
      for (String part : parts.isEmpty() ? List.of("") : parts) {
        for (CaseFile file : CaseFile.matching(part)) {
          if (file.platform().isPresent() != namesEngine) {
            continue;
          }
          try {
            record(file, spark).write();
            System.out.println("Recorded " + file.name());
          } catch (IllegalStateException e) {
            failures.add(file.name() + ": " + e.getMessage());
          }
        }
      }
    }
    if (!failures.isEmpty()) {
      throw new IOException("Not recorded:\n" + String.join("\n", failures));
    }
  }

  private static CaseFile record(CaseFile file, Engine spark) {
    // A file that two arguments match must not meet its own tables the second time.
    String script = UUID.randomUUID().toString();
    List<Case> blocks = new ArrayList<>();
    for (Case block : file.blocks()) {
      blocks.add(
          block.sql().isEmpty()
              ? block
              : record(block, script, spark, file.platform().isPresent()));
    }
    return new CaseFile(file.path(), blocks);
  }

  /** A case that is not sent keeps its answer, unless it is a command that later ones rely on. */
  private static Case record(Case block, String script, Engine spark, boolean isOfPlatform) {
    Answer answer = spark.answer(block.request(script));
    if (!(answer instanceof Answer.Unsupported unsupported)) {
      return isOfPlatform ? block.withOutline(answer) : block.withAnswer(answer);
    }
    String problem = "Line " + block.line() + " is " + unsupported.feature() + ": " + block.sql();
    if (block.answer() == null || block.answer().equals("accepted")) {
      throw new IllegalStateException(problem);
    }
    System.out.println(problem);
    return block;
  }
}
