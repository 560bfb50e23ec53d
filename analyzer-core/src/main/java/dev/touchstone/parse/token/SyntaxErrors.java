package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.tree.Origin;
import java.util.Locale;

/** Words the error for a token that cannot stand where it does. */
final class SyntaxErrors {

  private static final String CURLY_QUOTES = "‘’‚“”„";
  private static final int LONGEST_QUOTED = 40;

  private SyntaxErrors() {}

  static Fault at(Origin token, String expected) {
    return Fault.parse(
        PARSE_SYNTAX_ERROR,
        token,
        token.start() == token.text().length() ? "end of input" : "'" + token.written() + "'",
        message(token, expected));
  }

  /** Returns a syntax error, and throws any other. */
  static FaultException rethrowOthers(FaultException e) {
    if (!e.fault().is(PARSE_SYNTAX_ERROR)) {
      throw e;
    }
    return e;
  }

  static String spelling(Token token) {
    return switch (token) {
      case LEFT_PAREN -> "'('";
      case RIGHT_PAREN -> "')'";
      case RIGHT_BRACKET -> "']'";
      case COMMA -> "','";
      case EQUAL -> "'='";
      case LESS -> "'<'";
      case GREATER -> "'>'";
      case HINT_END -> "'*/'";
      default ->
          token.isWord() ? token.name() : token.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    };
  }

  private static String message(Origin token, String expected) {
    String sql = token.text();
    int start = token.start();
    if (start == sql.length()) {
      return "Expected " + expected + ", but the statement ends here.";
    }
    char first = sql.charAt(start);
    if (CURLY_QUOTES.indexOf(first) >= 0) {
      return first + " is a curly quote, as word processors write them. SQL needs a straight one.";
    }
    if (sql.startsWith("{{", start) || sql.startsWith("{%", start) || sql.startsWith("{#", start)) {
      return "This is a Jinja template that has not been rendered. Render it first.";
    }
    if (token.end() == start + 1 && (first == '\'' || first == '"' || first == '`')) {
      return "The quote " + first + " is never closed.";
    }
    if (Character.isISOControl(first) || Character.getType(first) == Character.FORMAT) {
      return String.format(
          Locale.ROOT,
          "Expected %s, but found the invisible character U+%04X.",
          expected,
          (int) first);
    }
    String found = sql.substring(start, Math.min(token.end(), start + LONGEST_QUOTED));
    return "Expected " + expected + ", but found " + found.lines().findFirst().orElse("") + ".";
  }
}
