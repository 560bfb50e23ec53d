package dev.touchstone.engine.gate;

import dev.touchstone.engine.gate.Words.Word;
import dev.touchstone.parse.token.Token;
import java.util.Set;
import java.util.regex.Pattern;

/** Judges a list of options or properties. */
final class Properties {
  /** Spark hands options on to Hadoop, all of whose settings have a dot. */
  private static final Pattern OPTION =
      Pattern.compile("[\\w-]*|parquet\\.compression|orc\\.compress");

  /** Other properties are mere text to Spark, but these become options or settings. */
  private static final Pattern PROPERTY =
      Pattern.compile("(?!(?:option|view|spark|hive)\\.)[\\w. -]*");

  private static final Set<String> OF_OPTIONS = Set.of("OPTIONS", "WITH", "SERDEPROPERTIES");

  private Properties() {}

  /** Whether the list after the keyword at this index names no place and no class. */
  static boolean allows(Words words, int keyword) {
    Pattern allowed = words.at(keyword, OF_OPTIONS) ? OPTION : PROPERTY;
    int depth = 0;
    for (int index = keyword + 1; index < words.size(); index++) {
      Word word = words.get(index);
      depth += word.kind() == Token.LEFT_PAREN ? 1 : word.kind() == Token.RIGHT_PAREN ? -1 : 0;
      if (depth == 0) {
        return true;
      }
      boolean opensItem = index == keyword + 1 || (depth == 1 && word.kind() == Token.COMMA);
      if ((opensItem && !allowsKey(words, index + 1, allowed)) || Places.isPath(word.content())) {
        return false;
      }
    }
    return true;
  }

  private static boolean allowsKey(Words words, int start, Pattern allowed) {
    StringBuilder key = new StringBuilder(words.get(start).lowerCase());
    int next = start + 1;
    while (words.at(next, Token.DOT)) {
      key.append('.').append(words.get(next + 1).lowerCase());
      next += 2;
    }
    // Strings in a row are one key, but for the last, which is the value unless = follows.
    while (words.get(start).isString()
        && words.at(next, Token.STRING)
        && !words.at(next + 1, Token.COMMA)
        && !words.at(next + 1, Token.RIGHT_PAREN)) {
      key.append(words.get(next++).lowerCase());
    }
    return words.at(start, Token.RIGHT_PAREN)
        || (allowed.matcher(key).matches() && !Places.isKeyOfPlace(key.toString()));
  }
}
