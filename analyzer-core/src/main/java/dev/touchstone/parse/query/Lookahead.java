package dev.touchstone.parse.query;

import dev.touchstone.config.SqlConf;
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
      default -> TransformParser.isBare(in, ahead);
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

  /**
   * Whether the query in the parentheses at the cursor begins as an expression may. If it is one to
   * the end, Spark takes it for one: {@code IN (SELECT -1)} subtracts from a column named SELECT.
   */
  static boolean mayBeExpression(Cursor in) {
    return switch (in.peek(2)) {
      case LEFT_PAREN, STRING, PLUS, MINUS_SIGN, ASTERISK -> true;
      default -> in.peek(1) == Token.LEFT_PAREN;
    };
  }

  /**
   * Whether the keyword that would begin a clause is a table's alias all the same, because the rest
   * then fits too: {@code FROM t WHERE (a)} renames t to WHERE, and its column to a.
   */
  static boolean isAliasAfterAll(Cursor in) {
    if (in.peek(1) == Token.LIMIT || in.peek(1) == Token.OFFSET) {
      return in.at(Token.WHERE) && endsAfterCount(in);
    }
    if (in.peek(1) != Token.LEFT_PAREN) {
      return false;
    }
    int ahead = afterNames(in, 1);
    return ahead > 0 && (endsQuery(in.peek(ahead)) || startsClause(in, ahead));
  }

  /** {@code FROM VALUES NULL} fits a table and its alias too, and Spark takes it for that. */
  static boolean isTableNamedValues(Cursor in) {
    int after = in.peek(2) == Token.LEFT_PAREN ? afterNames(in, 2) : 2;
    return in.peek(1).isTableAlias()
        && after > 0
        && (endsQuery(in.peek(after))
            || in.peek(after) == Token.JOIN
            || in.peek(after) == Token.NATURAL
            || startsClause(in, after));
  }

  /** How far ahead the token after {@code (a, b)} is, or zero if no such list stands there. */
  static int afterNames(Cursor in, int open) {
    int ahead = open + 1;
    while (in.peek(ahead).isName() && in.peek(ahead + 1) == Token.COMMA) {
      ahead += 2;
    }
    return in.peek(ahead).isName() && in.peek(ahead + 1) == Token.RIGHT_PAREN ? ahead + 2 : 0;
  }

  /** Looks at what follows LIMIT or OFFSET, as in {@code WHERE offset - 1 > 0}. */
  private static boolean endsAfterCount(Cursor in) {
    Token first = in.peek(2);
    if (first != Token.PLUS && first != Token.MINUS_SIGN && first != Token.IN) {
      return false;
    }
    for (int ahead = 2; !endsQuery(in.peek(ahead)); ahead = in.afterGroup(ahead)) {
      if (startsClause(in, ahead)) {
        return false;
      }
    }
    return true;
  }

  private static boolean endsQuery(Token token) {
    return token == Token.END_OF_INPUT || token == Token.SEMICOLON || token == Token.RIGHT_PAREN;
  }

  /**
   * Whether the word of a set operation is the alias of a select list's last item, as Spark takes
   * it whenever the rest then fits: {@code SELECT a UNION FROM t}, {@code FROM t SELECT a UNION
   * SELECT b}.
   *
   * @param followsFrom whether this SELECT stands after its FROM clause
   */
  static boolean isSetWordAlias(Cursor in, boolean followsFrom) {
    Token fits = followsFrom ? Token.SELECT : Token.FROM;
    if (!isSetWord(in.peek()) || in.peek(1) != fits) {
      return false;
    }
    Token beginsOtherHalf = followsFrom ? Token.FROM : Token.SELECT;
    for (int ahead = 2; !endsQuery(in.peek(ahead)); ahead = in.afterGroup(ahead)) {
      Token token = in.peek(ahead);
      if (isSetWord(token) && in.peek(ahead - 1) != Token.ASTERISK) {
        break;
      }
      if (token == beginsOtherHalf && in.peek(ahead - 1) != Token.DISTINCT) {
        return false;
      }
    }
    return true;
  }

  static boolean isSetWord(Token token) {
    return token == Token.UNION
        || token == Token.EXCEPT
        || token == Token.MINUS
        || token == Token.INTERSECT;
  }

  /**
   * Whether {@code |} at the cursor is short for {@code |>}, as it is before any operator's word.
   */
  static boolean startsPipe(Cursor in) {
    if (!in.at(Token.BAR) || !in.settings().get(SqlConf.SINGLE_BAR_PIPES)) {
      return false;
    }
    return switch (in.peek(1)) {
      case SELECT, AS, WHERE, PIVOT, UNPIVOT, TABLESAMPLE, WINDOW, LATERAL -> true;
      case JOIN, INNER, CROSS, LEFT, RIGHT, FULL, SEMI, ANTI, NATURAL -> true;
      case UNION, EXCEPT, MINUS, INTERSECT, ORDER, SORT, CLUSTER, DISTRIBUTE, LIMIT, OFFSET -> true;
      default ->
          in.at(1, "EXTEND")
              || in.at(1, "AGGREGATE")
              || in.at(1, "SET")
              || in.at(1, "DROP")
              || (in.at(1, "BIN") && in.peek(2) == Token.BY);
    };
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
    return startsClause(in, 0);
  }

  static boolean startsClause(Cursor in, int ahead) {
    Token next = in.peek(ahead + 1);
    return switch (in.peek(ahead)) {
      case FROM -> startsQuery(in, ahead) && next != Token.FROM;
      case SELECT -> startsQuery(in, ahead);
      case WHERE, HAVING, QUALIFY -> startsExpression(next);
      case GROUP -> next == Token.BY;
      case LATERAL -> in.at(ahead + 1, "VIEW");
      case PIVOT -> next == Token.LEFT_PAREN;
      case UNPIVOT -> next == Token.LEFT_PAREN || in.peek(ahead + 2) == Token.NULLS;
      case MAP -> TransformParser.isBare(in, ahead);
      case WORD ->
          TransformParser.isBare(in, ahead)
              || (in.at(ahead, "INSERT")
                  && (in.at(ahead + 1, "INTO") || in.at(ahead + 1, "OVERWRITE")));
      default -> continuesQuery(in, ahead);
    };
  }

  /** WITH and FROM may also lead up to an INSERT or its like. */
  static boolean changesTable(Cursor in) {
    if (!in.at(Token.WITH) && !in.at(Token.FROM)) {
      return false;
    }
    int ahead = 1;
    while (in.peek(ahead) != Token.END_OF_INPUT && in.peek(ahead) != Token.SELECT) {
      if (startsChange(in, ahead)) {
        return true;
      }
      ahead = in.afterGroup(ahead);
    }
    return false;
  }

  private static boolean startsChange(Cursor in, int ahead) {
    if (in.at(ahead, "INSERT") || in.at(ahead, "MERGE")) {
      return in.at(ahead + 1, "INTO") || in.at(ahead + 1, "OVERWRITE") || in.at(ahead + 1, "WITH");
    }
    boolean followsDefinition = in.at(Token.WITH) && in.peek(ahead - 1) == Token.RIGHT_PAREN;
    return followsDefinition && (in.at(ahead, "UPDATE") || in.at(ahead, "DELETE"));
  }
}
