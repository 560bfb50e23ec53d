package dev.touchstone.command.table;

import dev.touchstone.catalog.Table;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Notes among a table's properties which columns its constraints, its partitions and the like need.
 */
public final class ColumnUses {
  private static final String PREFIX = "uses.";

  private ColumnUses() {}

  /** With no paths, the user is gone. */
  public static Table with(Table table, String user, ImmutableList<ImmutableList<String>> paths) {
    return table.withProperty(PREFIX + user, paths.collect(ColumnUses::key).makeString("\n"));
  }

  /** Whether the user needs just this column. */
  public static boolean has(Table table, String user, ImmutableList<String> path) {
    return table.property(PREFIX + user).lines().anyMatch(key(path)::equals);
  }

  /** Those that need the column or the field, or one within it. */
  public static ImmutableList<String> usersOf(Table table, ImmutableList<String> path) {
    return table
        .properties()
        .keysView()
        .select(
            key ->
                key.startsWith(PREFIX)
                    && table.property(key).lines().anyMatch(used -> used.startsWith(key(path))))
        .collect(key -> key.substring(PREFIX.length()))
        .toSortedList()
        .toImmutable();
  }

  static Table renamed(Table table, ImmutableList<String> path, String name) {
    String old = "(?m)^" + Pattern.quote(key(path));
    String now = Matcher.quoteReplacement(key(path.take(path.size() - 1).newWith(name)));
    return usersOf(table, path)
        .injectInto(
            table,
            (so, user) ->
                so.withProperty(PREFIX + user, so.property(PREFIX + user).replaceAll(old, now)));
  }

  private static String key(ImmutableList<String> path) {
    return path.makeString("", ".", ".").toLowerCase(Locale.ROOT);
  }
}
