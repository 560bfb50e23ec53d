package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import java.util.List;

/**
 * A query that has been written.
 *
 * @param simple whether it is one SELECT with no WITH, ORDER BY or LIMIT
 */
record QueryText(String sql, List<Column> columns, boolean simple) {
  QueryText followedBy(String clauses) {
    return clauses.isEmpty() ? this : new QueryText(sql + clauses, columns, false);
  }
}
