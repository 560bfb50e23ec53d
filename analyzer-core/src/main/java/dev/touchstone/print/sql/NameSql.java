package dev.touchstone.print.sql;

import dev.touchstone.tree.Identifiers;
import java.util.Locale;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.set.ImmutableSet;

/** Writes names, with quotes only where the word would be read as syntax. */
final class NameSql {
  private static final ImmutableSet<String> SYNTAX =
      Sets.immutable.of(
          ("AND ANTI AS ASC BETWEEN BY CASE CLUSTER COLLATE CROSS DESC DISTINCT DISTRIBUTE DIV ELSE END ESCAPE "
                  + "EXCEPT FALSE FOR FROM FULL GROUP HAVING IDENTIFIER IN INNER INTERSECT INTERVAL IS JOIN LATERAL "
                  + "LEFT LIKE LIMIT MINUS NATURAL NOT NULL OFFSET ON OR ORDER OUTER OVER PIVOT QUALIFY RECURSIVE "
                  + "RIGHT SELECT SEMI SORT STREAM TABLE TABLESAMPLE THEN TRUE UNBOUNDED UNION UNPIVOT USING VALUES "
                  + "WHEN WHERE WINDOW WITH")
              .split(" "));

  private NameSql() {}

  static String of(String name) {
    return SYNTAX.contains(name.toUpperCase(Locale.ROOT))
        ? Identifiers.quote(name)
        : Identifiers.quoteIfNeeded(name);
  }

  static String dotted(ImmutableList<String> parts) {
    return parts.collect(NameSql::of).makeString(".");
  }

  static String list(ImmutableList<String> names) {
    return names.collect(NameSql::of).makeString(", ");
  }

  /** {@code (a, b)}, or nothing for no names. */
  static String columns(ImmutableList<String> names) {
    return names.isEmpty() ? "" : "(" + list(names) + ")";
  }

  static String function(ImmutableList<String> parts) {
    String name = parts.makeString(".");
    return name.equalsIgnoreCase("left") || name.equalsIgnoreCase("right") ? name : dotted(parts);
  }
}
