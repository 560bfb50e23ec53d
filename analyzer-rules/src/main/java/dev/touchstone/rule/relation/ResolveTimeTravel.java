package dev.touchstone.rule.relation;

import static dev.touchstone.catalog.TableFormat.Capability.TRAVEL_IN_TIME;
import static dev.touchstone.error.Condition.INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__INPUT;
import static dev.touchstone.error.Condition.INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__NON_DETERMINISTIC;
import static dev.touchstone.error.Condition.INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__UNEVALUABLE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__TIME_TRAVEL;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.unresolved.RelationTimeTravel;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;

/**
 * Checks that a table keeps its earlier versions, and takes them to have the columns of today.
 *
 * <pre>
 * 'RelationTimeTravel [2024-01-01]   =>   Relation t[a#0]
 * +- Relation t[a#0]
 * </pre>
 */
public final class ResolveTimeTravel implements Rule<RelationTimeTravel> {
  @Override
  public Plan rewrite(RelationTimeTravel travel, Scope scope) {
    if (!travel.child().isResolved() || travel.expressionsHave(Trait.TO_RESOLVE)) {
      return travel;
    }
    travel.time().ifPresent(time -> check(time, true, scope.settings()));
    Table table =
        Targets.base(travel.child()) instanceof Relation relation ? relation.table() : null;
    boolean travels =
        table == null
            ? travel.child().has(Trait.UNKNOWN)
            : TableFormat.of(table, scope.settings()).can(TRAVEL_IN_TIME);
    if (!travels) {
      Quote name =
          travel.child() instanceof SubqueryAlias alias
              ? Quote.name(alias.name())
              : Quote.text(travel.origin().written());
      throw Fault.resolution(UNSUPPORTED_FEATURE__TIME_TRAVEL, Origin.NONE, name).raise();
    }
    return travel.child();
  }

  /** Where a plug-in reads the time, it may be its own name for an instant. */
  static void check(Expression time, boolean isForPlugIn, Settings settings) {
    if (time.has(Trait.UNKNOWN)
        || (isForPlugIn && time instanceof Literal && time.toString().matches("\\d{14,17}"))) {
      return;
    }
    Condition refusal = null;
    if (!Casts.canCast(time.dataType(), AtomicType.TIMESTAMP, Cast.Mode.ANSI)
        || (time instanceof Literal && isNoTime(time, settings))) {
      refusal = INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__INPUT;
    } else if (time.has(Trait.AGGREGATE | Trait.WINDOW)) {
      refusal = INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__UNEVALUABLE;
    } else if (time.has(Trait.NONDETERMINISTIC)) {
      refusal = INVALID_TIME_TRAVEL_TIMESTAMP_EXPR__NON_DETERMINISTIC;
    }
    if (refusal != null) {
      throw Fault.resolution(refusal, Origin.NONE, time).raise();
    }
  }

  private static boolean isNoTime(Expression constant, Settings settings) {
    return Interpreter.fold(
            Cast.of(
                constant,
                AtomicType.TIMESTAMP,
                Cast.Mode.TRY,
                Cast.Author.COERCION,
                settings,
                Origin.NONE))
        == null;
  }
}
