package dev.touchstone.parse.command;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import java.util.Locale;
import java.util.function.Function;

/** Reads a statement that is not a query. It knows how each of Spark's statements begins. */
public final class CommandParser {
  private CommandParser() {}

  /**
   * Reads from the statement's first token, and leaves what follows it to the caller.
   *
   * @param statement reads any statement, for EXPLAIN
   */
  public static Statement parse(Cursor in, Function<Cursor, Statement> statement) {
    OtherStatements.refuse(in);
    Statement refused = RefusedStatements.parse(in);
    if (refused != null) {
      return refused;
    }
    return switch (in.text().toUpperCase(Locale.ROOT)) {
      case "CREATE" -> create(in);
      case "REPLACE" -> CreateTableParser.parse(in);
      case "DROP" -> drop(in);
      case "ALTER" -> alter(in);
      case "INSERT", "WITH", "FROM", "DELETE", "UPDATE", "MERGE", "TRUNCATE" -> RowParser.parse(in);
      case "USE" -> DatabaseParser.use(in);
      case "SET" ->
          in.at(1, "CATALOG") && (in.peek(2).isName() || in.peek(2) == Token.STRING)
              ? DatabaseParser.setCatalog(in)
              : SettingParser.set(in);
      case "RESET" -> SettingParser.reset(in);
      case "EXPLAIN" -> explain(in, statement);
      case "LOAD" -> PartitionParser.load(in);
      default -> InspectionParser.parse(in);
    };
  }

  private static Statement create(Cursor in) {
    int start = in.mark();
    in.expect("CREATE");
    if (DatabaseParser.acceptKeyword(in)) {
      return DatabaseParser.create(in);
    }
    in.accept("OR", "REPLACE");
    boolean global = in.accept("GLOBAL");
    if (!Clauses.acceptTemporary(in) && global) {
      throw in.syntaxError("TEMPORARY");
    }

    boolean isView = in.at("VIEW");
    if (!isView && (global || !(in.at("TABLE") || in.at("EXTERNAL")))) {
      throw in.syntaxError("TABLE, VIEW, DATABASE or FUNCTION");
    }
    in.reset(start);
    return isView ? ViewParser.create(in) : CreateTableParser.parse(in);
  }

  private static Statement drop(Cursor in) {
    in.expect("DROP");
    if (DatabaseParser.acceptKeyword(in)) {
      return DatabaseParser.drop(in);
    }
    boolean isView = in.accept("VIEW");
    if (!isView && !in.accept("TABLE")) {
      throw in.syntaxError("TABLE, VIEW, DATABASE or FUNCTION");
    }
    boolean ifExists = in.accept("IF", "EXISTS");
    QualifiedName name = Clauses.name(in);
    if (!isView) {
      in.accept("PURGE");
    }
    return new TableStatement.Drop(name, isView, ifExists);
  }

  private static Statement alter(Cursor in) {
    in.expect("ALTER");
    return DatabaseParser.acceptKeyword(in) ? DatabaseParser.alter(in) : AlterParser.parse(in);
  }

  /** EXPLAIN shows an error of analysis as its result, so only the syntax can fail. */
  private static Statement explain(Cursor in, Function<Cursor, Statement> statement) {
    in.expect("EXPLAIN");
    if (in.at("LOGICAL")) {
      throw Clauses.invalidStatement(in, "EXPLAIN LOGICAL", 0);
    }
    Clauses.acceptAny(in, "FORMATTED", "EXTENDED", "CODEGEN", "COST");
    if (in.atEnd()) {
      throw in.syntaxError("a statement");
    }
    in.enter();
    Statement unused = statement.apply(in);
    in.leave();
    return new Inspection.Unconditional();
  }
}
