package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.unresolved.UnresolvedQualify;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * QUALIFY tries the input of its select list before the aliases, reaches further down as WHERE
 * does, and sees neither the enclosing query nor variables.
 */
public final class QualifyColumns extends Columns {
  private final Plan child;
  private final Columns reaching;
  private final @Nullable Input belowSelect;

  QualifyColumns(Columns plain, UnresolvedQualify qualify) {
    super(plain.input, seesOutside(plain.settings) ? plain.outer : null, plain.settings, true);
    this.child = qualify.child();
    this.reaching = new ReachingColumns(this, qualify);
    this.belowSelect =
        child instanceof Project project ? Input.from(project.child(), settings) : null;
  }

  private static boolean seesOutside(Settings settings) {
    return settings.has(Capability.QUALIFY_SEES_OUTSIDE);
  }

  @Override
  public boolean seesVariables() {
    return seesOutside(settings);
  }

  @Override
  @Nullable Expression inInput(UnresolvedAttribute name) {
    if (belowSelect != null && belowSelect.resolve(name) == null) {
      return input.resolve(name);
    }
    Expression below =
        child instanceof Project || child instanceof Aggregate ? reaching.inClause(name) : null;
    if (below == null || !below.isResolved()) {
      return input.resolve(name);
    }
    Attribute column = below.find(Trait.COLUMN, Attribute.class).getFirst();
    if (!column.isAmong(((UnaryPlan) child).child().output())) {
      return input.resolve(name);
    }

    return column.isAmong(child.output()) ? MissingColumn.unmark(below) : below;
  }

  @Override
  @Nullable Expression inClause(UnresolvedAttribute name) {
    Expression found = reaching.inClause(name);
    Aggregate aggregate = aggregateUnder(child);

    if (found != null || aggregate == null) {
      return found;
    }
    // Any other column of the aggregate's input counts only as part of a grouping key.
    Input below = HavingColumns.inputOf(aggregate, Input.isWidenedFirst(aggregate), settings);
    return HavingColumns.inAggregateInput(below, name);
  }

  /** The aggregate of the query whose select list, with its HAVING and windows, this plan is. */
  public static @Nullable Aggregate aggregateUnder(Plan plan) {
    if (plan instanceof Project || plan instanceof Filter || plan instanceof Window) {
      return aggregateUnder(((UnaryPlan) plan).child());
    }
    return plan instanceof Aggregate aggregate ? aggregate : null;
  }

  @Override
  boolean isOpenTo(UnresolvedAttribute name) {
    return reaching.isOpenTo(name);
  }

  @Override
  MutableList<Attribute> candidatesInClause(ImmutableList<String> nameParts) {
    return reaching.candidatesInClause(nameParts);
  }

  @Override
  @Nullable Expression seenFromSubquery(UnresolvedAttribute name) {
    Expression found = super.seenFromSubquery(name);
    if (found == null && reaching.inClause(name) instanceof MissingColumn mark) {
      return OuterReference.of(mark.toAttribute(), name.origin());
    }
    return found;
  }
}
