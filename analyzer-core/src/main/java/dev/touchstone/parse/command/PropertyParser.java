package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__OPTION_IS_INVALID;
import static dev.touchstone.error.Condition.NOT_A_CONSTANT_STRING__NULL;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_NAMESPACE_PROPERTY;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__SET_TABLE_PROPERTY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.config.Holes;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.KeyValues;
import dev.touchstone.parse.token.NameFolder;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;

/** Reads the properties and options of tables and databases. */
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
    return KeyValues.entries(in);
  }

  /** The list of a table's OPTIONS, whose values may be expressions and whose keys may repeat. */
  static ImmutableMap<String, String> options(Cursor in) {
    return KeyValues.list(
        in,
        true,
        key -> {
          Expression value = ExpressionParser.expression(in);
          if (value instanceof Literal literal) {
            return String.valueOf(literal.value());
          }
          if (in.settings().dialect().keepsHoles()) {
            return Holes.named("option");
          }
          return folded(key, value, in);
        });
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
          String key = KeyValues.key(in);
          if (KeyValues.acceptBeforeValue(in)) {
            KeyValues.value(in);
            in.report(_LEGACY_ERROR_TEMP_0035, list, "UNSET takes no value for " + key + ".");
          }
          return key;
        });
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

  private static String folded(String key, Expression value, Cursor in) {
    NameFolder folder = in.folder();
    if (folder == null) {
      throw Fault.unsupported(Feature.OPTION_EXPRESSION, value.origin()).raise();
    }
    try {
      Expression type = UnresolvedFunction.of("typeof", Lists.immutable.of(value), value.origin());
      if (folder.fold(type).contains("<")) {
        in.report(invalidOption(key, value));
      }
      return folder.fold(UnresolvedCast.of(value, AtomicType.STRING, false, value.origin()));
    } catch (FaultException e) {
      Fault fault = e.fault();
      boolean isLookedUp =
          !(value instanceof UnresolvedAttribute
              && in.settings().has(Capability.OPTIONS_ARE_NO_COLUMNS));
      if (fault.isUnsupported()
          || fault.is(UNRESOLVED_ROUTINE)
          || (isLookedUp && fault.condition().isUnknownColumn())) {
        in.report(fault);
      } else if (!fault.is(NOT_A_CONSTANT_STRING__NULL)) {
        in.report(invalidOption(key, value));
      }
      return "null";
    }
  }

  /** An option is a constant, and no array, map or struct. */
  private static Fault invalidOption(String key, Expression value) {
    return Fault.resolution(
        INVALID_SQL_SYNTAX__OPTION_IS_INVALID, value.origin(), key, "constant expressions");
  }
}
