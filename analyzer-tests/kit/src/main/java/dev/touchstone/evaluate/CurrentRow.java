package dev.touchstone.evaluate;

import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The current row of an operator, and those of the queries around it. */
record CurrentRow(ImmutableList<Attribute> columns, Row row, @Nullable CurrentRow enclosing) {
  static final CurrentRow NONE = new CurrentRow(Lists.immutable.empty(), Row.EMPTY, null);

  @Nullable Object valueOf(Attribute column) {
    return Open.read(cellOf(column));
  }

  @Nullable Object cellOf(Attribute column) {
    for (int i = 0; i < columns.size(); i++) {
      if (columns.get(i).id() == column.id()) {
        return row.cell(i);
      }
    }
    if (enclosing == null) {
      // Spark lets this through in a subquery of HAVING, over a select list with lateral aliases.
      throw Declining.of(Feature.MISSING_COLUMN);
    }
    return enclosing.cellOf(column);
  }
}
