package dev.touchstone.lineage;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.BinaryPlan;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Expand;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.RepartitionByExpression;
import dev.touchstone.plan.Sample;
import dev.touchstone.plan.ScriptTransformation;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.UnknownOperator;
import dev.touchstone.plan.Window;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.UnionLoopRef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.hint.Repartition;
import dev.touchstone.plan.hint.ResolvedHint;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.pipe.PipeOperator;
import dev.touchstone.plan.routine.SqlTableFunction;
import dev.touchstone.plan.set.SetOperation;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.Range;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.ResolvedInlineTable;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.type.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.primitive.MutableIntObjectMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;

/** Builds the graph of dependencies of an analyzed plan, bottom-up. */
final class Tracer {
  /** The vertices of an operator's result. */
  record Traced(ImmutableList<Flow> columns, Flow rows) {}

  /** The operators that pass on their child's columns, or define columns by aliases. */
  private static final List<Class<?>> PASSING =
      List.of(
          Project.class,
          Aggregate.class,
          Window.class,
          SubqueryAlias.class,
          View.class,
          CteRelationDef.class,
          RowCut.class,
          Sample.class,
          ResolvedHint.class,
          Repartition.class,
          PipeOperator.class,
          EventTimeWatermark.class,
          SqlTableFunction.class);

  /** The vertex of each column id, as the operators traced so far leave it. */
  private final MutableIntObjectMap<Flow> columns = new IntObjectHashMap<>();

  private final Map<Integer, Traced> ctes = new HashMap<>();
  private final Map<Integer, Traced> loops = new HashMap<>();
  private final ExpressionTracer expressions = new ExpressionTracer(this);

  private final boolean opensViews;

  Tracer(boolean opensViews) {
    this.opensViews = opensViews;
  }

  Traced result(Plan plan) {
    Flow rows = trace(plan);
    return new Traced(plan.output().collect(this::column), rows);
  }

  /** A column that nothing has defined, such as that of {@code range}, has no source. */
  Flow column(Attribute column) {
    return columns.getIfAbsentPut(column.id(), Flow::new);
  }

  /** Defines the plan's columns, and returns the vertex of its rows. */
  Flow trace(Plan plan) {
    if (plan instanceof WithCte with) {
      define(with);
      return trace(with.plan());
    }
    if (plan instanceof View view && !opensViews) {
      return stored(view, view.definition().name(), view.schema());
    }
    if (plan instanceof SubqueryAlias name
        && name.child() instanceof UnknownOperator missing
        && missing.children().isEmpty()
        && UnknownColumns.hasUnknownWidth(missing)
        && missing.origin().equals(name.origin())) {
      // A table that was not found.
      return stored(name, name.name(), name.schema());
    }
    if (plan instanceof UnknownOperator) {
      Flow rows = new Flow();
      plan.children().each(child -> rows.from(trace(child), Role.IDENTITY));
      return rows;
    }
    if (plan instanceof UnionLoop loop) {
      return union(loop, result -> loops.put(loop.id(), result));
    }
    if (plan instanceof Union union) {
      return union(union, unused -> {});
    }
    if (plan instanceof SetOperation operation) {
      return comparison(operation);
    }
    if (plan instanceof Join join) {
      return join(join.left(), join.right(), join.condition());
    }
    if (plan instanceof AsOfJoin join) {
      return steered(
          join(join.left(), join.right(), join.condition()),
          Lists.immutable.of(join.match()),
          Role.JOIN);
    }
    if (plan instanceof NearestByJoin join) {
      return join(join.left(), join.right(), Optional.of(join.rank()));
    }
    if (plan instanceof LateralJoin join) {
      return join(join.child(), join.rightPlan(), join.condition());
    }
    return plan instanceof UnaryPlan unary ? unary(unary, trace(unary.child())) : leaf(plan);
  }

  private Flow leaf(Plan plan) {
    if (plan instanceof Relation relation) {
      return stored(plan, relation.table().name(), relation.table().schema());
    }
    if (plan instanceof CteRelationRef reference) {
      return define(plan, Objects.requireNonNull(ctes.get(reference.id())));
    }
    if (plan instanceof UnionLoopRef reference) {
      return define(plan, Objects.requireNonNull(loops.get(reference.id())));
    }
    if (plan instanceof ResolvedInlineTable table) {
      return alternatives(plan, table.rows(), new Flow());
    }
    if (plan instanceof LocalRelation || plan instanceof OneRowRelation || plan instanceof Range) {
      return new Flow();
    }
    throw unknown(plan);
  }

  private Flow stored(Plan plan, ImmutableList<String> name, StructType schema) {
    return define(
        plan,
        // The columns past the table's own are hidden ones, which come from its files.
        new Traced(
            plan.output()
                .collectWithIndex(
                    (column, i) ->
                        i < schema.fields().size()
                            ? new Flow(name, schema.fields().get(i))
                            : new Flow()),
            new Flow(name, null)));
  }

  private Flow unary(UnaryPlan plan, Flow rows) {
    if (plan instanceof ScriptTransformation script) {
      // The program may make any of its columns from any of the values that it is given.
      script
          .output()
          .forEach(
              column ->
                  columns.put(
                      column.id(),
                      steered(new Flow(), script.child().output(), Role.TRANSFORMATION)));
      return rows;
    }
    if (plan instanceof Expand expand) {
      return alternatives(plan, expand.projections(), rows);
    }
    if (plan instanceof Generate generate) {
      Flow generated = expressions.flow(generate.generator());
      generate
          .generatorOutput()
          .forEachWithIndex(
              (column, i) ->
                  columns.put(
                      column.id(),
                      new Flow()
                          .from(
                              generated,
                              Role.IDENTITY,
                              Part.Route.takes(i).then(Part.Route.takes(Part.ELEMENT)))));
      return above(rows).from(generated, Role.JOIN, Part.Route.ONLY_SHAPE);
    }
    if (plan instanceof BinBy bins) {
      bins.added()
          .each(
              column ->
                  columns.put(column.id(), steered(new Flow(), bins.range(), Role.TRANSFORMATION)));
      bins.shares()
          .forEachWithIndex(
              (share, i) ->
                  columns.put(
                      share.id(),
                      steered(
                          new Flow(),
                          bins.range().newWith(bins.distributed().get(i)),
                          Role.TRANSFORMATION)));
      return steered(rows, bins.range(), Role.JOIN);
    }
    if (plan instanceof Filter) {
      return steered(rows, plan.expressions(), Role.FILTER);
    }
    if (plan instanceof Sort || plan instanceof RepartitionByExpression) {
      return steered(rows, plan.expressions(), Role.SORT);
    }
    if (plan instanceof Distinct) {
      return steered(rows, plan.output(), Role.GROUP_BY);
    }
    if (PASSING.stream().noneMatch(kind -> kind.isInstance(plan))) {
      throw unknown(plan);
    }
    for (Expression item : plan.expressions()) {
      if (item instanceof Alias alias) {
        columns.put(alias.id(), expressions.flow(alias.child()));
      }
    }
    return plan instanceof Aggregate aggregate
        ? steered(rows, aggregate.groupingExpressions(), Role.GROUP_BY)
        : rows;
  }

  Flow join(Plan left, Plan right, Optional<Expression> condition) {
    Flow rows = above(trace(left)).from(trace(right), Role.IDENTITY);
    return steered(rows, condition.stream().toList(), Role.JOIN);
  }

  /** The result is announced before the sides are traced, since a recursion refers to it. */
  private Flow union(BinaryPlan plan, Consumer<Traced> announce) {
    Traced result = new Traced(plan.output().collect(unused -> new Flow()), new Flow());
    announce.accept(result);
    for (Plan child : plan.children()) {
      Traced side = result(child);
      result.rows().from(side.rows(), Role.IDENTITY);
      result
          .columns()
          .forEachWithIndex((column, i) -> column.from(side.columns().get(i), Role.IDENTITY));
    }
    return define(plan, result);
  }

  /** INTERSECT and EXCEPT keep rows of the left side, by comparing every column of both. */
  private Flow comparison(SetOperation operation) {
    Traced left = result(operation.left());
    Traced right = result(operation.right());
    Flow rows = above(left.rows()).from(right.rows(), Role.IDENTITY);
    left.columns().newWithAll(right.columns()).forEach(column -> rows.from(column, Role.FILTER));
    return define(operation, new Traced(left.columns(), rows));
  }

  /** Each column takes its value from its place in any of the lists. */
  private Flow alternatives(Plan plan, ImmutableList<ImmutableList<Expression>> lists, Flow rows) {
    ImmutableList<Flow> values = plan.output().collect(unused -> new Flow());
    for (ImmutableList<Expression> list : lists) {
      list.forEachWithIndex(
          (value, i) -> values.get(i).from(expressions.flow(value), Role.IDENTITY));
    }
    return define(plan, new Traced(values, rows));
  }

  private Flow define(Plan plan, Traced traced) {
    plan.output()
        .forEachWithIndex((column, i) -> columns.put(column.id(), traced.columns().get(i)));
    return traced.rows();
  }

  Flow steered(Flow rows, Iterable<? extends Expression> keys, Role role) {
    Flow result = above(rows);
    keys.forEach(key -> result.from(expressions.flow(key), role));
    return result;
  }

  private static Flow above(Flow rows) {
    return new Flow().from(rows, Role.IDENTITY);
  }

  void define(WithCte with) {
    with.definitions().forEach(cte -> ctes.put(((CteRelationDef) cte).id(), result(cte)));
  }

  Flow flow(Expression expression) {
    return expressions.flow(expression);
  }

  private static FaultException unknown(Plan plan) {
    return Fault.unsupported(Feature.LINEAGE, plan.origin(), plan.nodeName()).raise();
  }
}
