package dev.touchstone.command;

import static dev.touchstone.error.Condition.EXPECT_PERMANENT_VIEW_NOT_TEMP;
import static dev.touchstone.error.Condition.EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE;
import static dev.touchstone.error.Condition.EXPECT_TABLE_NOT_VIEW__USE_ALTER_VIEW;
import static dev.touchstone.error.Condition.EXPECT_VIEW_NOT_TABLE__NO_ALTERNATIVE;
import static dev.touchstone.error.Condition.EXPECT_VIEW_NOT_TABLE__USE_ALTER_TABLE;
import static dev.touchstone.error.Condition.INVALID_PARTITION_OPERATION__PARTITION_MANAGEMENT_IS_UNSUPPORTED;
import static dev.touchstone.error.Condition.INVALID_SCHEMA_OR_RELATION_NAME;
import static dev.touchstone.error.Condition.SCHEMA_NOT_FOUND;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__ANALYZE_VIEW;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.statement.Inspection.Needs;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;

/** The errors that several commands share. */
public final class Refusals {
  private Refusals() {}

  public static void requireValidName(String name) {
    if (name.isEmpty()
        || !name.chars().allMatch(c -> c == '_' || (c < 0x80 && Character.isLetterOrDigit(c)))) {
      throw failure(INVALID_SCHEMA_OR_RELATION_NAME, Quote.id(name));
    }
  }

  public static FaultException noSuchDatabase(ImmutableList<String> namespace) {
    return failure(SCHEMA_NOT_FOUND, Quote.name(namespace));
  }

  public static FaultException alreadyExists(Location location) {
    return failure(TABLE_OR_VIEW_ALREADY_EXISTS, location);
  }

  public static Fault hiddenPartitions(Table table) {
    return Fault.resolution(
        INVALID_PARTITION_OPERATION__PARTITION_MANAGEMENT_IS_UNSUPPORTED,
        Origin.NONE,
        Quote.name(table.name()));
  }

  /** For a view in a command about tables, which ALTER VIEW may or may not replace. */
  public static FaultException notATable(QualifiedName name, boolean altersViews) {
    return Fault.resolution(
            altersViews
                ? EXPECT_TABLE_NOT_VIEW__USE_ALTER_VIEW
                : EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE,
            name.origin(),
            "",
            name)
        .raise();
  }

  static FaultException notAView(QualifiedName name, boolean altersTables) {
    return Fault.resolution(
            altersTables
                ? EXPECT_VIEW_NOT_TABLE__USE_ALTER_TABLE
                : EXPECT_VIEW_NOT_TABLE__NO_ALTERNATIVE,
            name.origin(),
            name,
            "")
        .raise();
  }

  /** For {@code throw}: an error for which Spark gives no position. */
  public static FaultException failure(Condition condition, Object... arguments) {
    return Fault.resolution(condition, Origin.NONE, arguments).raise();
  }

  /** Throws if a view is not what the command needs. */
  public static void checkView(boolean temporary, Needs needs, QualifiedName name) {
    if (needs == Needs.TABLE || needs == Needs.PARTITIONED_TABLE || needs == Needs.REPAIRABLE) {
      throw notATable(name, false);
    }
    if (temporary
        && needs != Needs.ANYTHING
        && needs != Needs.ANYTHING_IF_EXISTS
        && needs != Needs.COMPUTABLE) {
      throw Fault.resolution(EXPECT_PERMANENT_VIEW_NOT_TEMP, name.origin(), "ALTER VIEW", name)
          .raise();
    }
    if (needs == Needs.ANALYZABLE || needs == Needs.ANALYZABLE_COLUMNS) {
      throw failure(UNSUPPORTED_FEATURE__ANALYZE_VIEW, name);
    }
  }
}
