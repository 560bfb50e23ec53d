package dev.touchstone.fuzz;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import dev.touchstone.tree.Node;
import dev.touchstone.type.AtomicType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Mistakes that the author of an engine might make. Each is played by answering, in place of the
 * query, the one that such an engine would take it for.
 */
enum PlantedFault {
  OUTER_CTE_WINS(PlantedFault::dropShadowingDefinitions),
  QUALIFIER_IS_IGNORED(
      on(
          UnresolvedAttribute.class,
          column ->
              UnresolvedAttribute.of(
                  Lists.immutable.of(column.nameParts().getLast()), column.origin()))),
  CTE_COLUMN_LIST_IS_IGNORED(
      on(
          UnresolvedCte.class,
          cte ->
              cte.child() instanceof UnresolvedSubqueryColumnAliases names
                  ? cte.withChild(names.child())
                  : cte)),
  CTE_SEES_ITSELF(
      on(
          UnresolvedWith.class,
          with -> UnresolvedWith.of(with.definitions(), with.plan(), true, with.origin()))),
  USING_KEEPS_BOTH_KEYS(
      on(
          UnresolvedUsingJoin.class,
          join ->
              Join.of(
                  join.left(),
                  join.right(),
                  join.type(),
                  Optional.of(Literal.of(true, AtomicType.BOOLEAN)),
                  join.origin()))),

  COUNT_IS_AN_INT(
      onCall("count", count -> UnresolvedCast.of(count, AtomicType.INT, false, count.origin()))),
  SUM_IS_A_DOUBLE(
      onCall("sum", sum -> UnresolvedCast.of(sum, AtomicType.DOUBLE, false, sum.origin()))),
  DIVISION_IS_INTEGRAL(swap(Operator.DIVIDE, Operator.INTEGRAL_DIVIDE)),
  COALESCE_IS_TYPED_BY_ITS_FIRST_ARGUMENT(
      onCall("coalesce", call -> call.withArguments(call.arguments().take(1)))),

  IN_IS_NEVER_NULL(
      on(
          InSubquery.class,
          in ->
              UnresolvedFunction.of(
                  "coalesce",
                  Lists.immutable.of(in, Literal.of(false, AtomicType.BOOLEAN)),
                  in.origin()))),
  LESS_INCLUDES_EQUAL(swap(Operator.LESS, Operator.LESS_OR_EQUAL)),
  COUNT_INCLUDES_NULLS(
      onCall(
          "count",
          count ->
              count.distinct()
                  ? count
                  : count.withArguments(Lists.immutable.of(Literal.of(1, AtomicType.INT))))),
  UNION_ALL_DROPS_DUPLICATES(on(Union.class, union -> Distinct.of(union, union.origin()))),
  LEFT_JOIN_DROPS_UNMATCHED_ROWS(
      on(
          Join.class,
          join ->
              join.type() == JoinType.LEFT_OUTER
                  ? Join.of(
                      join.left(), join.right(), JoinType.INNER, join.condition(), join.origin())
                  : join));

  @SuppressWarnings("ImmutableEnumChecker") // The functions keep no state.
  private final UnaryOperator<Node> misreading;

  PlantedFault(UnaryOperator<Node> misreading) {
    this.misreading = misreading;
  }

  /** Touchstone with this fault. It shows no plan and no names, which would give the game away. */
  Engine engine() {
    return engine(misreading);
  }

  static Engine engine(UnaryOperator<Node> misreading) {
    Engine sound = Engines.touchstone();
    return request -> {
      Answer right = sound.answer(request);
      Answer wrong =
          QueryTree.parse(request.sql())
              .flatMap(query -> query.rewrite(misreading).sql())
              .map(sql -> sound.answer(new Request(request.script(), sql, request.run(), false)))
              .orElse(right);
      return right instanceof Answer.Resolved named && wrong instanceof Answer.Resolved resolved
          ? withNames(resolved, named.schema())
          : wrong;
    };
  }

  private static Answer withNames(Answer.Resolved answer, List<Answer.Column> named) {
    List<Answer.Column> schema = new ArrayList<>(answer.schema());
    for (int i = 0; i < Math.min(schema.size(), named.size()); i++) {
      schema.set(
          i, new Answer.Column(named.get(i).name(), schema.get(i).type(), named.get(i).nullable()));
    }
    return new Answer.Resolved(schema, null, answer.evaluation());
  }

  private static Node dropShadowingDefinitions(Node node) {
    if (!(node instanceof UnresolvedWith outer)) {
      return node;
    }
    ImmutableList<String> taken = outer.definitions().collect(PlantedFault::nameOf);
    UnaryOperator<Node> drop =
        on(
            UnresolvedWith.class,
            inner -> {
              ImmutableList<Plan> kept =
                  inner.definitions().reject(cte -> taken.contains(nameOf(cte)));
              return kept.isEmpty()
                  ? inner.plan()
                  : UnresolvedWith.of(kept, inner.plan(), inner.isRecursive(), inner.origin());
            });
    Plan body = new QueryTree(outer.plan()).rewrite(drop).root();
    return UnresolvedWith.of(outer.definitions(), body, outer.isRecursive(), outer.origin());
  }

  private static String nameOf(Plan definition) {
    return ((UnresolvedCte) definition).name();
  }

  private static <T> UnaryOperator<Node> on(Class<T> kind, Function<T, Node> change) {
    return node -> kind.isInstance(node) ? change.apply(kind.cast(node)) : node;
  }

  private static UnaryOperator<Node> onCall(
      String name, Function<UnresolvedFunction, Node> change) {
    return on(
        UnresolvedFunction.class,
        call -> call.nameParts().getLast().equalsIgnoreCase(name) ? change.apply(call) : call);
  }

  private static UnaryOperator<Node> swap(Operator written, Operator taken) {
    return on(
        UnresolvedOperator.class,
        call ->
            call.operator() == written
                ? UnresolvedOperator.of(taken, call.arguments(), call.origin())
                : call);
  }
}
