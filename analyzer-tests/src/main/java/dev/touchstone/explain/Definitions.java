package dev.touchstone.explain;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Join;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SetOperation;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Finds in an analyzed plan what defines each column, and says it in words. */
final class Definitions {
  private final Sites sites;
  private final Map<Integer, Node> definers = new HashMap<>();
  private final Map<Integer, List<SetOperation>> setOperations = new HashMap<>();
  private final Map<Integer, Origin> owners = new HashMap<>();
  private final Map<Integer, CteRelationDef> ctes = new HashMap<>();
  private final Map<Origin, Expression> lateBindings = new HashMap<>();
  private final Set<Origin> joins = new HashSet<>();

  Definitions(Sites sites, Plan plan) {
    this.sites = sites;
    gather(plan);
  }

  /** What the column is to a name that stands at the given place. */
  Meaning of(Attribute column, Origin use) {
    String name = Identifiers.quoteIfNeeded(column.name());
    Node definer = definerOf(column.id(), use);
    if (definer instanceof Alias alias && joins.contains(alias.origin())) {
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

  /** Whether the column is an alias of the value, which GROUP BY puts in the alias's place. */
  boolean isAliasOf(Attribute column, Expression value) {
    return definers.get(column.id()) instanceof Alias alias && alias.child().equals(value);
  }

  /** The outer column or the mistake that stands at this place in the end, if one does. */
  Optional<Expression> lateBinding(Origin use) {
    return Optional.ofNullable(lateBindings.get(use));
  }

  Meaning meaning(String description, Origin definition) {
    return new Meaning(description, sites.of(definition));
  }

  /** A set operation takes over the ids of its first branch, for all that stands outside it. */
  private @Nullable Node definerOf(int id, Origin use) {
    Node definer = definers.get(id);
    for (SetOperation operation : setOperations.getOrDefault(id, List.of())) {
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
    CteRelationDef cte = cteOf(source);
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
    CteRelationDef cte = cteOf(source);
    if (cte == null) {
      return source.origin();
    }
    int index = source.output().detectIndex(each -> each.id() == column.id());
    boolean isDefined = index >= 0 && index < cte.output().size();
    return isDefined && definers.get(cte.output().get(index).id()) instanceof Alias alias
        ? placeOf(alias).or(cte.origin())
        : cte.origin();
  }

  /** An alias from a column list, as in {@code t(a, b)}, stands where its operator does. */
  private Origin placeOf(Alias alias) {
    Site site = sites.of(alias.origin());
    boolean isWritten =
        site != null
            && (!(alias.child() instanceof Attribute) || site.text().contains(alias.name()));
    return isWritten ? alias.origin() : owners.getOrDefault(alias.id(), alias.origin());
  }

  private @Nullable CteRelationDef cteOf(Plan source) {
    if (source instanceof CteRelationRef reference) {
      return ctes.get(reference.id());
    }
    return source instanceof UnionLoopRef reference ? ctes.get(reference.id()) : null;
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

  private void gather(Plan plan) {
    if (plan instanceof InvalidPlan invalid) {
      gather(invalid.original());
    } else if (plan instanceof CteRelationDef definition) {
      ctes.put(definition.id(), definition);
    } else if (plan instanceof Join && plan.origin().isKnown()) {
      joins.add(plan.origin());
    }
    // What a view's text defines is the view's, as seen from this statement.
    if (!(plan instanceof View)) {
      plan.children().forEach(this::gather);
      plan.expressions().forEach(this::gather);
    }
    for (Attribute column : plan.output()) {
      definers.putIfAbsent(column.id(), plan);
      owners.putIfAbsent(column.id(), plan.origin());
      if (plan instanceof SetOperation operation) {
        setOperations.computeIfAbsent(column.id(), id -> new ArrayList<>()).add(operation);
      }
    }
  }

  private void gather(Expression expression) {
    if (expression instanceof Alias alias && alias.isResolved()) {
      definers.putIfAbsent(alias.id(), definerBehind(alias));
    } else if (expression instanceof SubqueryExpression subquery) {
      gather(subquery.plan());
    } else if (expression instanceof OuterReference) {
      lateBindings.put(expression.origin(), expression);
    } else if (expression instanceof InvalidExpression invalid) {
      lateBindings.put(invalid.origin(), invalid);
      gather(invalid.original());
    }
    expression.children().forEach(this::gather);
  }

  /** An alias that the analyzer put on a column, to pad it or to cast it, defines nothing new. */
  private Node definerBehind(Alias alias) {
    List<Attribute> columns = alias.child().find(Trait.COLUMN, Attribute.class);
    boolean isAdded =
        !alias.origin().isKnown()
            && columns.size() == 1
            && columns.get(0).name().equals(alias.name());
    return isAdded ? definers.getOrDefault(columns.get(0).id(), alias) : alias;
  }
}
