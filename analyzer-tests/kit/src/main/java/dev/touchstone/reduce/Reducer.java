package dev.touchstone.reduce;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Trial;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Applies the reductions from coarse to fine, again and again until none makes progress. */
public final class Reducer {
  /** Bounds the time that an engine which hangs can take. */
  private static final int MOST_HANGS = 12;

  private static final List<Reduction> QUERY_REDUCTIONS =
      List.of(
          ScriptEdits::unwrap,
          TreeReduction.ofStatement(PlanEdits::hoistQuery),
          TreeReduction.ofStatement(PlanEdits::dropClause),
          TreeReduction.ofStatement(ListEdits::dropColumn),
          TreeReduction.ofStatement(ExpressionEdits::hoistOperand));

  private static final List<Reduction> SET_UP_REDUCTIONS =
      List.of(
          ScriptEdits::dropUnnamedCommands,
          ScriptEdits::takeViewBody,
          ScriptEdits::dropCommands,
          TreeReduction.ofSetUp(PlanEdits::hoistQuery),
          TreeReduction.ofSetUp(PlanEdits::dropClause),
          TreeReduction.ofSetUp(ListEdits::dropRows),
          TreeReduction.ofViews(ListEdits::dropColumn),
          TreeReduction.ofViews(ExpressionEdits::useConstant),
          TreeReduction.ofViews(ExpressionEdits::hoistOperand),
          TreeReduction.ofViews(PlanEdits::simplifySource),
          ScriptEdits::dropDeclaredColumn);

  private static final List<Reduction> FINE_REDUCTIONS =
      List.of(
          TreeReduction.ofStatement(ListEdits::dropRows),
          TreeReduction.ofStatement(ListEdits::dropItem),
          TreeReduction.ofStatement(ExpressionEdits::useConstant),
          TreeReduction.ofStatement(ExpressionEdits::dropModifier),
          TreeReduction.ofStatement(PlanEdits::simplifySource));

  private final Comparison comparison;
  private final Set<Trial> tried = new HashSet<>();
  private Difference smallest;
  private int hangsLeft = MOST_HANGS;
  private int attemptsLeft = Integer.MAX_VALUE;

  private Reducer(Comparison comparison, Difference difference) {
    this.comparison = comparison;
    this.smallest = difference;
  }

  /** The smallest trial found that differs for the same cause, with both answers to it. */
  public static Difference reduce(Comparison comparison, Difference difference) {
    return LargeStack.call(() -> new Reducer(comparison, difference).run());
  }

  /** As {@link #reduce}, but drops only rows of the set-up, and tries only so many scripts. */
  public static Difference reduceRows(
      Comparison comparison, Difference difference, int mostAttempts) {
    Reducer reducer = new Reducer(comparison, difference);
    reducer.attemptsLeft = mostAttempts;
    return LargeStack.call(
        () -> {
          reducer.apply(TreeReduction.ofSetUp(ListEdits::dropRows));
          return reducer.smallest;
        });
  }

  /**
   * The smaller trials that one edit makes of this one, the boldest first, for a caller who judges
   * them.
   */
  public static Stream<Trial> candidates(Trial trial) {
    return Stream.of(
            List.<Reduction>of(ScriptEdits::dropUnnamedCommands),
            QUERY_REDUCTIONS,
            SET_UP_REDUCTIONS,
            FINE_REDUCTIONS)
        .flatMap(List::stream)
        .flatMap(reduction -> reduction.candidates(trial).stream())
        .flatMap(candidate -> candidate.get().stream())
        .filter(other -> size(other) < size(trial));
  }

  /** A new set-up costs an engine far more than a new query, so the query is settled first. */
  private Difference run() {
    apply(ScriptEdits::dropUnnamedCommands);
    TreeReduction.reprinted(smallest.trial()).ifPresent(this::attempt);
    Difference before;
    do {
      before = smallest;
      QUERY_REDUCTIONS.forEach(this::apply);
      if (smallest == before) {
        FINE_REDUCTIONS.forEach(this::apply);
      }
      if (smallest == before) {
        SET_UP_REDUCTIONS.forEach(this::apply);
      }
    } while (smallest != before);
    return smallest;
  }

  /** After a success the next candidate is the one that has moved into the same place. */
  private void apply(Reduction reduction) {
    List<Supplier<Optional<Trial>>> candidates = reduction.candidates(smallest.trial());
    int next = 0;
    while (next < candidates.size() && attemptsLeft > 0) {
      Optional<Trial> candidate = candidates.get(next).get().filter(this::isSmaller);
      if (candidate.isPresent() && attempt(candidate.get())) {
        candidates = reduction.candidates(smallest.trial());
      } else {
        next++;
      }
    }
  }

  private boolean attempt(Trial candidate) {
    if (hangsLeft == 0 || !tried.add(candidate) || attemptsLeft-- <= 0) {
      return false;
    }
    Optional<Difference> again = comparison.reproduce(smallest, candidate);
    if (again.isPresent()) {
      smallest = again.get();
      hangsLeft -= smallest.isHang() ? 1 : 0;
    }
    return again.isPresent();
  }

  private boolean isSmaller(Trial candidate) {
    return size(candidate) < size(smallest.trial());
  }

  /** Letters count twice, so that a number is smaller than a name of its length. */
  public static long size(Trial trial) {
    String text = String.join(";", trial.statements());
    return text.length() + text.chars().filter(Character::isLetter).count();
  }
}
