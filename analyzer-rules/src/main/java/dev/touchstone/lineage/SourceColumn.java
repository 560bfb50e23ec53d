package dev.touchstone.lineage;

import dev.touchstone.tree.Identifiers;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;

/**
 * A column of a table, with the ways in which it bears on a result.
 *
 * @param table the catalog, the database and the table
 * @param roles in the order of their declaration
 * @param fields the only fields of its structs that count, such as {@code a.b}; none if the whole
 *     column does
 */
public record SourceColumn(
    List<String> table, String column, List<Role> roles, List<String> fields) {
  /** A whole column. */
  public SourceColumn(List<String> table, String column, List<Role> roles) {
    this(table, column, roles, List.of());
  }

  public boolean isDirect() {
    return roles.stream().anyMatch(Role::isDirect);
  }

  /** As SQL would write it: {@code spark_catalog.default.t.a}. */
  public String qualifiedName() {
    return Identifiers.dotted(Lists.immutable.ofAll(table).newWith(column));
  }
}
