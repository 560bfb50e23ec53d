package dev.touchstone.compare;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Leeway;
import dev.touchstone.evaluate.Possibilities;
import dev.touchstone.evaluate.Possibilities.End;
import dev.touchstone.evaluate.Possibility;
import dev.touchstone.evaluate.Possibility.Run;
import dev.touchstone.evaluate.Result;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.collections.api.factory.Bags;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether an answer that is not the reference's is right all the same, because SQL leaves
 * ties, orders and rounding open. The evaluator says what they allow, whatever the reference is.
 */
final class Ties {
  enum Ruling {
    ALLOWED,
    WRONG_ORDER,
    WRONG,
    /** There are too many ways to choose, or the evaluator cannot follow them. */
    UNDECIDED
  }

  private final List<String> loaded = new ArrayList<>();
  private final SparkVersion version;
  private Session session;
  private Database database = new Database();

  Ties(SparkVersion version) {
    this.version = version;
    this.session = Session.empty(version);
  }

  /** Both answers have rows or a run's error. The caller's stack must be large. */
  Ruling rule(Trial trial, Answer.Resolved expected, Answer.Resolved actual, boolean areSameBag) {
    if (areSameBag && !has(trial, Sort.class)) {
      return Ruling.ALLOWED;
    }
    load(trial.setUp());
    RowMatcher matcher = RowMatcher.of(expected.schema());
    if (session.analyze(trial.statement()) instanceof Outcome.Resolved query) {
      Possibilities all = database.possibilities(query);
      if (areSameBag && !all.areOrdered()) {
        return Ruling.ALLOWED;
      }
      List<Possibility> seen = new ArrayList<>();
      End ofReference =
          all.search(one -> seen.add(one) && gives(one, expected, matcher.generous(), false));
      if (ofReference == End.FOUND) {
        return rule(all, actual, matcher, areSameBag);
      }
      // Another reference may differ from the evaluator, which then still tells that values are
      // open.
      if (seen.stream().anyMatch(Ties::hasOpenCell)) {
        return Ruling.UNDECIDED;
      }
      // Where the evaluator cannot even run the query, its declining says nothing of ties.
      if (ofReference != End.EXHAUSTED && !isDeclined(database.run(query))) {
        return Ruling.UNDECIDED;
      }
    }
    return areSameBag || has(trial, RowCut.class) ? Ruling.UNDECIDED : Ruling.WRONG;
  }

  private static Ruling rule(
      Possibilities all, Answer.Resolved actual, RowMatcher matcher, boolean areSameBag) {
    List<Possibility> seen = new ArrayList<>();
    boolean inOrder = all.areOrdered();
    End end = all.search(one -> seen.add(one) && gives(one, actual, matcher, inOrder));
    if (end == End.FOUND) {
      return Ruling.ALLOWED;
    }
    if (end == End.DECLINED
        || seen.stream().anyMatch(one -> gives(one, actual, matcher.generous(), inOrder))
        || (end == End.SAMPLED && !breaksWhatAllShare(seen, actual, matcher.generous(), inOrder))) {
      return Ruling.UNDECIDED;
    }
    return areSameBag || seen.stream().anyMatch(one -> gives(one, actual, matcher, false))
        ? Ruling.WRONG_ORDER
        : Ruling.WRONG;
  }

  private static boolean hasOpenCell(Possibility one) {
    return one.runs().stream()
        .flatMap(run -> run.rows().stream())
        .flatMap(List::stream)
        .anyMatch(cell -> cell.leeway() != Leeway.ONE_OF || cell.texts().size() > 1);
  }

  private static boolean isDeclined(Result result) {
    return result instanceof Result.Stopped stopped && stopped.fault().isUnsupported();
  }

  private static boolean gives(
      Possibility one, Answer.Resolved answer, RowMatcher matcher, boolean inOrder) {
    if (answer.evaluation() instanceof Evaluation.Rows rows) {
      return !one.isCertainToFail() && matcher.fit(one.runs(), rows.rows(), inOrder);
    }
    String condition = answer.failure().orElseThrow().condition();
    return condition.isEmpty() ? !one.failures().isEmpty() : one.failures().contains(condition);
  }

  /** What is the same in every sample, be it one column, is taken to depend on no choice. */
  private static boolean breaksWhatAllShare(
      List<Possibility> samples, Answer.Resolved actual, RowMatcher matcher, boolean inOrder) {
    if (!(actual.evaluation() instanceof Evaluation.Rows answer)) {
      return samples.stream().allMatch(one -> one.failures().isEmpty());
    }
    List<List<@Nullable String>> rows = answer.rows();
    int width = matcher.columns().size();
    if (rows.stream().anyMatch(row -> row.size() != width)
        || areAlike(samples, Possibility::runs)) {
      return true;
    }
    return IntStream.range(0, width)
            .filter(i -> areAlike(samples, one -> column(one.runs(), i)))
            .anyMatch(
                i ->
                    !matcher
                        .column(i)
                        .fit(column(samples.get(0).runs(), i), RowMatcher.column(rows, i), inOrder))
        || (samples.stream().allMatch(one -> one.size() == samples.get(0).size())
            && rows.size() != samples.get(0).size());
  }

  private static boolean areAlike(
      List<Possibility> samples, Function<Possibility, List<Run>> part) {
    Function<Run, Object> unordered =
        run -> List.of(Bags.immutable.withAll(run.rows()), run.share());
    return samples.stream()
            .map(part.andThen(runs -> runs.stream().map(unordered).toList()))
            .distinct()
            .limit(2)
            .count()
        == 1;
  }

  private static List<Run> column(List<Run> runs, int position) {
    return runs.stream()
        .map(run -> new Run(RowMatcher.column(run.rows(), position), run.share()))
        .toList();
  }

  private static boolean has(Trial trial, Class<?> operator) {
    return QueryTree.parse(trial.statement()).stream()
        .flatMap(query -> query.nodes().stream())
        .anyMatch(operator::isInstance);
  }

  private void load(List<String> setUp) {
    if (loaded.size() > setUp.size() || !loaded.equals(setUp.subList(0, loaded.size()))) {
      loaded.clear();
      session = Session.empty(version);
      database = new Database();
    }
    for (String command : setUp.subList(loaded.size(), setUp.size())) {
      Outcome outcome = session.analyze(command);
      database.record(outcome);
      session = outcome.next();
      loaded.add(command);
    }
  }
}
