package dev.touchstone.check;

import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_IS_NOT_ALLOWED_IN_PREDICATE;
import static dev.touchstone.error.Condition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_REFERENCE;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sample;
import dev.touchstone.plan.ScriptTransformation;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Castability;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Where in a subquery an outer column may stand: only where Spark can turn the subquery into a
 * join.
 */
final class CorrelationChecks {
  /** What the operators between a place and the top of the subquery allow there. */
  private record Path(boolean isOpen, boolean isGrouped) {}

  private record Use(int cte, Path path) {}

  private final SubqueryExpression subquery;
  private final Settings settings;

  /**
   * Whether Spark's general decorrelation serves this subquery, and not the older, narrower one.
   */
  private final boolean isGeneral;

  /** Spark checks with CTEs inlined, so a correlated definition is checked where it is used. */
  private final IntObjectHashMap<CteRelationDef> definitions = new IntObjectHashMap<>(0);

  private final Set<Use> checkedUses = new HashSet<>();
  private final IntHashSet usedCtes = new IntHashSet(0);

  CorrelationChecks(SubqueryExpression subquery, Settings settings) {
    this.subquery = subquery;
    this.settings = settings;
    boolean isPredicate =
        subquery.kind() == SubqueryExpression.Kind.EXISTS
            || subquery.kind() == SubqueryExpression.Kind.LIST;
    this.isGeneral =
        settings.get(SqlConf.DECORRELATE_INNER_QUERY)
            && !(isPredicate && settings.get(SqlConf.EXISTS_COUNT_BUG));
  }

  void check() {
    if (subquery.plan().has(Trait.OUTER_REFERENCE)) {
      visit(subquery.plan(), new Path(true, false));
    }
  }

  static MutableList<Expression> conjuncts(Expression condition) {
    return condition instanceof Call call && call.is(Operator.AND)
        ? call.arguments().toList().flatCollect(CorrelationChecks::conjuncts)
        : Lists.mutable.of(condition);
  }

  private void visit(Plan plan, Path path) {
    if (!plan.has(Trait.OUTER_REFERENCE | Trait.CTE_REFERENCE)) {
      return;
    }
    if (plan instanceof WithCte with) {
      with.definitions()
          .forEach(each -> definitions.put(((CteRelationDef) each).id(), (CteRelationDef) each));
      visit(with.plan(), path);
      // What is never used is checked where it stands.
      with.definitions()
          .reject(each -> usedCtes.contains(((CteRelationDef) each).id()))
          .forEach(each -> visit(each, path));
    } else if (plan instanceof CteRelationRef reference) {
      CteRelationDef definition = definitions.get(reference.id());
      if (definition != null && checkedUses.add(new Use(reference.id(), path))) {
        usedCtes.add(reference.id());
        visit(definition, path);
      }
    } else {
      checkOperator(plan, path);
      boolean isGrouped =
          path.isGrouped()
              || plan instanceof Aggregate
              || plan instanceof Window
              || (plan instanceof Distinct && subquery.kind() == SubqueryExpression.Kind.LATERAL);
      plan.children()
          .forEachWithIndex(
              (child, i) ->
                  visit(child, new Path(path.isOpen() && letsThrough(plan, i), isGrouped)));
    }
  }

  private void checkOperator(Plan operator, Path path) {
    if (!operator.expressionsHave(Trait.OUTER_REFERENCE)) {
      return;
    }
    if (!path.isOpen()) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__ACCESSING_OUTER_QUERY_COLUMN_IS_NOT_ALLOWED,
              operator.origin(),
              operator)
          .raise();
    }
    boolean isHost =
        operator instanceof Filter
            || (isGeneral
                && (operator instanceof Project
                    || (operator instanceof Join
                        && settings.has(Capability.CORRELATED_JOIN_CONDITIONS))));
    if (!isHost && !isBareGenerator(operator)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_REFERENCE,
              operator.origin(),
              Quote.joined(
                  (operator instanceof Aggregate aggregate
                          ? aggregate
                              .groupingExpressions()
                              .newWithAll(aggregate.aggregateExpressions())
                          : operator.expressions())
                      .select(part -> part.has(Trait.OUTER_REFERENCE))
                      .collect(CorrelationChecks::unmarked),
                  ","))
          .raise();
    }
    if (!isGeneral
        && path.isGrouped()
        && operator instanceof Filter filter
        && !conjuncts(filter.condition()).allSatisfy(CorrelationChecks::survivesGrouping)) {
      throw Fault.check(
              UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY__CORRELATED_COLUMN_IS_NOT_ALLOWED_IN_PREDICATE,
              operator.origin(),
              operator)
          .raise();
    }
  }

  private static Quote unmarked(Expression part) {
    String text =
        Alias.strip(part)
            .replace(
                Trait.OUTER_REFERENCE,
                inner -> inner instanceof OuterReference outer ? outer.column() : inner)
            .prettyName();
    return Quote.text(
        part instanceof Alias alias
            ? text + " AS " + Identifiers.quoteIfNeeded(alias.name())
            : text);
  }

  private static boolean survivesGrouping(Expression condition) {
    if (!condition.has(Trait.OUTER_REFERENCE) || !condition.has(Trait.COLUMN)) {
      return true;
    }
    return condition instanceof Call call
        && (call.is(Operator.EQUAL) || call.is(Operator.NULL_SAFE_EQUAL))
        && call.arguments().anySatisfy(CorrelationChecks::keepsValuesApart)
        && call.arguments().anySatisfy(side -> !side.has(Trait.COLUMN));
  }

  private static boolean keepsValuesApart(Expression side) {
    return side instanceof Attribute
        || (side instanceof Cast cast
            && cast.child() instanceof Attribute
            && Castability.canUpCast(cast.child().dataType(), cast.dataType()));
  }

  /** A generator without input, as in {@code LATERAL explode(t.a)}. */
  private static boolean isBareGenerator(Plan operator) {
    return operator instanceof Generate generate && generate.child().output().isEmpty();
  }

  /** Whether a correlation below the given child can be pulled up past the operator. */
  private boolean letsThrough(Plan operator, int child) {
    if (operator instanceof Join join) {
      return join.type().preserves(child);
    }
    if (operator instanceof SetOperation) {
      return isGeneral && settings.get(SqlConf.DECORRELATE_SET_OPERATIONS);
    }
    if (operator instanceof RowCut || operator instanceof Window) {
      return settings.has(Capability.CORRELATION_UNDER_LIMITS);
    }
    if (operator instanceof RepartitionByExpression repartition) {
      return !repartition.rebalances();
    }
    return !(operator instanceof Expand
        || operator instanceof BinBy
        || operator instanceof ScriptTransformation
        || operator instanceof PipeOperator
        || operator instanceof Sample
        || operator instanceof UnionLoop
        || isBareGenerator(operator));
  }
}
