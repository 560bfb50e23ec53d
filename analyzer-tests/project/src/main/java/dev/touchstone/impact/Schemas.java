package dev.touchstone.impact;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.StructField;
import dev.touchstone.type.UnknownType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The columns of what a catalog holds. */
public final class Schemas {
  private Schemas() {}

  public static ImmutableList<StructField> of(@Nullable CatalogEntry entry) {
    if (entry instanceof Table table) {
      return table.schema().fields();
    }
    return entry instanceof ViewDefinition view ? view.schema().fields() : Lists.immutable.empty();
  }

  /** A clause for each difference. What is not known on either side is none. */
  static List<String> differences(
      ImmutableList<StructField> before, ImmutableList<StructField> after) {
    Map<String, StructField> old = byName(before);
    Map<String, StructField> now = byName(after);
    List<String> clauses = new ArrayList<>();
    old.forEach(
        (name, field) -> {
          StructField other = now.get(name);
          if (other == null && isClosed(after)) {
            clauses.add("loses " + Identifiers.quote(field.name()));
          } else if (other != null
              && isKnown(field)
              && isKnown(other)
              && !field.type().sql().equals(other.type().sql())) {
            clauses.add(
                "has "
                    + Identifiers.quote(field.name())
                    + " as "
                    + other.type().sql()
                    + ", not "
                    + field.type().sql());
          }
        });
    now.forEach(
        (name, field) -> {
          if (!old.containsKey(name) && isClosed(before)) {
            clauses.add(
                "gains "
                    + Identifiers.quote(field.name())
                    + (isKnown(field) ? " " + field.type().sql() : ""));
          }
        });
    if (!old.keySet().stream()
        .filter(now::containsKey)
        .toList()
        .equals(now.keySet().stream().filter(old::containsKey).toList())) {
      clauses.add("has its columns in another order");
    }
    return clauses;
  }

  private static Map<String, StructField> byName(ImmutableList<StructField> fields) {
    Map<String, StructField> byName = new LinkedHashMap<>();
    fields
        .reject(field -> UnknownType.hidesNames(field.type()) && field.name().equals(Column.OTHERS))
        .each(field -> byName.put(field.name().toLowerCase(Locale.ROOT), field));
    return byName;
  }

  private static boolean isClosed(ImmutableList<StructField> fields) {
    return fields.noneSatisfy(field -> field.type() == UnknownType.COLUMNS);
  }

  private static boolean isKnown(StructField field) {
    return !(field.type() instanceof UnknownType);
  }
}
