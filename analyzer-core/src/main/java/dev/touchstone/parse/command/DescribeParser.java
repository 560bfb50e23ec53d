package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.DESCRIBE_JSON_NOT_EXTENDED;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_JSON;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_PARTITION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1060;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.PartitionStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads DESCRIBE. */
final class DescribeParser {
  private DescribeParser() {}

  /** After DESCRIBE. */
  static Statement parse(Cursor in) {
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
    boolean isExtended = in.peek(1).isName() && Clauses.acceptAny(in, "EXTENDED", "FORMATTED");
    QualifiedName name = Clauses.name(in);
    if (in.at("PARTITION") && in.peek(1) == Token.LEFT_PAREN) {
      Statement partition =
          PartitionStatement.of(
              PartitionStatement.Kind.DESCRIBE, name, Clauses.staticPartition(in));
      if (in.peek().isName() && !in.at(Token.AS)) {
        Names.multipart(in);
        in.report(UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_PARTITION, Clauses.statement(in));
      }
      return Clauses.whole(in, partition, "DESCRIBE of a partition as JSON");
    }
    ImmutableList<String> column =
        in.peek().isName() && !in.at(Token.AS) ? Names.multipart(in) : Lists.immutable.empty();
    if (in.settings().has(Capability.DESCRIBE_AS_JSON) && in.accept("AS", "JSON")) {
      if (!isExtended) {
        in.report(DESCRIBE_JSON_NOT_EXTENDED, Origin.NONE, name.toString());
      } else if (column.notEmpty()) {
        in.report(UNSUPPORTED_FEATURE__DESC_TABLE_COLUMN_JSON, Origin.NONE);
      }
    }
    if (column.size() < 2) {
      return new Inspection.OfRelation(name, Needs.ANYTHING, column);
    }
    Inspection exists =
        RefusedStatements.columnsOf(
            name, Lists.immutable.<ImmutableList<String>>of(column), Clauses.statement(in));
    return in.settings().sameName(column.get(column.size() - 2), name.parts().getLast())
        ? exists
        : RefusedStatements.refused(
            Fault.resolution(
                _LEGACY_ERROR_TEMP_1060, Origin.NONE, "DESC TABLE COLUMN", column.makeString(".")),
            exists);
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
}
