package dev.touchstone.explain;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Says in words what defines a column, and where the statement does so. */
record Definitions(Sites sites, PlanIndex index) {

  /** What the column is to a name that stands at the given place. */
  Meaning of(Attribute column, Origin use) {
    return described(column, use).standingFor(symbolOf(column.id(), column.name())).typedAs(column);
  }

  /** The column of a table or a view that stars have passed on under this id, if there is one. */
  @Nullable Symbol symbolOf(int id, String name) {
    if (!(index.definerOf(id) instanceof Plan source)) {
      return null;
    }
    CteRelationDef cte = index.cteOf(source);
    int position = index.positionOf(id);
    if (cte != null
        && position >= 0
        && position < cte.output().size()
        && cte.output().get(position).id() != id) {
      return symbolOf(cte.output().get(position).id(), name);
    }
    if (source instanceof Relation relation) {
      return Symbol.of(relation.table().name(), name);
    }
    return source instanceof View view ? Symbol.of(view.definition().name(), name) : null;
  }

  private Meaning described(Attribute column, Origin use) {
    String name = Identifiers.quoteIfNeeded(column.name());
    Node definer = definerOf(column.id(), use);
    if (definer instanceof Alias alias && index.isJoinKey(alias)) {
      return meaning("the join key " + name + ", from whichever side has it", alias.origin());
    }
    if (definer instanceof Alias alias) {
      String owner = ownerOf(column.qualifier());
      return meaning(
          owner.isEmpty() ? "the alias " + name : "the column " + name + owner, placeOf(alias));
    }
    if (definer instanceof Plan source) {
      return meaning(
          "the column " + name + " of " + describe(source, column), placeOf(source, column));
    }
    return new Meaning("the column " + name + ownerOf(column.qualifier()), null);
  }

  Meaning of(CteRelationDef definition) {
    return meaning("the CTE " + Identifiers.quoteIfNeeded(definition.name()), definition.origin());
  }

  /** An item of a select list, as it was parsed. */
  Meaning ofItem(Expression item) {
    Site site = sites.of(item.origin());
    return new Meaning(
        "the select item " + (site == null ? item : site.text().replaceAll("\\s+", " ")), site);
  }

  Meaning meaning(String description, Origin definition) {
    return new Meaning(description, sites.of(definition));
  }

  /** A set operation takes over the ids of its first branch, for all that stands outside it. */
  private @Nullable Node definerOf(int id, Origin use) {
    Node definer = index.definerOf(id);
    for (SetOperation operation : index.setOperationsOver(id)) {
      Origin whole = operation.origin();
      if (sites.of(whole) != null && (use.start() < whole.start() || use.end() > whole.end())) {
        definer = operation;
      }
    }
    return definer;
  }

  private String describe(Plan source, Attribute column) {
    if (source instanceof Relation relation) {
      return named("the table ", relation.table().name(), column);
    }
    if (source instanceof View view) {
      return named("the view ", view.definition().name(), column);
    }
    CteRelationDef cte = index.cteOf(source);
    if (cte != null) {
      return named("the CTE ", Lists.immutable.of(cte.name()), column);
    }
    String kind = source instanceof LocalRelation ? "VALUES" : source.nodeName();
    return "the "
        + kind
        + (ownerOf(column.qualifier()).isEmpty() ? "" : " " + column.qualifier().getLast());
  }

  /** A CTE's column is defined in its query, and any other where the query reads it. */
  private Origin placeOf(Plan source, Attribute column) {
    CteRelationDef cte = index.cteOf(source);
    if (cte == null) {
      return source.origin();
    }
    int position = index.positionOf(column.id());
    boolean isDefined = position >= 0 && position < cte.output().size();
    return isDefined && index.definerOf(cte.output().get(position).id()) instanceof Alias alias
        ? placeOf(alias).or(cte.origin())
        : cte.origin();
  }

  /** An alias from a column list, as in {@code t(a, b)}, stands where its operator does. */
  private Origin placeOf(Alias alias) {
    Site site = sites.of(alias.origin());
    boolean isWritten =
        site != null
            && (!(alias.child() instanceof Attribute) || site.text().contains(alias.name()));
    return isWritten ? alias.origin() : index.ownerOf(alias);
  }

  private static String named(String kind, ImmutableList<String> name, Attribute column) {
    boolean isRenamed =
        !ownerOf(column.qualifier()).isEmpty()
            && !column.qualifier().getLast().equalsIgnoreCase(name.getLast());
    String through = isRenamed ? ", through " + Identifiers.dotted(column.qualifier()) : "";
    return kind + Identifiers.dotted(name) + through;
  }

  private static String ownerOf(ImmutableList<String> qualifier) {
    boolean isUnnamed =
        qualifier.isEmpty() || qualifier.getLast().equals(SubqueryAlias.GENERATED_NAME);
    return isUnnamed ? "" : " of " + Identifiers.dotted(qualifier);
  }
}
