package dev.touchstone.command;

import dev.touchstone.catalog.Location;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import org.eclipse.collections.api.list.ImmutableList;

/** The errors that several commands share. */
public final class Refusals {
  private Refusals() {}

  static void requireValidName(String name) {
    if (name.isEmpty()
        || !name.chars().allMatch(c -> c == '_' || (c < 0x80 && Character.isLetterOrDigit(c)))) {
      throw failure(
          "INVALID_SCHEMA_OR_RELATION_NAME",
          Identifiers.quote(name) + " holds more than letters, digits and _.");
    }
  }

  public static FaultException noSuchDatabase(ImmutableList<String> namespace) {
    return failure(
        "SCHEMA_NOT_FOUND", "There is no database named " + Identifiers.dotted(namespace) + ".");
  }

  public static FaultException alreadyExists(Location location) {
    return failure("TABLE_OR_VIEW_ALREADY_EXISTS", location + " exists already.");
  }

  /** For a view in a command about tables, which ALTER VIEW may or may not replace. */
  static FaultException notATable(QualifiedName name, boolean altersViews) {
    return wrongKind("EXPECT_TABLE_NOT_VIEW", name, "view", "table", altersViews);
  }

  static FaultException notAView(QualifiedName name, boolean altersTables) {
    return wrongKind("EXPECT_VIEW_NOT_TABLE", name, "table", "view", altersTables);
  }

  private static FaultException wrongKind(
      String condition, QualifiedName name, String found, String needed, boolean alters) {
    String keyword = found.toUpperCase(Locale.ROOT);
    String advice = alters ? ". Use ALTER " + keyword : ", and this needs a " + needed;
    return Fault.resolution(
            condition + (alters ? ".USE_ALTER_" + keyword : ".NO_ALTERNATIVE"),
            name + " is a " + found + advice + ".",
            name.origin())
        .raise();
  }

  /** For {@code throw}: an error for which Spark gives no position. */
  public static FaultException failure(String condition, String message) {
    return Fault.resolution(condition, message, Origin.NONE).raise();
  }

  /** The sub-condition for a query with another number of columns than its target. */
  public static String arity(int expected, int found) {
    return found > expected ? "TOO_MANY_DATA_COLUMNS" : "NOT_ENOUGH_DATA_COLUMNS";
  }
}
