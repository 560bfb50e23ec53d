package dev.touchstone.compare;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.Engines;
import dev.touchstone.transcript.Answer;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** Puts statements to the reference and to an engine. It closes neither, and serves one thread. */
public final class Comparison {
  private final Side reference;
  private final Side engine;
  private final Set<Level> levels;

  /** Compares an engine with Touchstone, on all that both offer. */
  public Comparison(Engine engine) {
    this(Engines.touchstone(), engine, Level.ALL);
  }

  /** The verdict is compared whatever the levels, since the others depend on it. */
  public Comparison(Engine reference, Engine engine, Set<Level> levels) {
    this.reference = new Side(reference);
    this.engine = new Side(engine);
    this.levels = EnumSet.of(Level.VERDICT);
    this.levels.addAll(levels);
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
            && again.cause().equals(difference.cause())
        ? Optional.of(again)
        : Optional.empty();
  }

  private Judgement compare(Trial trial, Answer expected, Set<Level> asked) {
    if (expected instanceof Answer.Unsupported unsupported) {
      return new Judgement.Skipped("reference: " + unsupported.feature());
    }
    Answer actual = engine.answer(trial, asked);
    if (actual instanceof Answer.Unsupported unsupported) {
      return new Judgement.Skipped("engine: " + unsupported.feature());
    }
    if (Side.isFailure(actual)) {
      return new Difference(trial, "failure: " + Causes.verdict(actual), expected, actual);
    }
    Set<Level> compared = EnumSet.copyOf(asked);
    compared.removeIf(level -> !Causes.isOffered(level, expected, actual));
    for (Level level : compared) {
      Optional<String> cause = Causes.at(level, expected, actual);
      if (cause.isPresent() && !(level == Level.ROWS && tiesExplain(trial, expected, actual))) {
        return new Difference(trial, cause.get(), expected, actual);
      }
    }
    return new Judgement.Agreed(expected, compared);
  }

  private boolean tiesExplain(Trial trial, Answer expected, Answer actual) {
    return new Ties(sql -> reference.answer(trial.withStatement(sql), levels))
        .explain(trial.statement(), expected, actual);
  }
}
