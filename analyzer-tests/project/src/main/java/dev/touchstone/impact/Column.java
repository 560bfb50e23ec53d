package dev.touchstone.impact;

import dev.touchstone.expression.UnknownValue;
import dev.touchstone.tree.Identifiers;
import java.util.Locale;

/** A column of a dataset, in lower case, or one of the two that stand for more. */
public record Column(Dataset dataset, String name) {
  /** Which rows there are, which bears on every column. */
  public static final String ROWS = "(rows)";

  /** The columns that are not known. */
  static final String OTHERS = UnknownValue.OTHER_COLUMNS;

  public Column {
    name = name.toLowerCase(Locale.ROOT);
  }

  static Column rowsOf(Dataset dataset) {
    return new Column(dataset, ROWS);
  }

  boolean isRows() {
    return name.equals(ROWS);
  }

  @Override
  public String toString() {
    if (isRows()) {
      return "the rows of " + dataset;
    }
    String quoted = name.equals(OTHERS) ? name : Identifiers.quoteIfNeeded(name);
    return dataset.isQuery()
        ? quoted + " of " + dataset
        : new Dataset(dataset.name() + "." + quoted, dataset.file()).toString();
  }
}
