package dev.touchstone.function;

import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Runs a statement's regular expressions within the budget. A matcher pays for what it reads, but
 * {@code (|)(|)(|)(?!)} tries ever more ways and reads nothing. So each alternative and group gets
 * an empty lookahead, which asks the text for its length and pays for that.
 */
public final class Regexes {
  private static final String TOLL = "(?=)";

  /**
   * Text in which a bar or a parenthesis means nothing, a count of repetitions, or one character.
   */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\c?.|\\(\\?[a-zA-Z-]*+\\)|\\[\\^?]?|\\{(\\d{4,10})|.");

  private Regexes() {}

  /** Throws a PatternSyntaxException if it is no regular expression. */
  public static Matcher matcher(String regex, int flags, String text) {
    Budget.steps(10 + 2L * regex.length() + (long) regex.length() * regex.length() / 1024);
    Pattern pattern = Pattern.compile(regex, flags);
    if (regex.contains(")*") || regex.contains(")+") || regex.contains("){")) {
      // Each round of a group takes room on the stack.
      Budget.cells(8L * text.length());
    }
    if (regex.indexOf('|') >= 0
        || regex.indexOf('{') >= 0
        || regex.indexOf('(') != regex.lastIndexOf('(')) {
      pattern = Pattern.compile(withTolls(regex, text.length()), flags);
    }
    return pattern.matcher(Budget.metered(text)).useTransparentBounds(true);
  }

  private static String withTolls(String regex, int textLength) {
    StringBuilder result = new StringBuilder();
    int openClasses = 0;
    for (Matcher token = TOKEN.matcher(regex); token.find(); ) {
      String part = token.group();
      if (part.startsWith("[") || (openClasses > 0 && part.equals("]"))) {
        openClasses += part.equals("]") ? -1 : 1;
      } else if (openClasses == 0 && (part.equals("|") || part.equals(")"))) {
        result.append(TOLL);
      } else if (token.group(1) != null) {
        Budget.scan(Long.parseLong(token.group(1)) * (textLength + 1L));
      }
      result.append(part);
    }
    return result.toString();
  }

  /** As {@link Pattern#split}, which cannot be given a matcher. A limit below 1 is none. */
  static List<String> split(Matcher delimiter, String text, int limit) {
    List<String> parts = new ArrayList<>();
    int start = 0;
    while (parts.size() + 1 != limit && delimiter.find()) {
      if (delimiter.end() > 0) {
        Budget.cells(1);
        parts.add(Utf8.fromJava(text.substring(start, delimiter.start())));
        start = delimiter.end();
      }
    }
    parts.add(Utf8.fromJava(text.substring(start)));
    return parts;
  }
}
