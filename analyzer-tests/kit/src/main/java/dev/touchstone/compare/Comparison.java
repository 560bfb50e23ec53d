package dev.touchstone.compare;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts statements to the reference and to an engine. It closes neither, and serves one thread. */
public final class Comparison {
  private final Side reference;
  private final Side engine;
  private final @Nullable Side control;
  private final Set<Level> levels;
  private final SparkVersion version;
  private final boolean arePlansAlike;
  private final Ties ties;

  /** Compares an engine with Touchstone, in the engine's version, on all that both offer. */
  public Comparison(Engine engine) {
    this(Sides.of(engine), Level.ALL);
  }

  /** The verdict is compared whatever the levels, since the others depend on it. */
  public Comparison(Engine reference, Engine engine, Set<Level> levels) {
    this(new Sides(reference, engine, null), levels);
  }

  /**
   * If there is a control, only a difference from that counts, and has its answer as the expected
   * one.
   */
  public Comparison(Sides sides, Set<Level> levels) {
    this.reference = new Side(sides.reference());
    this.engine = new Side(sides.engine());
    this.control = sides.control() == null ? null : new Side(sides.control());
    this.levels = EnumSet.of(Level.VERDICT);
    this.levels.addAll(levels);
    this.version = Engines.versionOf(sides.reference());
    // Touchstone prints the latest version's plans, whichever it answers as.
    this.arePlansAlike =
        version.equals(SparkVersion.LATEST) && version.equals(Engines.versionOf(sides.engine()));
    this.ties = new Ties(version);
  }

  /** The Spark that the reference answers as. */
  public SparkVersion version() {
    return version;
  }

  public Judgement compare(Trial trial) {
    return compare(trial, reference.answer(trial, levels), levels);
  }

  /**
   * The difference on another trial, if it has the same cause. The engine, which may be slow, is
   * asked only if the reference's verdict has stayed the same, and runs the query only if the cause
   * needs that.
   */
  public Optional<Difference> reproduce(Difference difference, Trial other) {
    Set<Level> needed = EnumSet.copyOf(levels);
    if (Causes.showsWithoutRunning(difference.cause())) {
      needed.remove(Level.ROWS);
    }
    Answer expected = reference.answer(other, needed);
    if (!Causes.verdict(expected).equals(Causes.verdict(difference.expected()))) {
      return Optional.empty();
    }
    return compare(other, expected, needed) instanceof Difference again
        ? again.byLevel().stream().filter(one -> one.cause().equals(difference.cause())).findFirst()
        : Optional.empty();
  }

  /** What two answers that are already there amount to. No engine is asked. */
  public Judgement judge(Trial trial, Answer expected, Answer actual) {
    return judge(trial, expected, actual, levels);
  }

  private Judgement compare(Trial trial, Answer expected, Set<Level> asked) {
    if (expected instanceof Answer.Unsupported unsupported) {
      return skipped(trial, "reference: " + unsupported.feature());
    }
    Answer actual = engine.answer(trial, asked);
    Judgement judgement = judge(trial, expected, actual, asked);
    if (judgement instanceof Difference && control != null) {
      Judgement confirmed = judge(trial, control.answer(trial, asked), actual, asked);
      return confirmed instanceof Judgement.Agreed
          ? skipped(trial, "Spark without the plug-in gives the same answer, unlike the reference")
          : confirmed;
    }
    return judgement instanceof Judgement.Agreed
            && actual instanceof Answer.Resolved resolved
            && resolved.fallback() != null
        ? skipped(trial, "the plug-in handed it back to Spark")
        : judgement;
  }

  private Judgement judge(Trial trial, Answer expected, Answer actual, Set<Level> asked) {
    if (expected instanceof Answer.Unsupported unsupported) {
      return skipped(trial, "reference: " + unsupported.feature());
    }
    if (Side.isFailure(expected)) {
      return skipped(trial, "reference: " + Causes.verdict(expected));
    }
    if (actual instanceof Answer.Unsupported unsupported) {
      return skipped(trial, "engine: " + unsupported.feature());
    }
    if (Side.isFailure(actual)) {
      return difference(trial, List.of("failure: " + Causes.verdict(actual)), expected, actual);
    }
    Set<Level> compared = EnumSet.copyOf(asked);
    compared.removeIf(
        level ->
            !Causes.isOffered(level, expected, actual) || (level == Level.PLAN && !arePlansAlike));
    List<String> causes = new ArrayList<>();
    for (Level level : Level.GRAVEST_FIRST) {
      if (compared.contains(level) && level == Level.ROWS) {
        Answer.Resolved left = (Answer.Resolved) expected;
        Answer.Resolved right = (Answer.Resolved) actual;
        switch (LargeStack.call(() -> ruleOnRows(trial, left, right))) {
          case ALLOWED -> {}
          case WRONG_ORDER -> causes.add(Causes.ORDER);
          case WRONG -> causes.add(Causes.at(level, expected, actual).orElseThrow());
          case UNDECIDED -> compared.remove(level);
        }
      } else if (compared.contains(level)) {
        Causes.at(level, expected, actual).ifPresent(causes::add);
      }
    }
    if (!causes.isEmpty()) {
      return difference(trial, causes.stream().distinct().toList(), expected, actual);
    }
    return expected instanceof Answer.Resolved left && actual instanceof Answer.Resolved right
        ? gap(asked, compared, left, right)
            .map(reason -> skipped(trial, reason))
            .orElse(new Judgement.Agreed(expected, compared))
        : new Judgement.Agreed(expected, compared);
  }

  private Ties.Ruling ruleOnRows(Trial trial, Answer.Resolved expected, Answer.Resolved actual) {
    boolean areSame = expected.failure().isPresent() && actual.failure().isPresent();
    if (expected.evaluation() instanceof Evaluation.Rows left
        && actual.evaluation() instanceof Evaluation.Rows right) {
      areSame = RowMatcher.of(expected.schema()).areSameInOrder(left.rows(), right.rows());
    }
    return areSame
        ? Ties.Ruling.ALLOWED
        : ties.rule(trial, expected, actual, Causes.at(Level.ROWS, expected, actual).isEmpty());
  }

  /** Why two answers to a query, which differ in nothing, do not amount to agreement. */
  private static Optional<String> gap(
      Set<Level> asked, Set<Level> compared, Answer.Resolved expected, Answer.Resolved actual) {
    if (asked.contains(Level.ROWS) && !compared.contains(Level.ROWS)) {
      return lackOfRows("reference", expected)
          .or(() -> lackOfRows("engine", actual))
          .or(() -> Optional.of("rows that SQL may leave open, in ways that cannot all be tried"));
    }
    Set<Level> parts = EnumSet.of(Level.SCHEMA, Level.PLAN, Level.ROWS);
    return Collections.disjoint(compared, parts) && !Collections.disjoint(asked, parts)
        ? Optional.of("no schema or plan to compare")
        : Optional.empty();
  }

  private static Optional<String> lackOfRows(String side, Answer.Resolved answer) {
    if (answer.evaluation() instanceof Evaluation.Unsupported unsupported) {
      return Optional.of(side + ": " + unsupported.feature());
    }
    return answer.evaluation() == null ? Optional.of(side + ": no rows given") : Optional.empty();
  }

  private static Judgement skipped(Trial trial, String reason) {
    return new Judgement.Skipped(Shown.line(reason, List.of(trial.statement())));
  }

  private static Difference difference(
      Trial trial, List<String> causes, Answer expected, Answer actual) {
    List<String> shown =
        causes.stream().map(cause -> Shown.line(cause, trial.statements())).toList();
    return new Difference(trial, shown.get(0), expected, actual, shown.subList(1, shown.size()));
  }

  /**
   * The engine's own answer, with rows if the levels hold them. A hang or a death is a rejection.
   */
  public Answer askEngine(Trial trial, Set<Level> asked) {
    return engine.answer(trial, asked);
  }

  /** As {@link #askEngine}, of the reference. */
  public Answer askReference(Trial trial, Set<Level> asked) {
    return reference.answer(trial, asked);
  }
}
