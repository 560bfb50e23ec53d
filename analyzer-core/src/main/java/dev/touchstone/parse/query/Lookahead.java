package dev.touchstone.parse.query;

import dev.touchstone.error.Limit;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;

/** Tells from the next few tokens what a word is, since any keyword may also be a name. */
final class Lookahead {
  private Lookahead() {}

  static boolean startsExpression(Token token) {
    return switch (token) {
      case STRING,
          INTEGER,
          NUMBER,
          LEFT_PAREN,
          PLUS,
          MINUS_SIGN,
          TILDE,
          BANG,
          ASTERISK,
          QUESTION_MARK,
          COLON ->
          true;
      default -> token.isName();
    };
  }

  /** Whether a query begins some tokens ahead with a keyword. */
  static boolean startsQuery(Cursor in, int ahead) {
    Token next = in.peek(ahead + 1);
    return switch (in.peek(ahead)) {
      case SELECT -> startsExpression(next) || next == Token.HINT_START;
      case VALUES -> startsExpression(next) && next != Token.ASTERISK;
      case WITH, TABLE -> next.isName();
      case FROM -> next.isName() || next == Token.LEFT_PAREN;
      default -> false;
    };
  }

  /** Whether the parentheses at the cursor hold a query, as {@code ((SELECT 1) + 1)} does not. */
  static boolean opensQuery(Cursor in, int ahead) {
    int inside = ahead;
    while (in.peek(inside) == Token.LEFT_PAREN && inside <= Limit.NESTING.most()) {
      inside++;
    }
    if (inside == ahead || !startsQuery(in, inside) || startsJoin(in, inside)) {
      return false;
    }
    for (int open = inside - 1; open > ahead; open--) {
      int after = in.afterGroup(open);
      if (in.peek(after) != Token.RIGHT_PAREN && !continuesQuery(in, after)) {
        return false;
      }
    }
    return true;
  }

  /** {@code (VALUES (1) t JOIN u)} is a join, though it begins as a query does. */
  private static boolean startsJoin(Cursor in, int start) {
    if (in.peek(start) != Token.VALUES) {
      return false;
    }
    for (int ahead = start; ; ahead = in.afterGroup(ahead)) {
      switch (in.peek(ahead)) {
        case JOIN, PIVOT, UNPIVOT -> {
          return true;
        }
        case RIGHT_PAREN, END_OF_INPUT, SELECT, FROM -> {
          return false;
        }
        default -> {}
      }
    }
  }

  /** Whether a clause begins that may follow a query in parentheses. */
  static boolean continuesQuery(Cursor in, int ahead) {
    Token next = in.peek(ahead + 1);
    return switch (in.peek(ahead)) {
      case UNION, EXCEPT, MINUS, INTERSECT ->
          next == Token.ALL
              || next == Token.DISTINCT
              || next == Token.LEFT_PAREN
              || startsQuery(in, ahead + 1);
      case ORDER, SORT, CLUSTER, DISTRIBUTE -> next == Token.BY;
      case LIMIT, OFFSET -> startsExpression(next);
      case WINDOW -> next.isName() && in.peek(ahead + 2) == Token.AS;
      case PIPE_OPERATOR -> true;
      default -> false;
    };
  }

  /** Whether the word at the cursor begins a clause, and so is no alias. */
  static boolean startsClause(Cursor in) {
    Token next = in.peek(1);
    return switch (in.peek()) {
      case FROM -> startsQuery(in, 0);
      case WHERE, HAVING, QUALIFY -> startsExpression(next);
      case GROUP -> next == Token.BY;
      case LATERAL -> in.at(1, "VIEW");
      case PIVOT -> next == Token.LEFT_PAREN;
      case UNPIVOT -> next == Token.LEFT_PAREN || in.peek(2) == Token.NULLS;
      case SELECT -> startsQuery(in, 0);
      case WORD -> in.at("INSERT") && (in.at(1, "INTO") || in.at(1, "OVERWRITE"));
      default -> continuesQuery(in, 0);
    };
  }
}
