package dev.touchstone.engine.gate;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The tokens of one statement. Outside it, every index holds the end of the input. */
record Words(List<Word> all) {
  private static final Word END = new Word(Token.END_OF_INPUT, "", -1, "");

  /**
   * One token.
   *
   * @param start its offset in the text
   * @param keyword an unquoted word in upper case; otherwise empty
   */
  record Word(Token kind, String text, int start, String keyword) {
    /** A setting makes a name of what stands in double quotes, so that counts as both. */
    boolean isName() {
      return kind.isName() || (isString() && text.startsWith("\""));
    }

    boolean isString() {
      return kind == Token.STRING;
    }

    boolean isQuoted() {
      return isString() || kind == Token.QUOTED_NAME;
    }

    /** The text without its quotes. Escapes stay as written, since a setting decides on them. */
    String content() {
      if (isString()) {
        return text.substring(Character.isLetter(text.charAt(0)) ? 2 : 1, text.length() - 1);
      }
      return kind == Token.QUOTED_NAME ? Identifiers.unquote(text) : text;
    }

    String lowerCase() {
      return content().toLowerCase(Locale.ROOT);
    }
  }

  /** The statements of a text. Spark takes only one, but another engine may run them all. */
  static List<Words> statementsOf(String sql) {
    List<Words> statements = new ArrayList<>();
    List<Word> words = new ArrayList<>();
    for (Word word : of(sql)) {
      if (word.kind() == Token.SEMICOLON) {
        statements.add(new Words(words).withNamesSpeltOut());
        words = new ArrayList<>();
      } else {
        words.add(word);
      }
    }
    statements.add(new Words(words).withNamesSpeltOut());
    return statements;
  }

  private static List<Word> of(String sql) {
    List<Word> words = new ArrayList<>();
    for (Cursor in = new Cursor(sql, Settings.of(Dialect.LATEST));
        !in.at(Token.END_OF_INPUT);
        in.skip(1)) {
      String keyword = in.peek().isWord() ? in.text().toUpperCase(Locale.ROOT) : "";
      words.add(new Word(in.peek(), in.text(), in.start(), keyword));
    }
    return words;
  }

  /** Puts the name in the place of each IDENTIFIER clause that only joins plain strings. */
  private Words withNamesSpeltOut() {
    List<Word> spelt = new ArrayList<>();
    int index = 0;
    while (index < size()) {
      int end = index + 2;
      StringBuilder name = new StringBuilder();
      if (at(index, "IDENTIFIER") && at(index + 1, Token.LEFT_PAREN)) {
        // A setting makes a variable's name of what stands in double quotes.
        for (; (at(end, Token.STRING) && !get(end).isName()) || at(end, Token.DOUBLE_BAR); end++) {
          name.append(get(end).isString() ? get(end).content() : "");
        }
      }
      if (at(end, Token.RIGHT_PAREN) && !name.isEmpty() && name.toString().matches("[\\w.` ]+")) {
        of(name.toString())
            .forEach(word -> spelt.add(new Word(word.kind(), word.text(), -1, word.keyword())));
        index = end + 1;
      } else {
        spelt.add(get(index++));
      }
    }
    return new Words(spelt);
  }

  int size() {
    return all.size();
  }

  Word get(int index) {
    return index >= 0 && index < all.size() ? all.get(index) : END;
  }

  boolean at(int index, Token kind) {
    return get(index).kind() == kind;
  }

  boolean at(int index, String keyword) {
    return get(index).keyword().equals(keyword);
  }

  boolean at(int index, Set<String> keywords) {
    return keywords.contains(get(index).keyword());
  }

  /** The first index from this one at which none of the keywords stands. */
  int skipping(int index, Set<String> keywords) {
    int next = index;
    while (at(next, keywords)) {
      next++;
    }
    return next;
  }

  Words from(int index) {
    return new Words(all.subList(index, size()));
  }
}
