package dev.touchstone.parse.command;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import java.util.Optional;

/** Reads SHOW. */
final class ShowParser {
  private ShowParser() {}

  /** After SHOW. */
  static Statement parse(Cursor in) {
    if (Clauses.acceptAny(in, "TABLES", "VIEWS")) {
      Optional<QualifiedName> database =
          Clauses.acceptAny(in, "FROM", "IN") ? Optional.of(Clauses.name(in)) : Optional.empty();
      pattern(in);
      return database.isPresent()
          ? new DatabaseStatement.Inspect(database.get(), true)
          : new Inspection.Unconditional();
    }
    if (in.accept("COLUMNS")) {
      if (!Clauses.acceptAny(in, "FROM", "IN")) {
        throw in.syntaxError("FROM or IN");
      }
      return Clauses.whole(
          in, Clauses.relation(in, Needs.ANYTHING), "SHOW COLUMNS with a database");
    }
    if (in.accept("CREATE", "TABLE")) {
      return Clauses.whole(in, Clauses.relation(in, Needs.PERMANENT), "SHOW CREATE TABLE AS SERDE");
    }
    if (in.accept("PARTITIONS")) {
      return Clauses.whole(
          in, Clauses.relation(in, Needs.PARTITIONED_TABLE), "SHOW PARTITIONS of one partition");
    }
    if (in.accept("TBLPROPERTIES")) {
      Statement statement = Clauses.relation(in, Needs.ANYTHING);
      if (in.at(Token.LEFT_PAREN)) {
        in.open();
        PropertyParser.key(in);
        in.close();
      }
      return statement;
    }
    return lists(in);
  }

  private static Statement lists(Cursor in) {
    if (in.accept("CURRENT")) {
      if (!DatabaseParser.acceptKeyword(in)) {
        throw in.syntaxError("DATABASE, SCHEMA or NAMESPACE");
      }
      return new Inspection.Unconditional();
    }
    if (in.at(1, "FUNCTIONS")) {
      Clauses.acceptAny(in, "USER", "SYSTEM", "ALL");
    }
    if (!Clauses.acceptAny(in, "DATABASES", "SCHEMAS", "NAMESPACES", "CATALOGS", "FUNCTIONS")) {
      in.skip(in.peek().isName() ? 1 : 0);
      throw in.syntaxError("what to show, such as TABLES");
    }
    pattern(in);
    return Clauses.whole(in, new Inspection.Unconditional(), "this form of SHOW");
  }

  private static void pattern(Cursor in) {
    if (in.peek(1) == Token.STRING) {
      in.accept(Token.LIKE);
    }
    if (in.at(Token.STRING)) {
      Strings.read(in);
    }
  }
}
