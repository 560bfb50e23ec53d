package dev.touchstone.config;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the characters of SQL that {@link Redaction} hides. A statement is shown most often when it
 * does not parse, so this reads loose tokens, and errs on the side of hiding.
 */
final class SqlSecrets {
  private record Token(int start, String text) {
    int end() {
      return start + text.length();
    }

    boolean isString() {
      return text.startsWith("'") || text.startsWith("\"");
    }

    boolean is(String word) {
      return text.equalsIgnoreCase(word);
    }
  }

  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(--[^\\n]*+|/\\*.*?(?:\\*/|\\z))|'(?:[^'\\\\]|\\\\.|'')*+'?"
              + "|\"(?:[^\"\\\\]|\\\\.|\"\")*+\"?|`[^`]*+`|\\$\\{[^}\\s]*+}"
              + "|\\w(?:[\\w.:]|-(?!-))*+|\\S");
  private static final Pattern OPENS_LIST =
      Pattern.compile("(?i)(?:\\w*_)?options?|\\w*properties|credentials?|encryption|with");
  private static final Pattern IN_COMMENT =
      Pattern.compile(
          Redaction.KEY + "['\"`]?(?: *+[=:] *+| ++(?=['\"]))(" + Redaction.QUOTED + "|\\S++)");

  /** A SET inside one of these gives a value to a column. */
  private static final Set<String> ASSIGNING = Set.of("update", "merge", "alter");

  private static final Set<String> DEFINING = Set.of("create", "replace", "alter", "declare");

  private final String sql;
  private final List<Token> tokens = new ArrayList<>();
  private final BitSet hidden = new BitSet();

  private SqlSecrets(String sql) {
    this.sql = sql;
  }

  static BitSet in(String sql) {
    if (!Redaction.isSensitive(sql) && !Redaction.holdsUrl(sql)) {
      return new BitSet();
    }
    SqlSecrets secrets = new SqlSecrets(sql);
    secrets.readTokens();
    for (int next = 0; next < secrets.tokens.size(); ) {
      next = secrets.statement(next) + 1;
    }
    return secrets.hidden;
  }

  private void readTokens() {
    for (Matcher match = TOKEN.matcher(sql); match.find(); ) {
      Token token = new Token(match.start(), match.group());
      boolean isComment = match.start(1) >= 0;
      if (isComment || Redaction.holdsUrl(token.text())) {
        Redaction.secretsIn(token.text()).stream().forEach(i -> hidden.set(token.start() + i));
      }
      if (isComment) {
        for (Matcher pair = IN_COMMENT.matcher(token.text()); pair.find(); ) {
          Redaction.hide(sql, token.start() + pair.start(1), token.start() + pair.end(1), hidden);
        }
      } else {
        tokens.add(token);
      }
    }
  }

  private Token at(int index) {
    return index < tokens.size() ? tokens.get(index) : new Token(sql.length(), ";");
  }

  /** This and the next two return the index of the token that ends what they read. */
  private int statement(int first) {
    // What follows the semicolon in SET url=jdbc:x;password=y is a statement of its own.
    if (at(first + 1).is("=")) {
      return setting(first);
    }
    boolean assigns = false;
    boolean defines = false;
    int i = first;
    for (; !at(i).is(";"); i++) {
      Token token = at(i);
      String word = token.text().toLowerCase(Locale.ROOT);
      assigns |= ASSIGNING.contains(word);
      defines = DEFINING.contains(word) || (defines && !word.equals("select"));
      if (word.equals("set") && !assigns && (i == first || startsLine(i))) {
        return setting(i + 1);
      }
      if (at(i + 1).is("(") && OPENS_LIST.matcher(word).matches() && !at(i + 2).is("select")) {
        i = list(i + 2) - 1;
      } else if (Redaction.isSensitive(word)) {
        // A list whose keyword is misspelt. In a query, password = 'x' is a comparison.
        boolean isPair = at(i + 1).is("=") && (defines || token.isString());
        Token value = at(isPair ? i + 2 : i + 1);
        if (value.isString()) {
          Redaction.hide(sql, value.start(), value.end(), hidden);
        }
      }
    }
    return i;
  }

  private int setting(int key) {
    int equal = -1;
    int end = key;
    for (; !at(end).is(";"); end++) {
      equal = equal < 0 && at(end).is("=") ? end : equal;
    }
    int before = equal < 0 ? key : equal;
    if (before + 1 < end) {
      int start = at(before + 1).start();
      // The value is raw text, so what looks like a comment is a part of it.
      String value = sql.substring(start, at(end).start()).stripTrailing();
      if (Redaction.isSensitive(sql.substring(at(key).start(), at(end - 1).end()))) {
        Redaction.hide(sql, start, start + value.length(), hidden);
      } else {
        Redaction.secretsIn(value).stream().forEach(i -> hidden.set(start + i));
      }
    }
    return end;
  }

  /** From its first sensitive token on, an entry is hidden: a quote or a comma may be missing. */
  private int list(int first) {
    int depth = 0;
    int key = first;
    boolean isSecret = false;
    int i = first;
    for (; !at(i).is(";") && (depth > 0 || !at(i).is(")")); i++) {
      Token token = at(i);
      if (token.is("(") || token.is(")")) {
        depth += token.is("(") ? 1 : -1;
      } else if (token.is(",")) {
        key = depth == 0 ? i + 1 : key;
        isSecret &= depth > 0;
      } else if (!token.is("=") && !at(i + 1).is("(")) {
        boolean isSensitive = Redaction.isSensitive(token.text());
        if (isSecret || (isSensitive && i > key && token.isString())) {
          Redaction.hide(sql, token.start(), token.end(), hidden);
        }
        isSecret |= isSensitive;
      }
    }
    return i;
  }

  private boolean startsLine(int index) {
    return sql.substring(at(index - 1).end(), at(index).start()).contains("\n");
  }
}
