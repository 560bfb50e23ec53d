package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INSERT_REPLACE_ON_COLUMN_LIST_NOT_ALLOWED;
import static dev.touchstone.error.Condition.INSERT_REPLACE_WHERE_TABLE_ALIAS_NOT_ALLOWED;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Reads the clauses by which an INSERT picks the rows that it replaces. */
public final class ReplaceParser {
  private ReplaceParser() {}

  /** Reads an alias of the table, which stands only before REPLACE, and gives its place. */
  static @Nullable Origin alias(Cursor in) {
    int length = in.at(Token.AS) ? 2 : 1;
    if (!in.settings().has(Capability.REPLACE_BY_MATCHING)
        || !in.peek(length - 1).isTableAlias()
        || QueryParser.startsQuery(in)
        || !in.at(in.peek(length) == Token.BY ? length + 2 : length, "REPLACE")) {
      return null;
    }
    int start = in.start();
    in.skip(length);
    return in.from(start);
  }

  static Optional<Expression> where(Cursor in, @Nullable Origin alias) {
    if (!in.accept("REPLACE", "WHERE")) {
      return Optional.empty();
    }
    if (alias != null) {
      in.report(INSERT_REPLACE_WHERE_TABLE_ALIAS_NOT_ALLOWED, alias);
    }
    return Optional.of(condition(in));
  }

  /**
   * A platform's clause names the columns by which rows are replaced, so the condition reads those.
   */
  static Optional<Expression> ofPlatform(Cursor in) {
    Origin origin = in.here();
    return Optional.ofNullable(Grammar.clauseAt(Grammar.Place.BEFORE_INSERTED_ROWS, in))
        .map(
            columns ->
                UnresolvedFunction.of(
                    "isnotnull",
                    Lists.immutable.of(UnresolvedFunction.of("struct", columns, origin)),
                    origin));
  }

  /** Reads REPLACE ON or USING. Spark refuses its own tables before it looks at what these name. */
  static boolean acceptMatching(Cursor in, @Nullable Origin columns) {
    if (!in.settings().has(Capability.REPLACE_BY_MATCHING) || !in.accept("REPLACE")) {
      return false;
    }
    if (columns == null && in.accept(Token.USING)) {
      Names.parenthesized(in);
      return true;
    }
    if (columns != null) {
      in.report(INSERT_REPLACE_ON_COLUMN_LIST_NOT_ALLOWED, columns);
    }
    in.expect(Token.ON);
    condition(in);
    return true;
  }

  /** In {@code a = b (SELECT …)} the parenthesis opens the rows to insert. */
  public static Expression condition(Cursor in) {
    for (int ahead = 0;
        in.peek(ahead) != Token.END_OF_INPUT
            && in.peek(ahead) != Token.SEMICOLON
            && in.peek(ahead) != Token.SELECT;
        ahead = in.afterGroup(ahead)) {
      boolean isName = in.peek(ahead) == Token.WORD || in.peek(ahead) == Token.QUOTED_NAME;
      if (isName
          && in.peek(ahead + 1) == Token.LEFT_PAREN
          && (in.peek(ahead + 2) == Token.SELECT || in.peek(ahead + 2) == Token.WITH)) {
        in.expectQuery(ahead + 1);
        break;
      }
    }
    return ExpressionParser.expression(in);
  }
}
