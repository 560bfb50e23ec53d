package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SQL_CURSOR;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.CursorStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Reads DECLARE CURSOR, OPEN, FETCH and CLOSE. */
public final class CursorParser {
  private CursorParser() {}

  static boolean atDeclaration(Cursor in) {
    int word = in.at(2, "ASENSITIVE") || in.at(2, "INSENSITIVE") ? 3 : 2;
    return in.at("DECLARE")
        && in.at(word, "CURSOR")
        && in.peek(word + 1) == Token.FOR
        && in.settings().has(Capability.CURSORS);
  }

  /** The statement that begins here, or null if it is of another kind. */
  public static @Nullable Statement parse(Cursor in) {
    boolean isUse =
        (in.at("OPEN") || in.at("FETCH") || in.at("CLOSE"))
            && in.peek(1).isName()
            && in.settings().has(Capability.CURSORS);
    if (!isUse && !atDeclaration(in)) {
      return null;
    }
    if (!in.settings().get(SqlConf.CURSORS)) {
      in.report(UNSUPPORTED_FEATURE__SQL_CURSOR, Origin.NONE);
    }
    if (in.accept("OPEN")) {
      return new CursorStatement.Open(
          Clauses.name(in),
          in.accept(Token.USING) ? VariableParser.arguments(in) : Lists.immutable.empty());
    }
    if (in.accept("FETCH")) {
      if (!in.accept("NEXT", "FROM")) {
        in.accept(Token.FROM);
      }
      QualifiedName name = Clauses.name(in);
      in.expect("INTO");
      return new CursorStatement.Fetch(name, in.list(() -> Clauses.name(in)));
    }
    return in.accept("CLOSE") ? new CursorStatement.Close(Clauses.name(in)) : declaration(in);
  }

  private static Statement declaration(Cursor in) {
    in.expect("DECLARE");
    QualifiedName name = Clauses.name(in);
    Clauses.acceptAny(in, "ASENSITIVE", "INSENSITIVE");
    in.expect("CURSOR", "FOR");
    if (!QueryParser.startsQuery(in)) {
      throw in.syntaxError("a query");
    }
    int start = in.start();
    while (!in.atEnd() && !(in.at(Token.FOR) && in.at(1, "READ"))) {
      in.skip(in.afterGroup(0));
    }
    String query = in.from(start).written();
    Clauses.acceptPhrase(in, "FOR", "READ", "ONLY");
    return new CursorStatement.Declare(name, query);
  }
}
