package dev.touchstone.project;

import dev.touchstone.config.Settings;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.RowStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.PersistentMap;
import java.util.LinkedHashSet;
import java.util.Set;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds the names of the tables and views that a parsed statement needs. */
final class Mentions {
  private final Settings settings;
  private final Set<ImmutableList<String>> names = new LinkedHashSet<>();

  private Mentions(Settings settings) {
    this.settings = settings;
  }

  /** What it reads, writes rows to, or inspects; not what it defines, alters or drops. */
  static Set<ImmutableList<String>> in(Statement statement, Settings settings) {
    Mentions mentions = new Mentions(settings);
    mentions.addTargets(statement);
    statement.queries().each(query -> mentions.add(query, PersistentMap.empty()));
    return mentions.names;
  }

  private void addTargets(Statement statement) {
    if (statement instanceof TableStatement.CreateLike like) {
      names.add(like.source().parts());
    } else if (statement instanceof Inspection.OfRelation inspection) {
      names.add(inspection.name().parts());

    } else if (statement instanceof RowStatement.Truncate truncate) {
      names.add(truncate.table().parts());
    } else if (statement instanceof RowStatement.AlterPartitions alter) {
      names.add(alter.table().parts());
    }
  }

  /** A CTE often has the name of the view that it stands in, which must not count as a cycle. */
  private void add(Plan plan, PersistentMap<String, Plan> ctes) {
    if (plan instanceof UnresolvedRelation relation) {
      ImmutableList<String> name = relation.nameParts();
      if (name.size() > 1 || ctes.get(settings.nameKey(name.getFirst())) == null) {
        names.add(name);
      }
    } else if (plan instanceof UnresolvedWith with) {
      PersistentMap<String, Plan> visible = ctes;
      for (Plan definition : with.definitions()) {
        PersistentMap<String, Plan> after =
            visible.with(settings.nameKey(((UnresolvedCte) definition).name()), definition);
        add(definition, with.isRecursive() ? after : visible);
        visible = after;
      }
      add(with.plan(), visible);
    } else {
      plan.children().each(child -> add(child, ctes));
      SubqueryExpression.in(plan).each(subquery -> add(subquery.plan(), ctes));
    }
  }
}
