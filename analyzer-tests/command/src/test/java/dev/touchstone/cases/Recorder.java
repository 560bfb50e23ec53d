package dev.touchstone.cases;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.AnswerText;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Writes real Spark's answers into the case files whose paths contain any of the arguments. */
public final class Recorder {
  private Recorder() {}

  public static void main(String[] parts) throws IOException {
    try (Engine spark = Engines.open("spark")) {
      for (String part : parts.length == 0 ? List.of("") : List.of(parts)) {
        for (CaseFile file : CaseFile.matching(part)) {
          record(file, spark).write();
          System.out.println("Recorded " + file.name());
        }
      }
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
              : block.withAnswer(AnswerText.of(spark.answer(block.request(script)))));
    }
    return new CaseFile(file.path(), blocks);
  }
}
