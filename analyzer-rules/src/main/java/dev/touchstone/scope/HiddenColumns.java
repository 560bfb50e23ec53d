package dev.touchstone.scope;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Finds the hidden columns of the tables in a FROM clause, which a subquery or a view does not pass
 * on.
 */
public final class HiddenColumns {
  private HiddenColumns() {}

  public static ImmutableList<Attribute> of(Plan plan, boolean leavesSubqueries) {
    if (plan instanceof Relation relation) {
      return relation.hiddenColumns();
    }
    if (plan instanceof SubqueryAlias alias) {
      // Below the table's own name may stand the padding of its CHAR columns.
      boolean isTable =
          alias.child() instanceof SubqueryAlias
              || alias.child() instanceof Relation
              || (alias.child() instanceof Project padding && padding.child() instanceof Relation);
      return isTable || leavesSubqueries
          ? of(alias.child(), leavesSubqueries)
              .collect(column -> column.withQualifier(alias.name()))
          : Lists.immutable.empty();
    }
    boolean passes = plan instanceof Join || (plan instanceof UnaryPlan && !(plan instanceof View));
    return passes
        ? plan.children().flatCollect(child -> of(child, leavesSubqueries))
        : Lists.immutable.empty();
  }

  /**
   * Those that the operators over these inputs can name. A grouping and USING each end the way up.
   */
  static ImmutableList<Attribute> inReach(ImmutableList<Plan> inputs, Settings settings) {
    ImmutableList<Attribute> all =
        inputs.flatCollect(input -> of(input, settings.get(SqlConf.METADATA_THROUGH_SUBQUERIES)));
    return isPlanned(settings)
        ? all.select(
            column ->
                inputs.anySatisfy(
                    input ->
                        with(input, IntHashSet.newSetWith(column.id()))
                            .output()
                            .anySatisfy(own -> own.id() == column.id())))
        : all;
  }

  /**
   * Whether a plan shows the hidden columns that it uses. That is known only of plain Spark's
   * tables.
   */
  static boolean isPlanned(Settings settings) {
    return settings.dialect().platforms(TableFormat.Source.class).isEmpty();
  }

  /** The plan with these hidden columns in its output, as far up as they can be carried. */
  public static Plan with(Plan plan, IntHashSet wanted) {
    if (plan instanceof Relation relation) {
      ImmutableList<Attribute> added = lacking(relation.hiddenColumns(), plan, wanted);
      return added.isEmpty() ? plan : relation.withColumns(relation.columns().newWithAll(added));
    }
    if (!(plan instanceof Join || plan instanceof UnaryPlan)
        || plan instanceof View
        || plan instanceof Aggregate
        || plan instanceof Expand
        || (plan instanceof Project using && using.hidden().notEmpty())) {
      return plan;
    }
    Plan widened = plan.mapChildren(child -> with(child, wanted));
    if (!(widened instanceof Project project)) {
      return widened;
    }
    ImmutableList<Attribute> added = lacking(project.child().output(), project, wanted);
    return added.isEmpty()
        ? project
        : project.withProjectList(Nodes.concat(project.projectList(), added));
  }

  private static ImmutableList<Attribute> lacking(
      ImmutableList<Attribute> columns, Plan plan, IntHashSet wanted) {
    IntHashSet present = Attribute.ids(plan.output());
    return columns.select(column -> wanted.contains(column.id()) && !present.contains(column.id()));
  }
}
