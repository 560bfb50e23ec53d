package dev.touchstone.print.sql;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.tree.Node;

/**
 * Writes a parsed query as one line of SQL that parses to an equal tree.
 *
 * <p>A tree that the parser could not have made, such as a filter with no select list above it, is
 * written as SQL that means the same. Analyzed trees are not taken. The printer recurses as deep as
 * the tree is.
 */
public final class SqlPrinter {
  private SqlPrinter() {}

  public static String print(Plan query) {
    return QuerySql.query(query);
  }

  /** Whether only the pipe syntax can spell this operator over its input. */
  public static boolean needsPipe(Plan plan) {
    return plan instanceof PipeOperator || PipeSql.isOperator(plan);
  }

  static IllegalArgumentException notParsed(Node node) {
    return new IllegalArgumentException("The parser makes no such node: " + node);
  }
}
