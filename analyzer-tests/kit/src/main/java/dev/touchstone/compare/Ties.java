package dev.touchstone.compare;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.UnaryPlan;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether LIMIT or OFFSET leaves an engine free to give the rows it gave. It asks the
 * reference for the same query with ties broken upwards and downwards: rows that change places
 * between the two are tied.
 */
final class Ties {
  private final Function<String, Answer> reference;

  Ties(Function<String, Answer> reference) {
    this.reference = reference;
  }

  boolean explain(String sql, Answer expected, Answer actual) {
    if (rowsOf(expected).isEmpty() || rowsOf(actual).isEmpty()) {
      return false;
    }
    QueryTree query = QueryTree.parse(sql).orElse(null);
    if (query == null || query.nodes().stream().noneMatch(Ties::cuts)) {
      return false;
    }
    List<Answer.Column> schema = ((Answer.Resolved) expected).schema();
    RowMatcher matcher = new RowMatcher(schema);
    Plan outermost = query.root() instanceof UnresolvedWith with ? with.plan() : query.root();
    QueryTree uncut = query.replace(outermost, below(outermost));
    if (uncut.nodes().stream().anyMatch(Ties::cuts) && innerCutMatters(uncut, matcher)) {
      return true;
    }
    if (!cuts(outermost)) {
      return false;
    }
    var upwards = rows(query.replace(outermost, sorted(below(outermost), schema.size(), true)));
    var downwards = rows(query.replace(outermost, sorted(below(outermost), schema.size(), false)));
    var got = rowsOf(actual).orElseThrow();
    if (got.size() != rowsOf(expected).orElseThrow().size()) {
      return false;
    }
    OptionalInt offset = offset(outermost);
    return upwards.isEmpty()
        || downwards.isEmpty()
        || offset.isEmpty()
        || fits(got, offset.getAsInt(), upwards.get(), downwards.get(), matcher);
  }

  /** Whether each run of tied rows gives the engine as many rows as lie inside the cut. */
  private static boolean fits(
      List<List<@Nullable String>> got,
      int offset,
      List<List<@Nullable String>> upwards,
      List<List<@Nullable String>> downwards,
      RowMatcher matcher) {
    List<List<@Nullable String>> unclaimed = got;
    int start = 0;
    for (int end = 1; end <= upwards.size(); end++) {
      if (matcher.areSame(upwards.subList(start, end), downwards.subList(start, end))) {
        int share = Math.min(end, offset + got.size()) - Math.max(start, offset);
        if (share > 0) {
          var rest = matcher.without(unclaimed, upwards.subList(start, end));
          if (unclaimed.size() - rest.size() < share) {
            return false;
          }
          var taken = matcher.without(unclaimed, rest).subList(0, share);
          unclaimed = matcher.without(unclaimed, taken);
        }
        start = end;
      }
    }
    return unclaimed.isEmpty();
  }

  /** Whether the result may depend on which rows a cut inside the query keeps. */
  private boolean innerCutMatters(QueryTree query, RowMatcher matcher) {
    if (query.nodes().stream().anyMatch(node -> cuts(node) && width((Plan) node) == 0)) {
      return true;
    }
    var upwards = rows(query.rewrite(node -> breakTies(node, true)));
    var downwards = rows(query.rewrite(node -> breakTies(node, false)));
    return upwards.isEmpty()
        || downwards.isEmpty()
        || !matcher.areSame(upwards.get(), downwards.get());
  }

  private static Node breakTies(Node node, boolean ascending) {
    return cuts(node) && node instanceof UnaryPlan cut && !cuts(cut.child())
        ? cut.withChild(sorted(cut.child(), width(cut), ascending))
        : node;
  }

  /** The plan, ordered by all its columns after the keys that it has. */
  private static Plan sorted(Plan plan, int width, boolean ascending) {
    ImmutableList<Expression> columns =
        Lists.immutable.fromStream(
            IntStream.rangeClosed(1, width)
                .mapToObj(position -> Literal.of(position, AtomicType.INT))
                .map(position -> SortOrder.of(position, ascending, ascending, Origin.NONE)));
    return plan instanceof Sort sort && sort.global()
        ? sort.withOrder(sort.order().newWithAll(columns))
        : Sort.of(columns, true, plan, Origin.NONE);
  }

  /** The number of columns, or 0 where a star hides it. */
  private static int width(Plan plan) {
    if (plan instanceof Project || plan instanceof Aggregate) {
      ImmutableList<Expression> items = Plans.selectList(plan);
      return items.anySatisfy(UnresolvedStar.class::isInstance) ? 0 : items.size();
    }
    return plan.children().isEmpty() ? 0 : width(plan.children().getLast());
  }

  private static boolean cuts(Node node) {
    return node instanceof RowCut;
  }

  private static Plan below(Plan plan) {
    return cuts(plan) ? below(plan.children().getOnly()) : plan;
  }

  /** How many rows the cut passes over, if that is written as a number. */
  private static OptionalInt offset(Plan cut) {
    if (cut instanceof Offset offset) {
      return offset.count() instanceof Literal literal && literal.value() instanceof Integer count
          ? OptionalInt.of(count)
          : OptionalInt.empty();
    }
    return cuts(cut) ? offset(cut.children().getOnly()) : OptionalInt.of(0);
  }

  private Optional<List<List<@Nullable String>>> rows(QueryTree query) {
    return query.sql().map(reference).flatMap(Ties::rowsOf);
  }

  private static Optional<List<List<@Nullable String>>> rowsOf(Answer answer) {
    return answer instanceof Answer.Resolved resolved
            && resolved.evaluation() instanceof Evaluation.Rows rows
        ? Optional.of(rows.rows())
        : Optional.empty();
  }
}
