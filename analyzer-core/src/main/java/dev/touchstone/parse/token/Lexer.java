package dev.touchstone.parse.token;

import dev.touchstone.config.Holes;

/** Reads a statement's tokens, one at each call of {@link #next}. It skips spaces and comments. */
final class Lexer {
  private final String text;

  /** The same text: an array is read with fewer checks. */
  private final char[] chars;

  private final boolean doubleQuotedNames;
  private final boolean keepsHoles;
  private int start;
  private int position;

  /** While a {@code <} of ARRAY, MAP or STRUCT may be open, {@code >>} is two tokens. */
  private int openTypes;

  private boolean hasUnclosedComment;

  /** After one search to the end of the text there is no other, or the time would be quadratic. */
  private boolean hasUnclosedQuote;

  Lexer(String text, boolean doubleQuotedNames, boolean keepsHoles) {
    this.keepsHoles = keepsHoles;
    this.text = text;
    this.chars = text.toCharArray();
    this.doubleQuotedNames = doubleQuotedNames;
  }

  int start() {
    return start;
  }

  int end() {
    return position;
  }

  boolean hasUnclosedComment() {
    return hasUnclosedComment;
  }

  Token next() {
    skipBlanks();
    start = position;
    if (position == chars.length) {
      return Token.END_OF_INPUT;
    }
    char c = chars[position];
    if (Characters.isDigit(c) || (c == '.' && Characters.isDigit(charAt(position + 1)))) {
      return number();
    }
    if (Characters.isWordPart(c)
        || afterHole(position) > position
        || (c >= 0x80 && Character.isLetter(text.codePointAt(position)))) {
      return word();
    }
    position++;
    return symbol(c);
  }

  private char charAt(int index) {
    return index < chars.length ? chars[index] : '\0';
  }

  private boolean take(char c) {
    if (charAt(position) != c) {
      return false;
    }
    position++;
    return true;
  }

  private void skipBlanks() {
    while (position < chars.length) {
      char c = chars[position];
      if (Characters.isSpace(c)) {
        position = endOfSpaces(position + 1);
      } else if (c == '-' && charAt(position + 1) == '-') {
        skipLineComment();
      } else if (c == '/' && opensComment(position)) {
        skipBracketedComment();
      } else {
        return;
      }
    }
  }

  private int endOfSpaces(int from) {
    int end = from;
    while (end < chars.length && chars[end] == ' ') {
      end++;
    }
    return end;
  }

  private boolean opensComment(int index) {
    return text.startsWith("/*", index) && charAt(index + 2) != '+';
  }

  /** A backslash at the end of the line carries the comment on to the next. */
  private void skipLineComment() {
    while (position < chars.length && charAt(position) != '\n' && charAt(position) != '\r') {
      position += text.startsWith("\\\n", position) ? 2 : 1;
    }
  }

  private void skipBracketedComment() {
    int depth = 0;
    do {
      if (position >= chars.length) {
        hasUnclosedComment = true;
        return;
      }
      if (opensComment(position)) {
        depth++;
        position += 2;
      } else if (text.startsWith("*/", position)) {
        depth--;
        position += 2;
      } else {
        position++;
      }
    } while (depth > 0);
  }

  private Token word() {
    position = endOfWord(endOfPlainWord(start));
    char after = charAt(position);
    if (position == start + 1
        && (after == '\'' || after == '"')
        && Keywords.spells(text, start, position, "R")) {
      int close = text.indexOf(after, position + 1);
      if (close >= 0) {
        position = close + 1;
        return Token.STRING;
      }
    }
    Token token = Keywords.of(text, start, position);
    if (token == Token.ARRAY || token == Token.MAP || token == Token.STRUCT) {
      openTypes++;
    }
    return token;
  }

  /** Nearly every word ends here, and a loop this simple is the fastest way there. */
  private int endOfPlainWord(int from) {
    int end = from;
    while (end < chars.length && Characters.isWordPart(chars[end])) {
      end++;
    }
    return end;
  }

  private int endOfWord(int from) {
    int end = from;
    while (end < chars.length) {
      char c = chars[end];
      if (Characters.isWordPart(c)) {
        end++;
      } else if (c >= 0x80 && Character.isLetter(text.codePointAt(end))) {
        end += Character.charCount(text.codePointAt(end));
      } else if (afterHole(end) > end) {
        end = afterHole(end);
      } else {
        break;
      }
    }
    return end;
  }

  private int afterHole(int at) {
    return keepsHoles ? Holes.end(text, at) : at;
  }

  /** The longest token wins: {@code 1e2} is a number, {@code 1e} and {@code 1a} are names. */
  private Token number() {
    int digits = endOfDigits(start);
    if (charAt(digits) == '.') {
      int fraction = endOfDigits(digits + 1);
      int end = endOfSuffix(endOfExponent(fraction), "FD");
      if (!Characters.isWordPart(charAt(end))) {
        position = end;
        return Token.NUMBER;
      }
      position = Math.max(digits, start + 1);
      return digits == start ? Token.DOT : Token.INTEGER;
    }
    int exponent = endOfExponent(digits);
    position = endOfSuffix(exponent, exponent == digits ? "FDLSY" : "FD");
    if (endOfWord(start) > position) {
      return word();
    }
    return position == digits ? Token.INTEGER : Token.NUMBER;
  }

  private int endOfDigits(int from) {
    int end = from;
    while (Characters.isDigit(charAt(end))) {
      end++;
    }
    return end;
  }

  private int endOfExponent(int from) {
    if (charAt(from) != 'e' && charAt(from) != 'E') {
      return from;
    }
    int digits = charAt(from + 1) == '+' || charAt(from + 1) == '-' ? from + 2 : from + 1;
    return Characters.isDigit(charAt(digits)) ? endOfDigits(digits) : from;
  }

  private int endOfSuffix(int from, String letters) {
    char c = charAt(from);
    if (!Characters.isWordPart(c)) {
      return from;
    }
    if (text.regionMatches(true, from, "BD", 0, 2)) {
      return from + 2;
    }
    return letters.indexOf(Character.toUpperCase(c)) >= 0 ? from + 1 : from;
  }

  private Token symbol(char c) {
    return switch (c) {
      case '(' -> Token.LEFT_PAREN;
      case ')' -> Token.RIGHT_PAREN;
      case '[' -> Token.LEFT_BRACKET;
      case ']' -> Token.RIGHT_BRACKET;
      case ',' -> Token.COMMA;
      case '.' -> Token.DOT;
      case ';' -> Token.SEMICOLON;
      case '?' -> Token.QUESTION_MARK;
      case '+' -> Token.PLUS;
      case '%' -> Token.PERCENT_SIGN;
      case '~' -> Token.TILDE;
      case '&' -> Token.AMPERSAND;
      case '^' -> Token.CARET;
      case ':' -> take(':') ? Token.DOUBLE_COLON : Token.COLON;
      case '-' -> take('>') ? Token.ARROW : Token.MINUS_SIGN;
      case '*' -> take('/') ? Token.HINT_END : Token.ASTERISK;
      case '/' -> take('*') && take('+') ? Token.HINT_START : Token.SLASH;
      case '|' -> afterBar();
      case '=' -> afterEqual();
      case '!' -> afterBang();
      case '<' -> afterLess();
      case '>' -> afterGreater();
      case '\'' -> quoted(c, Token.STRING);
      case '"' -> quoted(c, doubleQuotedNames ? Token.QUOTED_NAME : Token.STRING);
      case '`' -> quoted(c, Token.QUOTED_NAME);
      default -> {
        position = text.offsetByCodePoints(start, 1);
        yield Token.UNRECOGNIZED;
      }
    };
  }

  private Token afterBar() {
    if (take('|')) {
      return Token.DOUBLE_BAR;
    }
    return take('>') ? Token.PIPE_OPERATOR : Token.BAR;
  }

  private Token afterEqual() {
    if (take('>')) {
      return Token.FAT_ARROW;
    }
    take('=');
    return Token.EQUAL;
  }

  private Token afterBang() {
    if (take('=')) {
      return Token.NOT_EQUAL;
    }
    if (take('>')) {
      return Token.LESS_OR_EQUAL;
    }
    return take('<') ? Token.GREATER_OR_EQUAL : Token.BANG;
  }

  private Token afterLess() {
    if (take('=')) {
      return take('>') ? Token.NULL_SAFE_EQUAL : Token.LESS_OR_EQUAL;
    }
    if (take('>')) {
      // It may be the whole of STRUCT<>.
      openTypes = Math.max(0, openTypes - 1);
      return Token.NOT_EQUAL;
    }
    return take('<') ? Token.SHIFT_LEFT : Token.LESS;
  }

  private Token afterGreater() {
    if (take('=')) {
      return Token.GREATER_OR_EQUAL;
    }
    if (openTypes > 0) {
      openTypes--;
      return Token.GREATER;
    }
    if (take('>')) {
      return take('>') ? Token.SHIFT_RIGHT_UNSIGNED : Token.SHIFT_RIGHT;
    }
    return Token.GREATER;
  }

  /** A doubled quote stands for itself. A quote that is never closed is a token of its own. */
  private Token quoted(char quote, Token token) {
    for (int i = position; i < chars.length && !hasUnclosedQuote; i++) {
      char c = chars[i];
      if ((c == '\\' && quote != '`') || (c == quote && charAt(i + 1) == quote)) {
        i++;
      } else if (c == quote) {
        position = i + 1;
        return token;
      }
    }
    hasUnclosedQuote = true;
    return Token.UNRECOGNIZED;
  }
}
