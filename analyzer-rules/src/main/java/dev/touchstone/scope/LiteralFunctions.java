package dev.touchstone.scope;

import static java.util.Map.entry;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.tree.Trait;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The functions that may be written without parentheses, where no column has their name. */
public final class LiteralFunctions {
  private static final String GROUPING_ID = "grouping__id";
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
          entry(GROUPING_ID, "grouping_id"));

  private LiteralFunctions() {}

  /** The name of a column that was written as a bare name, which may have meant a function. */
  public static String columnName(String written, Expression value) {
    if (written.equalsIgnoreCase(GROUPING_ID) && value.has(Trait.GROUPING)) {
      return GROUPING_ID;
    }
    return value instanceof Call && FUNCTIONS.containsKey(written.toLowerCase(Locale.ROOT))
        ? value.prettyName()
        : written;
  }

  static @Nullable Expression named(UnresolvedAttribute name, Settings settings) {
    String function =
        name.nameParts().size() == 1
            ? FUNCTIONS.get(name.nameParts().getOnly().toLowerCase(Locale.ROOT))
            : null;
    boolean exists =
        function != null
            && (name.nameParts().getOnly().equalsIgnoreCase(GROUPING_ID)
                || FunctionTable.of(settings)
                    .overloads(name.nameParts().getOnly().toLowerCase(Locale.ROOT))
                    .notEmpty());
    return function == null || !exists
        ? null
        : UnresolvedFunction.of(function, Lists.immutable.empty(), name.origin());
  }

  static boolean mayBeOne(Expression item) {
    return item instanceof UnresolvedAttribute name
        && FUNCTIONS.containsKey(name.nameParts().getFirst().toLowerCase(Locale.ROOT));
  }
}
