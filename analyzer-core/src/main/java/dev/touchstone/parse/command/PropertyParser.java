package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_NAMESPACE_PROPERTY;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;

/** Reads lists of {@code key = value}. */
public final class PropertyParser {
  private static final Set<String> RESERVED_OF_TABLES =
      Set.of("provider", "location", "owner", "external", "is_managed_location");
  private static final Set<String> RESERVED_OF_DATABASES = Set.of("location", "owner");

  private PropertyParser() {}

  /** The keys of a list. */
  static ImmutableList<String> properties(Cursor in) {
    return entries(in).keysView().toList().toImmutable();
  }

  public static ImmutableMap<String, String> entries(Cursor in) {
    Origin list = in.here();
    MutableMap<String, String> entries = Maps.mutable.empty();
    Clauses.requireDistinct(in, list(in, () -> value(in), entries), list);
    return entries.toImmutable();
  }

  /** The list of a table's OPTIONS, whose values may be expressions and whose keys may repeat. */
  static ImmutableMap<String, String> options(Cursor in) {
    Origin list = in.here();
    MutableMap<String, String> entries = Maps.mutable.empty();
    list(
        in,
        () -> {
          if (ExpressionParser.expression(in) instanceof Literal literal) {
            return String.valueOf(literal.value());
          }
          throw Fault.unsupported(Feature.OPTION_EXPRESSION, list).raise();
        },
        entries);
    return entries.toImmutable();
  }

  /** The list after TBLPROPERTIES. */
  static ImmutableMap<String, String> ofTable(Cursor in, Origin clause) {
    ImmutableMap<String, String> entries = entries(in);
    checkOfTable(in, entries.keysView().toSortedList().toImmutable(), clause);
    return entries;
  }

  /** Reports a key that Spark keeps for itself among a table's. */
  static void checkOfTable(Cursor in, ImmutableList<String> keys, Origin clause) {
    refuseReserved(in, keys, RESERVED_OF_TABLES, UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY, clause);
  }

  static void checkOfDatabase(Cursor in, ImmutableList<String> keys) {
    refuseReserved(
        in,
        keys,
        RESERVED_OF_DATABASES,
        UNSUPPORTED_FEATURE__SET_NAMESPACE_PROPERTY,
        Clauses.statement(in));
  }

  /** The list after UNSET, which has keys alone. */
  static ImmutableList<String> unset(Cursor in) {
    Origin list = in.here();
    return in.parenthesizedList(
        () -> {
          String key = key(in);
          if (acceptBeforeValue(in)) {
            value(in);
            in.report(_LEGACY_ERROR_TEMP_0035, list, "UNSET takes no value for " + key + ".");
          }
          return key;
        });
  }

  /**
   * A value may stand right after its key, so strings in a row are one key only before {@code =}.
   */
  static String key(Cursor in) {
    if (!in.at(Token.STRING)) {
      return Names.multipart(in).makeString(".");
    }
    int after = 1;
    while (in.peek(after) == Token.STRING) {
      after++;
    }
    return in.peek(after) == Token.EQUAL ? Strings.read(in) : Strings.single(in);
  }

  private static ImmutableList<String> list(
      Cursor in, Supplier<String> value, Map<String, String> entries) {
    Origin list = in.here();
    return in.parenthesizedList(
        () -> {
          String key = key(in);
          if (acceptBeforeValue(in)) {
            entries.put(key, value.get());
          } else {
            in.report(_LEGACY_ERROR_TEMP_0035, list, "The key " + key + " has no value.");
          }
          return key;
        });
  }

  /** Whether a value follows; moves past its {@code =}, if it has one. */
  private static boolean acceptBeforeValue(Cursor in) {
    return in.accept(Token.EQUAL) || !(in.at(Token.COMMA) || in.at(Token.RIGHT_PAREN));
  }

  private static String value(Cursor in) {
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

  private static void refuseReserved(
      Cursor in,
      ImmutableList<String> keys,
      Set<String> reserved,
      Condition condition,
      Origin origin) {
    String key = keys.detect(reserved::contains);
    if (key != null) {
      in.report(condition, origin, key, "a clause of its own sets it");
    }
  }
}
