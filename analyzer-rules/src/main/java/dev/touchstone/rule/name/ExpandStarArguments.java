package dev.touchstone.rule.name;

import static dev.touchstone.error.Condition.INVALID_USAGE_OF_STAR_OR_REGEX;
import static dev.touchstone.error.Condition.INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Property;
import dev.touchstone.function.collection.StructFunctions;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.Stars;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Replaces each star among a call's arguments with the columns that it stands for.
 *
 * <pre>
 * struct(*)   =>   struct(a#0, b#1)          count(*)   =>   count(1)
 * </pre>
 */
public final class ExpandStarArguments implements Rule<Expression> {
  @Override
  public int needs() {
    return Trait.STAR;
  }

  @Override
  public Expression rewrite(Expression call, Scope scope) {
    if (call instanceof UnresolvedFunction function && countsRows(function, scope.settings())) {
      return function.withArguments(Lists.immutable.of(Literal.of(1, AtomicType.INT)));
    }
    Columns columns = scope.columns();
    if (columns == null || !ExpandStars.hasStar(call.children())) {
      return call;
    }
    checkPlace(call.children().detect(UnresolvedStar.class::isInstance), scope);
    if (!scope.settings().has(Capability.STARS_IN_FILTERS)
        && UnresolvedOperator.is(call, Operator.IN)) {
      throw misplaced("expression", call.origin()).raise();
    }
    if (call instanceof UnresolvedFunction function && ExpandStars.hasStar(function.arguments())) {
      rejectCountOfTable(function, columns, scope.settings());
      boolean isStruct = has(function, Property.NAMES_FIELDS, scope.settings());
      return function.withArguments(expand(function.arguments(), isStruct, columns, scope));
    }
    if (call instanceof UnresolvedOperator operator
        && (operator.operator() == Operator.ROW || operator.operator() == Operator.IN)) {
      return operator.withArguments(
          expand(operator.arguments(), operator.operator() == Operator.ROW, columns, scope));
    }
    throw misplaced("expression", call.origin()).raise();
  }

  /** Only a select list expands stars, and a WHERE. */
  private static void checkPlace(Expression star, Scope scope) {
    Plan operator = Objects.requireNonNull(scope.parent());
    if (operator instanceof UnresolvedLateralView) {
      throw misplaced("explode/json_tuple/UDTF", star.origin()).raise();
    }
    boolean expands =
        operator instanceof Project
            || operator instanceof FunctionBody
            || operator instanceof UnresolvedPipeSet
            || (operator instanceof Filter && scope.settings().has(Capability.STARS_IN_FILTERS))
            || (operator instanceof Aggregate aggregate && !isInKeys(star, aggregate));
    if (!expands) {
      throw Fault.check(INVALID_USAGE_OF_STAR_OR_REGEX, star.origin(), operator.nodeName()).raise();
    }
    if (operator instanceof Aggregate aggregate) {
      ExpandStars.refusePositions(aggregate);
    }
  }

  private static boolean isInKeys(Expression star, Aggregate aggregate) {
    return aggregate
        .groupingExpressions()
        .flatCollect(key -> key.find(Trait.STAR, UnresolvedStar.class))
        .anySatisfy(inKey -> inKey == star);
  }

  public static Fault misplaced(String place, Origin origin) {
    return Fault.resolution(INVALID_USAGE_OF_STAR_OR_REGEX, origin, place);
  }

  private static boolean has(UnresolvedFunction function, Property property, Settings settings) {
    return FunctionTable.of(settings).has(function.nameParts().getLast(), property);
  }

  private static @Nullable UnresolvedStar countedStar(
      UnresolvedFunction function, Settings settings) {
    boolean isCount =
        has(function, Property.COUNTS_ROWS, settings) && function.arguments().size() == 1;
    return isCount && function.arguments().getOnly() instanceof UnresolvedStar star ? star : null;
  }

  private static boolean countsRows(UnresolvedFunction function, Settings settings) {
    UnresolvedStar star = countedStar(function, settings);
    return star != null
        && !function.distinct()
        && star.target().isEmpty()
        && star.excepted().isEmpty();
  }

  private static void rejectCountOfTable(
      UnresolvedFunction function, Columns columns, Settings settings) {
    UnresolvedStar star = countedStar(function, settings);
    if (star == null
        || star.target().size() != 1
        || settings.get(SqlConf.ALLOW_TABLE_STAR_IN_COUNT)) {
      return;
    }
    String table = star.target().getOnly();
    if (columns
        .input()
        .visible()
        .anySatisfy(
            column ->
                column.qualifier().notEmpty()
                    && settings.sameName(column.qualifier().getLast(), table))) {
      throw Fault.resolution(
              INVALID_USAGE_OF_STAR_WITH_TABLE_IDENTIFIER_IN_COUNT,
              function.origin(),
              Quote.name(table))
          .raise();
    }
  }

  private static ImmutableList<Expression> expand(
      ImmutableList<Expression> arguments, boolean areFields, Columns columns, Scope scope) {
    if (areFields
        && !arguments.allSatisfy(item -> item instanceof UnresolvedStar || item.isResolved())) {
      return arguments;
    }
    return (areFields ? StructFunctions.numbered(arguments, scope::newId) : arguments)
        .flatCollect(
            argument ->
                argument instanceof UnresolvedStar star
                    ? asArguments(Stars.expand(star, columns, scope), star)
                    : Lists.immutable.of(argument));
  }

  private static ImmutableList<Expression> asArguments(
      ImmutableList<Expression> meant, UnresolvedStar star) {
    Allowance.columns(meant.size(), star.origin());
    return Nodes.map(
        meant, item -> Alias.strip(item) instanceof GetStructField field ? field.ofStar() : item);
  }
}
