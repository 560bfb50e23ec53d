package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__ANALYZE_TABLE_UNEXPECTED_NOSCAN;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__COMMENT_ON_COLUMN_INCORRECT_IDENTIFIER;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0037;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.ViewStatement;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads CACHE, ANALYZE and the other commands that change no definition. */
final class InspectionParser {
  private InspectionParser() {}

  static Statement parse(Cursor in) {
    if (Clauses.acceptAny(in, "DESCRIBE", "DESC")) {
      return DescribeParser.parse(in);
    }
    if (in.accept("SHOW")) {
      return ShowParser.parse(in);
    }
    if (in.accept("CACHE")) {
      return cache(in);
    }
    if (in.accept("UNCACHE", "TABLE")) {
      return Clauses.relation(
          in, in.accept("IF", "EXISTS") ? Needs.ANYTHING_IF_EXISTS : Needs.ANYTHING);
    }
    if (in.accept("CLEAR", "CACHE")) {
      return new Inspection.Unconditional();
    }
    if (in.accept("REFRESH", "TABLE")) {
      return Clauses.relation(in, Needs.ANYTHING);
    }
    if (in.accept("ANALYZE", "TABLE")) {
      return analyze(in);
    }
    if (in.accept("ANALYZE", "TABLES")) {
      Statement statement =
          Clauses.acceptAny(in, "FROM", "IN")
              ? new DatabaseStatement.Inspect(Clauses.name(in), false)
              : new Inspection.Unconditional();
      in.expect("COMPUTE", "STATISTICS");
      in.accept("NOSCAN");
      return statement;
    }
    if (in.accept("COMMENT", "ON")) {
      return comment(in);
    }
    if (in.at("REFRESH")) {
      throw in.unsupported(Feature.REFRESH_PATH);
    }
    if (in.accept("MSCK", "REPAIR", "TABLE") || in.accept("REPAIR", "TABLE")) {
      Statement repair = Clauses.relation(in, Needs.REPAIRABLE);
      if (Clauses.acceptAny(in, "ADD", "DROP", "SYNC")) {
        in.expect("PARTITIONS");
      }
      return repair;
    }
    // These words begin a statement, so the error stands at the next one.
    Clauses.acceptAny(
        in, "UNCACHE", "CLEAR", "ANALYZE", "COMMENT", "MSCK", "REPAIR", "EXECUTE", "LOCK", "UNLOCK",
        "START", "EXPORT", "IMPORT");
    throw in.syntaxError("a query or a command");
  }

  private static Statement cache(Cursor in) {
    boolean isLazy = in.accept("LAZY");
    in.expect("TABLE");
    QualifiedName name = Clauses.name(in);
    if (in.accept("OPTIONS")) {
      PropertyParser.properties(in);
    }
    if (!in.accept("AS") && !QueryParser.startsQuery(in)) {
      return new Inspection.OfRelation(
          name, isLazy ? Needs.ANYTHING : Needs.COMPUTABLE, Lists.immutable.empty());
    }
    int start = in.start();
    Plan query = QueryParser.query(in);
    if (name.parts().size() > 1) {
      in.report(
          _LEGACY_ERROR_TEMP_0037,
          Clauses.statement(in),
          name.parts().take(name.parts().size() - 1).makeString("."));
    }
    return new ViewStatement.Create(
        name,
        ViewStatement.Lifetime.TEMPORARY,
        IfExists.FAIL,
        Lists.immutable.empty(),
        Optional.empty(),
        Optional.empty(),
        ViewParser.body(name, in, start),
        query,
        !isLazy);
  }

  private static Statement analyze(Cursor in) {
    QualifiedName name = Clauses.name(in);
    ImmutableList<PartitionValue> partition = Clauses.partition(in);
    in.expect("COMPUTE", "STATISTICS");
    if (in.accept("FOR", "COLUMNS")) {
      return new Inspection.OfRelation(
          name, Needs.ANALYZABLE_COLUMNS, in.list(() -> Names.declared(in)));
    }
    // The statistics of columns are the whole table's, whichever partition is named.
    if (in.accept("FOR", "ALL", "COLUMNS")) {
      return new Inspection.OfRelation(name, Needs.ANALYZABLE_COLUMNS, Lists.immutable.empty());
    }
    if (partition.isEmpty()) {
      if (!in.accept("NOSCAN") && in.peek().isName()) {
        in.report(
            INVALID_SQL_SYNTAX__ANALYZE_TABLE_UNEXPECTED_NOSCAN,
            in.here(),
            in.text().toUpperCase(Locale.ROOT));
        in.skip(1);
      }
      return new Inspection.OfRelation(name, Needs.ANALYZABLE, Lists.immutable.empty());
    }
    in.accept("NOSCAN");
    return PartitionStatement.of(PartitionStatement.Kind.ANALYZE, name, partition);
  }

  private static Statement comment(Cursor in) {
    Statement statement;
    if (DatabaseParser.acceptKeyword(in)) {
      statement = new DatabaseStatement.Inspect(Clauses.name(in), false);
    } else if (in.accept("TABLE")) {
      QualifiedName table = Clauses.name(in);
      if (in.settings().has(Capability.COLUMN_COMMENTS) && in.accept("COLUMN")) {
        return ofColumns(
            in,
            table,
            in.parenthesizedList(
                () -> {
                  ImmutableList<String> path = Names.multipart(in);
                  commentText(in);
                  return path;
                }));
      }
      statement = new Inspection.OfRelation(table, Needs.TABLE, Lists.immutable.empty());
    } else if (in.settings().has(Capability.COLUMN_COMMENTS) && in.accept("COLUMN")) {
      QualifiedName name = Clauses.name(in);
      int last = name.parts().size() - 1;
      if (last == 0) {
        in.report(
            INVALID_SQL_SYNTAX__COMMENT_ON_COLUMN_INCORRECT_IDENTIFIER, Clauses.statement(in));
      }
      statement =
          ofColumns(
              in,
              new QualifiedName(name.parts().take(last), Clauses.statement(in)),
              Lists.immutable.<ImmutableList<String>>of(name.parts().drop(last)));
    } else {
      throw in.syntaxError("TABLE or DATABASE");
    }
    commentText(in);
    return statement;
  }

  private static Statement ofColumns(
      Cursor in, QualifiedName table, ImmutableList<ImmutableList<String>> paths) {
    return new ColumnStatement.Comment(table, paths, Clauses.statement(in));
  }

  private static void commentText(Cursor in) {
    in.expect("IS");
    if (!in.accept(Token.NULL)) {
      Strings.read(in);
    }
  }
}
