package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.DUPLICATE_KEY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.factory.Sets;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;

/** Reads lists of {@code key = value}. */
public final class KeyValues {
  private KeyValues() {}

  public static ImmutableMap<String, String> entries(Cursor in) {
    return list(in, false, key -> value(in));
  }

  /**
   * A value may stand right after its key, so strings in a row are one key only before {@code =}.
   */
  public static String key(Cursor in) {
    if (!in.at(Token.STRING)) {
      return Names.multipart(in).makeString(".");
    }
    int after = 1;
    while (in.peek(after) == Token.STRING) {
      after++;
    }
    return in.peek(after) == Token.EQUAL ? Strings.read(in) : Strings.single(in);
  }

  public static ImmutableMap<String, String> list(
      Cursor in, boolean mayRepeat, UnaryOperator<String> valueOfKey) {
    Origin list = in.here();
    MutableMap<String, String> entries = Maps.mutable.empty();
    ImmutableList<String> keys =
        in.parenthesizedList(
            () -> {
              String key = key(in);
              if (acceptBeforeValue(in)) {
                entries.put(key, valueOfKey.apply(key));
              }
              // A variable may stand for more entries, with their commas.
              while (Gaps.isHole(in, 0)) {
                in.skip(1);
              }
              return key;
            });
    MutableSet<String> seen = Sets.mutable.empty();
    String repeated = keys.detect(key -> !seen.add(key));
    if (repeated != null && !mayRepeat) {
      in.report(DUPLICATE_KEY, list, Quote.name(repeated));
    }
    String bare = keys.detect(key -> !entries.containsKey(key));
    if (bare != null) {
      in.report(_LEGACY_ERROR_TEMP_0035, list, "The key " + bare + " has no value.");
    }
    return entries.toImmutable();
  }

  /** Whether a value follows; moves past its {@code =}, if it has one. */
  public static boolean acceptBeforeValue(Cursor in) {
    return in.accept(Token.EQUAL) || !(in.at(Token.COMMA) || in.at(Token.RIGHT_PAREN));
  }

  public static String value(Cursor in) {
    if (in.at(Token.STRING) || in.atMarker(0)) {
      return Strings.read(in);
    }
    if (!in.atPlainNumber() && !in.at(Token.TRUE) && !in.at(Token.FALSE)) {
      throw in.missingLiteral("a string, a number, TRUE or FALSE");
    }
    String text = in.text().toLowerCase(Locale.ROOT);
    in.skip(1);
    return text;
  }
}
