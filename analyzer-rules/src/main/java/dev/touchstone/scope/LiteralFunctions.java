package dev.touchstone.scope;

import static java.util.Map.entry;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The functions that may be written without parentheses, where no column has their name. */
public final class LiteralFunctions {
  private static final Map<String, String> FUNCTIONS =
      Map.ofEntries(
          entry("current_date", "current_date"),
          entry("current_timestamp", "current_timestamp"),
          entry("current_time", "current_time"),
          entry("localtime", "current_time"),
          entry("current_path", "current_path"),
          entry("current_user", "current_user"),
          entry("user", "current_user"),
          entry("session_user", "current_user"),
          entry("grouping__id", "grouping_id"));

  private LiteralFunctions() {}

  /** Whether a column of this function is named as the call is, and not as it was written. */
  public static boolean isNamedAsCall(String name) {
    return FUNCTIONS.containsKey(name.toLowerCase(Locale.ROOT))
        && !name.equalsIgnoreCase("grouping__id");
  }

  static @Nullable Expression named(UnresolvedAttribute name) {
    String function =
        name.nameParts().size() == 1
            ? FUNCTIONS.get(name.nameParts().getOnly().toLowerCase(Locale.ROOT))
            : null;
    return function == null
        ? null
        : UnresolvedFunction.of(function, Lists.immutable.empty(), name.origin());
  }
}
