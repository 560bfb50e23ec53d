package dev.touchstone.project.check;

import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The comments {@code touchstone: ignore CONDITION} of one file. After code, one covers its line.
 * On a line of its own it covers the next line of code, and all of a statement that begins there.
 */
final class IgnoreComments {
  private static final Pattern COMMENT =
      Pattern.compile(
          "(?:--|#|/\\*)\\s*+touchstone:\\s*+ignore(-file)?(?![\\w-])((?:[ \\t,]++[A-Z_][A-Z0-9_.]*+(?![a-z]))*+)");

  /** What may stand before a comment that has its line to itself, also in a notebook. */
  private static final Pattern MARGIN =
      Pattern.compile("\\s*+\"?\\s*+(?:(?:#|--|//) MAGIC)?+\\s*+");

  private static final int WHOLE_FILE = 0;

  /** By line, the conditions that each comment names. One that names none covers all. */
  private final Map<Integer, List<List<String>>> ofLines = new HashMap<>();

  private final Map<Integer, List<List<String>>> ofStatements = new HashMap<>();

  private final List<List<String>> waiting = new ArrayList<>();
  private int number;

  /** Takes the file's next line. */
  void read(String line) {
    number++;
    if (waiting.isEmpty() && !line.contains("touchstone:")) {
      return;
    }
    Matcher margin = MARGIN.matcher(line);
    String code = line.substring(margin.lookingAt() ? margin.end() : 0);
    Matcher comment = COMMENT.matcher(code);
    boolean isCode =
        !(code.isEmpty() || code.startsWith("--") || code.startsWith("#") || comment.lookingAt());
    if (comment.find(0)) {
      List<String> conditions =
          Pattern.compile("[ \\t,]+")
              .splitAsStream(comment.group(2))
              .filter(name -> !name.isEmpty())
              .toList();
      (comment.group(1) != null ? at(ofLines, WHOLE_FILE) : isCode ? at(ofLines, number) : waiting)
          .add(conditions);
    }
    if (isCode && !waiting.isEmpty()) {
      at(ofLines, number).addAll(waiting);
      at(ofStatements, number).addAll(waiting);
      // In Python a statement often begins on the line after its call.
      if (!code.matches(".*[(\"']\\s*")) {
        waiting.clear();
      }
    }
  }

  private static List<List<String>> at(Map<Integer, List<List<String>>> comments, int line) {
    return comments.computeIfAbsent(line, unused -> new ArrayList<>());
  }

  boolean cover(Problem problem, SourceStatement statement) {
    String condition = problem.diagnostic().condition();
    return Stream.of(
            ofLines.get(WHOLE_FILE),
            ofLines.get(problem.start().line()),
            ofStatements.get(statement.line()))
        .filter(Objects::nonNull)
        .flatMap(List::stream)
        .anyMatch(
            names ->
                names.isEmpty()
                    || names.stream()
                        .anyMatch(
                            name -> condition.equals(name) || condition.startsWith(name + ".")));
  }
}
