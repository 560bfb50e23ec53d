package dev.touchstone.rule.hint;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.INVALID_REBALANCE_BY_SIZE_HINT_PARAMETER;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1047;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1048;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.hint.Repartition;
import dev.touchstone.plan.unresolved.UnresolvedHint;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.type.AtomicType;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Turns COALESCE, REPARTITION, REPARTITION_BY_RANGE and REBALANCE into operators, and drops unknown
 * hints.
 *
 * <pre>
 * Hint REPARTITION(3, a)   =>   RepartitionByExpression ['a], 3
 * </pre>
 */
public final class ResolvePartitioningHints implements Rule<UnresolvedHint> {
  private static final String SIZE = "(?i)\\s*(\\d{1,18})([kmgtp]?)b?\\s*";

  @Override
  public Plan rewrite(UnresolvedHint hint, Scope scope) {
    if (scope.settings().get(SqlConf.DISABLE_HINTS)) {
      return hint.child();
    }
    return switch (hint.name().toLowerCase(Locale.ROOT)) {
      case "coalesce" -> coalesce(hint);
      case "repartition" -> repartition(hint);
      case "repartition_by_range" -> byRange(hint);
      case "rebalance" ->
          isAdaptive(scope)
              ? RepartitionByExpression.of(
                  columns(hint), count(hint), true, hint.child(), hint.origin())
              : hint.child();
      case "rebalance_by_size" ->
          isAdaptive(scope) && scope.settings().has(Capability.REBALANCE_BY_SIZE)
              ? RepartitionByExpression.of(
                  hint.parameters().drop(1).collect(ResolvePartitioningHints::column),
                  OptionalLong.of(size(hint)),
                  true,
                  hint.child(),
                  hint.origin())
              : hint.child();
      default -> ResolveJoinHints.strategyOf(hint) == null ? hint.child() : hint;
    };
  }

  private static boolean isAdaptive(Scope scope) {
    return scope.settings().get(SqlConf.ADAPTIVE_ENABLED);
  }

  private static Plan coalesce(UnresolvedHint hint) {
    OptionalLong count = count(hint);
    if (count.isEmpty() || hint.parameters().size() > 1) {
      throw Fault.resolution(
              _LEGACY_ERROR_TEMP_1048, hint.origin(), hint.name().toUpperCase(Locale.ROOT))
          .raise();
    }
    return Repartition.of((int) count.getAsLong(), false, hint.child(), hint.origin());
  }

  private static Plan repartition(UnresolvedHint hint) {
    OptionalLong count = count(hint);
    ImmutableList<Expression> columns = columns(hint);
    return count.isPresent() && columns.isEmpty()
        ? Repartition.of((int) count.getAsLong(), true, hint.child(), hint.origin())
        : RepartitionByExpression.of(columns, count, false, hint.child(), hint.origin());
  }

  private static Plan byRange(UnresolvedHint hint) {
    ImmutableList<Expression> order =
        columns(hint).collect(column -> SortOrder.of(column, true, true, column.origin()));
    return RepartitionByExpression.of(order, count(hint), false, hint.child(), hint.origin());
  }

  private static OptionalLong count(UnresolvedHint hint) {
    if (hint.parameters().isEmpty()
        || !(hint.parameters().getFirst() instanceof Literal first)
        || !first.dataType().isIntegral()
        || first.dataType() == AtomicType.LONG
        || !(first.value() instanceof Number count)) {
      return OptionalLong.empty();
    }
    if (count.intValue() <= 0) {
      throw Fault.resolution(
              INTERNAL_ERROR, first.origin(), "The number of partitions must be positive.")
          .raise();
    }
    return OptionalLong.of(count.intValue());
  }

  /** A number of bytes, or a string such as '64m'. */
  private static long size(UnresolvedHint hint) {
    Expression first = hint.parameters().getFirst();
    Matcher size =
        Pattern.compile(SIZE)
            .matcher(
                first instanceof Literal literal
                        && (literal.dataType().isString() || literal.dataType().isIntegral())
                    ? String.valueOf(literal.value())
                    : "");
    if (size.matches()) {
      long amount = Long.parseLong(size.group(1));
      int shift =
          size.group(2).isEmpty()
              ? 0
              : 10 * (1 + "kmgtp".indexOf(size.group(2).toLowerCase(Locale.ROOT)));
      if (amount > 0 && shift < Long.numberOfLeadingZeros(amount)) {
        return amount << shift;
      }
    }
    throw Fault.resolution(
            INVALID_REBALANCE_BY_SIZE_HINT_PARAMETER,
            hint.origin(),
            "REBALANCE_BY_SIZE",
            first == null ? "empty" : first.prettyName())
        .raise();
  }

  private static ImmutableList<Expression> columns(UnresolvedHint hint) {
    return hint.parameters()
        .drop(count(hint).isPresent() ? 1 : 0)
        .collect(ResolvePartitioningHints::column);
  }

  private static Expression column(Expression parameter) {
    if (parameter instanceof Literal literal && literal.value() instanceof String name) {
      return UnresolvedAttribute.of(Lists.immutable.of(name.split("\\.", -1)), literal.origin());
    }
    if (parameter instanceof UnresolvedAttribute) {
      return parameter;
    }
    throw Fault.resolution(
            _LEGACY_ERROR_TEMP_1047, parameter.origin(), "REPARTITION", parameter.prettyName())
        .raise();
  }
}
