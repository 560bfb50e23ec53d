package dev.touchstone.plan.source;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Collation;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** A query as the parser left it, with its text and what the expansion of views must know of it. */
public final class ParsedQuery implements ViewDefinition.Body {
  private final String text;
  private final Plan plan;
  private final ImmutableList<ImmutableList<String>> relations;
  private final ImmutableList<Expression> computedNames;
  private final long nodes;
  private final Collation defaultCollation;

  public ParsedQuery(String text, Plan plan, ImmutableList<Expression> computedNames) {
    this(text, plan, computedNames, Collation.BINARY);
  }

  private ParsedQuery(
      String text, Plan plan, ImmutableList<Expression> computedNames, Collation defaultCollation) {
    this.computedNames = computedNames;
    this.defaultCollation = defaultCollation;
    this.text = text;
    this.plan = plan;
    this.relations = relationsIn(plan).collect(UnresolvedRelation::nameParts).toImmutable();
    this.nodes = count(plan);
  }

  /** Every use of a relation's name in a parsed plan, the names of CTEs included. */
  public static MutableList<UnresolvedRelation> relationsIn(Plan plan) {
    MutableList<UnresolvedRelation> found = Lists.mutable.empty();
    collectRelations(plan, found);
    return found;
  }

  /** The same text under a DEFAULT COLLATION, which the given plan has in its strings. */
  public ParsedQuery under(Collation collation, Plan collated) {
    return collated == plan && collation.isBinary()
        ? this
        : new ParsedQuery(text, collated, computedNames, collation);
  }

  public Collation defaultCollation() {
    return defaultCollation;
  }

  /** The arguments of IDENTIFIER that the parser had computed, for a relation or a function. */
  public ImmutableList<Expression> computedNames() {
    return computedNames;
  }

  /** The same text, as one that cannot be resolved again. */
  public ParsedQuery failing(Fault fault) {
    return new ParsedQuery(text, InvalidPlan.of(fault, plan), computedNames, defaultCollation);
  }

  public Plan plan() {
    return plan;
  }

  @Override
  public ImmutableList<ImmutableList<String>> relations() {
    return relations;
  }

  @Override
  public long nodes() {
    return nodes;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ParsedQuery query && text.equals(query.text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  private static void collectRelations(Plan plan, MutableList<UnresolvedRelation> found) {
    if (plan instanceof UnresolvedRelation relation) {
      found.add(relation);
    } else if (plan.has(Trait.UNBOUND_RELATION)) {
      ImmutableList<Plan> children = plan.children();
      for (int i = 0; i < children.size(); i++) {
        collectRelations(children.get(i), found);
      }
      if (plan.has(Trait.SUBQUERY)) {
        SubqueryExpression.in(plan).each(subquery -> collectRelations(subquery.plan(), found));
      }
    }
  }

  private static long count(Plan plan) {
    return 1
        + plan.children().sumOfLong(ParsedQuery::count)
        + plan.expressions().sumOfLong(ParsedQuery::count);
  }

  private static long count(Expression expression) {
    return expression instanceof SubqueryExpression subquery
        ? 1 + count(subquery.plan())
        : 1 + expression.children().sumOfLong(ParsedQuery::count);
  }
}
