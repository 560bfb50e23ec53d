package dev.touchstone.cases;

import dev.touchstone.transcript.Request;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One block of a case file.
 *
 * @param line where the block begins in its file
 * @param head the lines above the rule: comments, directives and the statement
 * @param answer Spark's answer, or null if none has been recorded
 */
record Case(int line, List<String> head, @Nullable String answer) {
  static final String RULE = "----";

  private static final String FIRES = "fires ";
  private static final String RUN = "run";

  static Case parse(int line, List<String> block) {
    int rule = block.indexOf(RULE);
    if (rule < 0) {
      return new Case(line, block, null);
    }
    String answer = String.join("\n", block.subList(rule + 1, block.size()));
    return new Case(line, block.subList(0, rule), answer);
  }

  /** The statement; empty for a block of comments alone. */
  String sql() {
    return head.stream()
        .filter(text -> !text.startsWith("#") && !text.startsWith(FIRES) && !text.equals(RUN))
        .collect(Collectors.joining("\n"));
  }

  /** The rules that must fire. */
  List<String> rules() {
    return head.stream()
        .filter(text -> text.startsWith(FIRES))
        .flatMap(text -> Arrays.stream(text.substring(FIRES.length()).strip().split("\\s+")))
        .toList();
  }

  Request request(String script) {
    return new Request(script, sql(), head.contains(RUN), true);
  }

  Case withAnswer(String newAnswer) {
    return new Case(line, head, newAnswer);
  }

  String text() {
    return String.join("\n", head) + (answer == null ? "" : "\n" + RULE + "\n" + answer);
  }
}
