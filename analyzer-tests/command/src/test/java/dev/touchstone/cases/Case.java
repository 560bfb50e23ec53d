package dev.touchstone.cases;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One block of a case file.
 *
 * @param line where the block begins in its file
 * @param head the lines above the rule: comments, directives, the statement and the error's caret
 * @param tail the lines below it, or none if nothing has been recorded
 */
record Case(int line, List<String> head, List<String> tail) {
  private static final String RULE = "----";
  private static final String RUN = "run";
  private static final Pattern NO_SQL =
      Pattern.compile("#.*|run|(fires|never|differs|platform) .*| *\\^");
  private static final Pattern PARAMETER = Pattern.compile("  (\\w+): ?(.*)", Pattern.DOTALL);

  static Case parse(int line, List<String> block) {
    int rule = block.indexOf(RULE);
    return rule < 0
        ? new Case(line, block, List.of())
        : new Case(line, block.subList(0, rule), block.subList(rule + 1, block.size()));
  }

  /** The statement; empty for a block of comments alone. */
  String sql() {
    return head.stream().filter(Case::isSql).collect(Collectors.joining("\n"));
  }

  /** The rules that must fire. */
  List<String> rules() {
    return wordsAfter("fires ");
  }

  /** The rules that must not fire. */
  List<String> forbiddenRules() {
    return wordsAfter("never ");
  }

  /** The details of the error in which Touchstone is known to differ. */
  List<String> knownDifferences() {
    return wordsAfter("differs ");
  }

  /** The platforms that the block names for its file. */
  List<String> platforms() {
    return wordsAfter("platform ");
  }

  Request request(String script) {
    return new Request(script, sql(), head.contains(RUN), true);
  }

  /** Spark's answer, as {@link AnswerText} gives it, or null if none has been recorded. */
  @Nullable String answer() {
    if (tail.isEmpty()) {
      return null;
    }
    return isRejected() ? tail.get(0) : String.join("\n", tail);
  }

  boolean isRejected() {
    return !tail.isEmpty() && tail.get(0).startsWith("error: ");
  }

  RecordedError error() {
    if (!isRejected()) {
      return RecordedError.NOTHING;
    }
    SortedMap<String, String> details = new TreeMap<>();
    for (String text : tail.subList(1, tail.size())) {
      Matcher parameter = PARAMETER.matcher(text);
      if (!parameter.matches()) {
        throw new IllegalStateException("The case at line " + line + " has no parameter: " + text);
      }
      details.put(parameter.group(1), parameter.group(2));
    }
    int sqlLines = 0;
    for (String text : head) {
      if (isCaret(text)) {
        details.put(RecordedError.PLACE, sqlLines + ":" + text.indexOf('^'));
      }
      sqlLines += isSql(text) ? 1 : 0;
    }
    return new RecordedError(details);
  }

  Case withAnswer(Answer answer) {
    List<String> newTail = new ArrayList<>(Arrays.asList(AnswerText.of(answer).split("\n", -1)));
    Failure.Place place = null;
    if (answer instanceof Answer.Rejected rejected) {
      place = rejected.error().place();
      SortedMap<String, String> parameters = RecordedError.comparable(rejected.error()).details();
      parameters.remove(RecordedError.PLACE);
      parameters.forEach(
          (name, value) -> newTail.add(("  " + name + ": " + value).stripTrailing()));
    }
    return new Case(line, headMarking(place), newTail);
  }

  /**
   * With the verdict, and the condition or the columns, which is all that is held against a
   * platform.
   */
  Case withOutline(Answer answer) {
    return new Case(line, head, List.of(PlatformReplay.outline(answer)));
  }

  String text() {
    return String.join("\n", head)
        + (tail.isEmpty() ? "" : "\n" + RULE + "\n" + String.join("\n", tail));
  }

  private List<String> headMarking(Failure.@Nullable Place place) {
    List<String> marked = new ArrayList<>();
    int sqlLines = 0;
    for (String text : head) {
      if (!isCaret(text)) {
        marked.add(text);
      }
      if (place != null && isSql(text) && ++sqlLines == place.line()) {
        marked.add(" ".repeat(place.position()) + "^");
      }
    }
    return marked;
  }

  private List<String> wordsAfter(String directive) {
    return head.stream()
        .filter(text -> text.startsWith(directive))
        .flatMap(text -> Arrays.stream(text.substring(directive.length()).strip().split("\\s+")))
        .toList();
  }

  private static boolean isSql(String text) {
    return !NO_SQL.matcher(text).matches();
  }

  private static boolean isCaret(String text) {
    return text.strip().equals("^");
  }
}
