package dev.touchstone.command.table;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.command.Context;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What a {@link TableFormat} demands of definitions, beyond its capabilities. A format that does
 * not implement it demands nothing.
 */
public interface TableRules {
  TableRules NONE = new TableRules() {};

  static TableRules of(TableFormat format) {
    return format instanceof TableRules rules ? rules : NONE;
  }

  /** The columns of a new table, which its layout may give in place of the declared ones. */
  default ImmutableList<ColumnDefinition> columns(
      ImmutableList<ColumnDefinition> declared, TableLayout layout, Context context) {
    return declared;
  }

  /**
   * A new table, with what the format notes of its layout. Throws if it cannot have that layout.
   */
  default Table created(Table table, TableLayout layout, Context context) {
    return table;
  }

  /** A new or changed table as the format keeps it. Throws if it cannot. */
  default Table kept(Table table, Context context) {
    return table;
  }

  /**
   * Throws what the format has against a command about a table, once the command's names are found.
   */
  default void check(Statement command, Table table, Context context) {}

  /** Throws if a table of the format cannot take the place of what stands under its name. */
  default void checkReplaced(CatalogEntry old, Context context) {}

  /** Whether a table that can alter its columns can give one another type. */
  default boolean canRetype(Table table, DataType from, DataType to) {
    return true;
  }
}
