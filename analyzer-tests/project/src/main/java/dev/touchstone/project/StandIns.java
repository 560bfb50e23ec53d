package dev.touchstone.project;

import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE;
import static dev.touchstone.error.Condition.AMBIGUOUS_REFERENCE_TO_FIELDS;
import static dev.touchstone.error.Condition.ASSIGNMENT_ARITY_MISMATCH;
import static dev.touchstone.error.Condition.CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.UNRESOLVED_MAP_KEY__WITH_SUGGESTION;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNRESOLVED_USING_COLUMN_FOR_JOIN;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * What stands under the name of a definition that has a mistake, so that those who use it add no
 * error for that mistake, and are still checked for their own.
 */
final class StandIns {
  /** For a definition whose columns we cannot tell. Whatever reads it is declined. */
  static final UnknownRelation OPAQUE =
      new UnknownRelation(Fault.unsupported(Feature.MISTAKEN_DEFINITION, Origin.NONE), false);

  /** The errors that do not depend on the types of columns. */
  private static final List<Condition> OF_NAMES =
      List.of(
          UNRESOLVED_COLUMN__WITH_SUGGESTION,
          UNRESOLVED_MAP_KEY__WITH_SUGGESTION,
          UNRESOLVED_USING_COLUMN_FOR_JOIN,
          UNRESOLVED_ROUTINE,
          TABLE_OR_VIEW_NOT_FOUND,
          AMBIGUOUS_REFERENCE,
          AMBIGUOUS_REFERENCE_TO_FIELDS);

  private StandIns() {}

  /**
   * A table with the names of the definition's select list and no types, if the faults leave those
   * names sure.
   */
  static CatalogEntry of(@Nullable Statement definition, Location location, List<Fault> faults) {
    ImmutableList<String> names = Lists.immutable.empty();
    if (definition instanceof ViewStatement.Create view) {
      names = view.columns().notEmpty() ? view.columns() : columnNames(view.inPlace(), faults);
    } else if (definition instanceof TableStatement.Create table) {
      names = table.query().map(query -> columnNames(query, faults)).orElse(names);
    }
    boolean repeats =
        names.collect(name -> name.toLowerCase(Locale.ROOT)).distinct().size() < names.size();
    if (names.isEmpty()
        || repeats
        || faults.stream()
            .anyMatch(
                fault ->
                    fault.is(ASSIGNMENT_ARITY_MISMATCH)
                        || fault
                            .condition()
                            .isKinOf(CREATE_VIEW_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS))) {
      return OPAQUE;
    }
    return new Table(
        location.qualified(),
        new StructType(names.collect(name -> new StructField(name, AtomicType.NULL, true))),
        "unknown");
  }

  /** Whether the fault only says that a statement reads {@link #OPAQUE}. */
  static boolean isCauseOf(Fault fault) {
    return fault.feature() == Feature.MISTAKEN_DEFINITION;
  }

  /** Whether a fault would be one whatever the types of the stand-ins' columns. */
  static boolean isSure(Fault fault) {
    return fault.stage() == Fault.Stage.PARSE
        || OF_NAMES.stream().anyMatch(fault.condition()::isKinOf);
  }

  private static ImmutableList<String> columnNames(Plan query, List<Fault> faults) {
    if (query instanceof Project || query instanceof Aggregate) {
      ImmutableList<Expression> items = Plans.selectList(query);
      ImmutableList<Optional<String>> names = items.collect(item -> columnName(item, faults));
      return names.allSatisfy(Optional::isPresent)
          ? names.collect(Optional::get)
          : Lists.immutable.empty();
    }
    if (query instanceof UnresolvedWith with) {
      return columnNames(with.plan(), faults);
    }
    return query.children().isEmpty() || query instanceof SubqueryAlias
        ? Lists.immutable.empty()
        : columnNames(query.children().getFirst(), faults);
  }

  /** A bare column that is itself misspelt says nothing of the name that was meant. */
  private static Optional<String> columnName(Expression item, List<Fault> faults) {
    if (item instanceof UnresolvedAlias alias) {
      return alias.naming() == UnresolvedAlias.Naming.EXPLICIT
          ? Optional.of(alias.name())
          : columnName(alias.child(), faults);
    }
    return item instanceof UnresolvedAttribute column
            && faults.stream().noneMatch(fault -> fault.origin().start() == column.origin().start())
        ? Optional.of(column.nameParts().getLast())
        : Optional.empty();
  }
}
