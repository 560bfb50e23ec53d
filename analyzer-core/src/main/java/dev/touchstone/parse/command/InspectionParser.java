package dev.touchstone.parse.command;

import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.ViewStatement;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads DESCRIBE, SHOW, CACHE and the other commands that change no definition. */
final class InspectionParser {
  private InspectionParser() {}

  static Statement parse(Cursor in) {
    if (Clauses.acceptAny(in, "DESCRIBE", "DESC")) {
      return describe(in);
    }
    if (in.accept("SHOW")) {
      return show(in);
    }
    if (in.accept("CACHE")) {
      return cache(in);
    }
    if (in.accept("UNCACHE", "TABLE")) {
      return relation(in, in.accept("IF", "EXISTS") ? Needs.ANYTHING_IF_EXISTS : Needs.ANYTHING);
    }
    if (in.accept("CLEAR", "CACHE")) {
      return new Inspection.Unconditional();
    }
    if (in.accept("REFRESH", "TABLE")) {
      return relation(in, Needs.ANYTHING);
    }
    if (in.accept("ANALYZE", "TABLE")) {
      return analyze(in);
    }
    if (in.accept("COMMENT", "ON")) {
      return comment(in);
    }
    if (in.at("REFRESH")) {
      throw in.unsupported("REFRESH of a path");
    }
    if (in.accept("MSCK", "REPAIR", "TABLE") || in.accept("REPAIR", "TABLE")) {
      return whole(in, relation(in, Needs.REPAIRABLE), "REPAIR TABLE with ADD, DROP or SYNC");
    }
    // These words begin a statement, so the error stands at the next one.
    Clauses.acceptAny(
        in, "UNCACHE", "CLEAR", "ANALYZE", "COMMENT", "MSCK", "REPAIR", "EXECUTE", "LOAD", "LOCK",
        "UNLOCK", "START", "EXPORT", "IMPORT");
    throw in.syntaxError("a query or a command");
  }

  private static Statement relation(Cursor in, Needs needs) {
    return new Inspection.OfRelation(Clauses.name(in), needs, Lists.immutable.empty());
  }

  private static Statement describe(Cursor in) {
    if (in.peek(1).isName() && DatabaseParser.acceptKeyword(in)) {
      if (in.peek(1).isName()) {
        in.accept("EXTENDED");
      }
      return new DatabaseStatement.Inspect(Clauses.name(in), false);
    }
    if (!in.at(Token.TABLE) && !readsAsTable(in)) {
      in.accept("QUERY");
      return new Inspection.OfQuery(QueryParser.query(in));
    }
    if (in.peek(1).isName()) {
      in.accept(Token.TABLE);
    }
    if (in.peek(1).isName()) {
      Clauses.acceptAny(in, "EXTENDED", "FORMATTED");
    }
    QualifiedName name = Clauses.name(in);
    ImmutableList<String> column =
        in.peek().isName() && !in.at(Token.AS)
            ? Lists.immutable.of(Names.identifier(in))
            : Lists.immutable.empty();
    if (in.at(Token.AS) || in.at(Token.LEFT_PAREN) || in.at(Token.DOT)) {
      throw in.unsupported("DESCRIBE of a partition, of a field, or as JSON");
    }
    return new Inspection.OfRelation(name, Needs.ANYTHING, column);
  }

  /**
   * No word is reserved, so {@code DESCRIBE SELECT a} is about the column of a table named select.
   */
  private static boolean readsAsTable(Cursor in) {
    if (!in.at("QUERY") && !QueryParser.startsQuery(in)) {
      return true;
    }
    int mark = in.mark();
    for (int names = 0; names < 2 && in.peek().isName(); names++) {
      in.skip(1);
    }
    boolean ends = in.atEnd();
    in.reset(mark);
    return ends;
  }

  private static Statement show(Cursor in) {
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
      return whole(in, relation(in, Needs.ANYTHING), "SHOW COLUMNS with a database");
    }
    if (in.accept("CREATE", "TABLE")) {
      return whole(in, relation(in, Needs.PERMANENT), "SHOW CREATE TABLE AS SERDE");
    }
    if (in.accept("PARTITIONS")) {
      return whole(in, relation(in, Needs.PARTITIONED_TABLE), "SHOW PARTITIONS of one partition");
    }
    if (in.accept("TBLPROPERTIES")) {
      Statement statement = relation(in, Needs.ANYTHING);
      if (in.at(Token.LEFT_PAREN)) {
        in.open();
        PropertyParser.key(in);
        in.close();
      }
      return statement;
    }
    return showLists(in);
  }

  private static Statement showLists(Cursor in) {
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
    return whole(in, new Inspection.Unconditional(), "this form of SHOW");
  }

  private static void pattern(Cursor in) {
    if (in.peek(1) == Token.STRING) {
      in.accept(Token.LIKE);
    }
    if (in.at(Token.STRING)) {
      Strings.read(in);
    }
  }

  /** The statement if it ends here; what may follow is a form that we decline. */
  private static Statement whole(Cursor in, Statement statement, String longerForm) {
    if (in.peek().isWord()) {
      throw in.unsupported(longerForm);
    }
    return statement;
  }

  private static Statement cache(Cursor in) {
    in.accept("LAZY");
    in.expect("TABLE");
    QualifiedName name = Clauses.name(in);
    if (in.accept("OPTIONS")) {
      PropertyParser.properties(in);
    }
    if (!in.accept("AS") && !QueryParser.startsQuery(in)) {
      return new Inspection.OfRelation(name, Needs.ANYTHING, Lists.immutable.empty());
    }
    int start = in.start();
    Plan query = QueryParser.query(in);
    if (name.parts().size() > 1) {
      in.report(
          "_LEGACY_ERROR_TEMP_0037",
          "A cached query is a temporary view, which belongs to no database.",
          Clauses.statement(in));
    }
    return new ViewStatement.Create(
        name,
        ViewStatement.Lifetime.TEMPORARY,
        IfExists.FAIL,
        Lists.immutable.empty(),
        Optional.empty(),
        ViewParser.body(in, start),
        query);
  }

  private static Statement analyze(Cursor in) {
    QualifiedName name = Clauses.name(in);
    if (in.at("PARTITION")) {
      throw in.unsupported("ANALYZE TABLE of a partition");
    }
    in.expect("COMPUTE", "STATISTICS");
    if (!in.accept("NOSCAN")) {
      in.accept("FOR", "ALL", "COLUMNS");
    }
    return whole(
        in,
        new Inspection.OfRelation(name, Needs.ANALYZABLE, Lists.immutable.empty()),
        "statistics of columns");
  }

  private static Statement comment(Cursor in) {
    Statement statement;
    if (DatabaseParser.acceptKeyword(in)) {
      statement = new DatabaseStatement.Inspect(Clauses.name(in), false);
    } else if (in.accept("TABLE")) {
      statement = relation(in, Needs.TABLE);
    } else {
      throw in.unsupported("COMMENT ON " + in.text().toUpperCase(Locale.ROOT));
    }
    in.expect("IS");
    if (!in.accept(Token.NULL)) {
      Strings.read(in);
    }
    return statement;
  }
}
