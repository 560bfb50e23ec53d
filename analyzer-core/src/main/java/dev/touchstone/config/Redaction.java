package dev.touchstone.config;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Hides secrets in what is written for others to read. As under Spark's default {@code
 * spark.redaction.regex} and {@code spark.sql.redaction.options.regex}, the value of an option or a
 * setting is secret if it or its key holds one of a few words.
 *
 * <p>In a text each character of a secret becomes a star, so offsets, lines and columns stay true.
 */
public final class Redaction {
  /** Spark's words, and two that drivers use for a password. */
  static final String WORDS = "(?:secret|password|token|access[.]?key|url|\\bpwd|passwd)";

  /** A store's URL may hold a signature, and Spark hides such a URL whole. */
  static final String KEY = "(?i)(?:" + WORDS + "|\\bsig\\b)[\\w.-]{0,80}+";

  static final String QUOTED = "'[^'\\n]*+'|\"[^\"\\n]*+\"|\\{[^}\\n]*+}";

  private static final Pattern SENSITIVE = Pattern.compile(WORDS, Pattern.CASE_INSENSITIVE);

  /** The first group of each is the secret. */
  private static final List<Pattern> IN_TEXT =
      List.of(
          Pattern.compile("://[^\\s/:@]*+:([^\\s'\";?]{1,500})@"),
          Pattern.compile("(?i)jdbc:oracle:\\w++:[^\\s/@]++/([^\\s@]++)@"),
          Pattern.compile(KEY + "=(" + QUOTED + "|[^\\s;&'\"`]++)"),
          Pattern.compile(KEY + "\" ?: ?(\"(?:[^\"\\\\]|\\\\.)*+\")"),
          Pattern.compile("(?<!\\S)--[\\w-]{0,80}" + KEY + " +(" + QUOTED + "|[^\\s-]\\S*+)"));

  private static final Pattern URL = Pattern.compile("(?:jdbc:|://)[^\\s,)\\]]++");

  /** A plan holds such values by chance, and a setting such as {@code x.token.enabled} has them. */
  private static final Pattern COMMONPLACE = Pattern.compile("(?i).{0,3}|true|false");

  /** This much of a secret stands in no text by chance. */
  private static final int TELLING_LENGTH = 16;

  private final List<String> secrets;

  private Redaction(List<String> secrets) {
    this.secrets = secrets;
  }

  /** Knows the secrets of a statement, also those that variables and views bring in. */
  public static Redaction of(String sql, Settings settings) {
    List<String> secrets = new ArrayList<>();
    StringBuilder filled = new StringBuilder();
    int done = 0;
    for (Variables.Use use : Variables.usesIn(sql)) {
      String value = use.valueIn(settings).orElse("");
      filled.append(sql, done, use.start()).append(value);
      done = use.end();
      // Only the key counts: the value of a variable may well be a table that is named "tokens".
      secrets.add(isSensitive(use.key()) ? value.strip() : "");
    }
    String text = filled.append(sql, done, sql.length()).toString();
    // A view keeps the values that were filled into it. A word that the statement spells out is
    // shown anyway.
    settings
        .texts()
        .forEach(
            (key, value) -> {
              if (isSensitive(key)
                  && !COMMONPLACE.matcher(value).matches()
                  && !sql.contains(value)) {
                secrets.add(value.strip());
              }
            });
    BitSet hidden = SqlSecrets.in(text);
    for (int start = hidden.nextSetBit(0); start >= 0; ) {
      int end = hidden.nextClearBit(start);
      secrets.add(text.substring(start, end).strip());
      start = hidden.nextSetBit(end);
    }
    secrets.removeIf(String::isEmpty);
    return new Redaction(secrets);
  }

  /** A message or a plan about that statement, without the secrets that it repeats. */
  public String apply(String text) {
    BitSet hidden = new BitSet();
    if (holdsUrl(text)) {
      for (Matcher url = URL.matcher(text); url.find(); ) {
        secretsIn(url.group()).stream().forEach(i -> hidden.set(url.start() + i));
      }
    }
    secrets.forEach(secret -> hideRepeats(secret, text, hidden));
    return starred(text, hidden);
  }

  /** As {@link #sql}, for a text into which variables were filled, such as a view's. */
  public String applyToSql(String sql) {
    return apply(sql(sql));
  }

  /** The value of an option or a setting, as it may be shown. */
  public static String value(String key, String value) {
    return isSensitive(key) || isSensitive(value) ? "*********(redacted)" : text(value);
  }

  /** One statement or many, which need not parse. Quotes stay, so a string is still a string. */
  public static String sql(String sql) {
    return starred(sql, SqlSecrets.in(sql));
  }

  /** A URL, a command line or a message, without passwords and the values of secret keys. */
  public static String text(String text) {
    return starred(text, secretsIn(text));
  }

  static boolean isSensitive(String text) {
    return SENSITIVE.matcher(text).find();
  }

  static boolean holdsUrl(String text) {
    return text.contains("://") || text.contains("jdbc:");
  }

  static BitSet secretsIn(String text) {
    BitSet hidden = new BitSet();
    for (Pattern pattern : IN_TEXT) {
      for (Matcher match = pattern.matcher(text); match.find(); ) {
        hide(text, match.start(1), match.end(1), hidden);
      }
    }
    return hidden;
  }

  /** Marks a value, but not the quotes around it. */
  static void hide(String text, int start, int end, BitSet hidden) {
    boolean opens = start < end && "'\"`".indexOf(text.charAt(start)) >= 0;
    boolean closes = opens && end - start > 1 && text.charAt(end - 1) == text.charAt(start);
    hidden.set(opens ? start + 1 : start, closes ? end - 1 : end);
  }

  /** A short secret counts only as a whole word. A long one may have been cut short. */
  private static void hideRepeats(String secret, String text, BitSet hidden) {
    String start = secret.substring(0, Math.min(secret.length(), TELLING_LENGTH));
    for (int at = text.indexOf(start); at >= 0; ) {
      int length = start.length();
      while (length < secret.length() && text.regionMatches(at + length, secret, length, 1)) {
        length++;
      }
      if (length >= TELLING_LENGTH || !(splitsWord(text, at) || splitsWord(text, at + length))) {
        hidden.set(at, at + length);
      }
      at = text.indexOf(start, at + length);
    }
  }

  private static boolean splitsWord(String text, int offset) {
    return offset > 0
        && offset < text.length()
        && Character.isLetterOrDigit(text.charAt(offset - 1))
        && Character.isLetterOrDigit(text.charAt(offset));
  }

  private static String starred(String text, BitSet hidden) {
    if (hidden.isEmpty()) {
      return text;
    }
    char[] shown = text.toCharArray();
    for (int i = hidden.nextSetBit(0); i >= 0; i = hidden.nextSetBit(i + 1)) {
      if (shown[i] != '\n' && shown[i] != '\r') {
        shown[i] = '*';
      }
    }
    return new String(shown);
  }
}
