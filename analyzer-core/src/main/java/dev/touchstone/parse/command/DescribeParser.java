package dev.touchstone.parse.command;

import dev.touchstone.error.Feature;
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
    if (in.peek(1).isName()) {
      Clauses.acceptAny(in, "EXTENDED", "FORMATTED");
    }
    QualifiedName name = Clauses.name(in);
    if (in.at("PARTITION") && in.peek(1) == Token.LEFT_PAREN) {
      return Clauses.whole(
          in,
          PartitionStatement.of(
              PartitionStatement.Kind.DESCRIBE, name, Clauses.staticPartition(in)),
          "DESCRIBE of a partition's column");
    }
    ImmutableList<String> column =
        in.peek().isName() && !in.at(Token.AS)
            ? Lists.immutable.of(Names.identifier(in))
            : Lists.immutable.empty();
    if (in.at(Token.AS) || in.at(Token.LEFT_PAREN) || in.at(Token.DOT)) {
      throw in.unsupported(Feature.DESCRIBE_FORM);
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
}
