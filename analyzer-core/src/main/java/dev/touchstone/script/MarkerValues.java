package dev.touchstone.script;

import static dev.touchstone.error.Condition.UNBOUND_SQL_PARAMETER;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The values for parameter markers, each as SQL text.
 *
 * @param named for {@code :name}
 * @param positional for the question marks of each statement, in order
 */
public record MarkerValues(Map<String, String> named, List<String> positional) {
  public static final MarkerValues NONE = new MarkerValues(Map.of(), List.of());

  /** Where markers can be given values, one that has none is a mistake and not unsupported. */
  public static Fault demandingValue(Fault fault) {
    boolean isOfMarker =
        fault.is(UNBOUND_SQL_PARAMETER) || fault.feature() == Feature.PARAMETER_MARKERS;
    return isOfMarker
        ? Fault.parse(
            UNBOUND_SQL_PARAMETER, fault.origin(), fault.origin().written().replaceFirst("^:", ""))
        : fault;
  }

  /** The markers that have a value. Strings, comments and the colons of types hold none. */
  List<Rendering.Edit> edits(String sql, Settings settings) {
    List<Rendering.Edit> edits = new ArrayList<>();
    if (named.isEmpty() && positional.isEmpty()) {
      return edits;
    }
    int used = 0;
    for (Cursor in = new Cursor(sql, settings); !in.atEnd(); in.skip(1)) {
      int start = in.start();
      if (in.at(Token.QUESTION_MARK) && used < positional.size()) {
        edits.add(new Rendering.Edit(start, start + 1, " " + positional.get(used++) + " "));
      } else if (in.at(Token.COLON) && in.peek(1).isWord() && !followsOperand(sql, start)) {
        in.skip(1);
        String value = named.get(in.text());
        if (value != null) {
          edits.add(new Rendering.Edit(start, in.here().end(), " " + value + " "));
        }
      }
    }
    return edits;
  }

  private static boolean followsOperand(String sql, int colon) {
    char before = colon == 0 ? ' ' : sql.charAt(colon - 1);
    return Character.isLetterOrDigit(before) || "_`)]".indexOf(before) >= 0;
  }
}
