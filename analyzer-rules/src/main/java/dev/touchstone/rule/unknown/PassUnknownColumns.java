package dev.touchstone.rule.unknown;

import dev.touchstone.catalog.Table;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.unresolved.UnresolvedBinBy;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedPivot;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.plan.unresolved.UnresolvedUnnest;
import dev.touchstone.plan.unresolved.UnresolvedUnpivot;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.plan.unresolved.UnresolvedViewColumns;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.call.FunctionLookup;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Takes an operator whose rule would ask for columns or types that are not known.
 *
 * <pre>
 * Union                      =>   Unknown [a#2: unknown]
 * :- Project [a#0: int]           :- Project [a#0: int]
 * +- Project [b#1: unknown]       +- Project [b#1: unknown]
 * </pre>
 */
public final class PassUnknownColumns implements Rule<Plan> {
  @Override
  public Plan rewrite(Plan operator, Scope scope) {
    if (!operator.has(Trait.UNKNOWN)
        || !operator.has(Trait.UNRESOLVED)
        || operator.childrenHave(Trait.TO_RESOLVE)) {
      return operator;
    }
    if (operator instanceof InsertIntoStatement insert) {
      return cannotBeFitted(insert) ? insert.withPhase(InsertIntoStatement.Phase.FITTED) : insert;
    }
    if (operator instanceof UnresolvedUsingJoin using) {
      if (using.keys().isEmpty() && using.children().anySatisfy(UnknownColumns::isOpen)) {
        // Which columns a NATURAL join merges cannot be told.
        return UnknownColumns.standIn(using, scope);
      }
      return using.mapChildren(side -> withKeys(side, using.keys(), scope));
    }
    if (operator instanceof Project || operator instanceof Aggregate) {
      return withGeneratedColumns(operator);
    }
    return !operator.expressionsHave(Trait.UNRESOLVED) && needsWhatIsUnknown(operator, scope)
        ? UnknownColumns.standIn(operator, scope)
        : operator;
  }

  private static boolean cannotBeFitted(InsertIntoStatement insert) {
    Table table = Targets.table(insert.left());
    return insert.phase() == InsertIntoStatement.Phase.BOUND
        && (table == null
            || insert.children().anySatisfy(UnknownColumns::isOpen)
            || (table.isStandIn() && insert.clauses().partition().notEmpty()));
  }

  private static boolean needsWhatIsUnknown(Plan operator, Scope scope) {
    boolean isOpen = operator.children().anySatisfy(UnknownColumns::hasUnknownWidth);
    if (operator instanceof SetOperation both) {
      // Sides of different widths are left for their rule to reject.
      return isOpen
          || (both.left().output().size() == both.right().output().size()
              && both.children().anySatisfy(UnknownColumns::anyIn));
    }
    if (operator instanceof UnresolvedSubqueryColumnAliases) {
      return isOpen;
    }
    if (operator instanceof UnresolvedViewColumns view) {
      return UnknownColumns.anyIn(view.child());
    }
    if (operator instanceof UnresolvedPivot
        || operator instanceof UnresolvedUnpivot
        || operator instanceof UnresolvedBinBy) {
      return isOpen || operator.expressionsHave(Trait.UNKNOWN);
    }
    if (operator instanceof UnresolvedLateralView view) {
      return UnknownValue.isTypeOf(view.generator());
    }
    if (operator instanceof UnresolvedTableValuedFunction call) {
      // A function in SQL declares its columns.
      return FunctionLookup.defined(call.nameParts(), scope.environment()) == null;
    }
    return operator instanceof UnresolvedInlineTable || operator instanceof UnresolvedUnnest;
  }

  /** An open side has the keys that USING names. */
  private static Plan withKeys(Plan side, ImmutableList<String> keys, Scope scope) {
    ImmutableList<Attribute> known = side.output();
    ImmutableList<Expression> added =
        keys.reject(
                key -> known.anySatisfy(column -> scope.settings().sameName(column.name(), key)))
            .collect(key -> item(key, side.origin()));
    return added.isEmpty() || !UnknownColumns.isOpen(side)
        ? side
        : Project.of(Nodes.concat(known, added), side, side.origin());
  }

  /** In {@code explode(unknown) AS (k, v)} the names are sure. */
  private static Plan withGeneratedColumns(Plan select) {
    ImmutableList<Expression> items = Plans.selectList(select);
    if (items.noneSatisfy(PassUnknownColumns::namesUnknown)) {
      return select;
    }
    return UnknownColumns.withSelectList(
        select,
        items.flatCollect(
            item ->
                namesUnknown(item)
                    ? ((MultiAlias) item).names().collect(name -> item(name, item.origin()))
                    : Lists.immutable.of(item)));
  }

  private static boolean namesUnknown(Expression item) {
    return item instanceof MultiAlias names && UnknownValue.isTypeOf(names.child());
  }

  private static Expression item(String name, Origin origin) {
    return UnresolvedAlias.named(UnknownValue.named(name, origin), name, origin);
  }
}
