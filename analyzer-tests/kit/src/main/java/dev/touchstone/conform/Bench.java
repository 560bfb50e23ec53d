package dev.touchstone.conform;

import dev.touchstone.compare.Comparison;
import dev.touchstone.compare.Level;
import dev.touchstone.compare.Sides;
import dev.touchstone.compare.Trial;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.transcript.Answer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * One job's engines, in the state that its commands so far have left them in.
 *
 * <p>Touchstone forecasts every answer. The judge is the engine that has the last word, if there is
 * one: Spark without the plug-in, or the reference that was chosen.
 */
final class Bench {
  private static final Set<Level> RUN = Set.of(Level.ROWS);
  private final Comparison comparison;
  private final boolean hasJudge;
  private final boolean trustsForecast;
  private final Mode start;
  private final List<String> commands = new ArrayList<>();
  private Mode mode;

  /** Unless Touchstone is the reference, its forecast only chooses the rows. */
  Bench(Sides sides, boolean isReferenceTouchstone, Set<Level> levels, Mode start) {
    Set<Level> compared = EnumSet.copyOf(levels);
    compared.remove(Level.PLAN);
    compared.add(Level.ROWS);
    this.comparison =
        new Comparison(
            Objects.requireNonNullElse(sides.control(), sides.reference()),
            sides.engine(),
            compared);
    this.hasJudge = sides.control() != null || !isReferenceTouchstone;
    this.trustsForecast = isReferenceTouchstone;
    this.start = start;
    this.mode = start;
  }

  Comparison comparison() {
    return comparison;
  }

  boolean hasJudge() {
    return hasJudge;
  }

  boolean trustsForecast() {
    return trustsForecast;
  }

  void startAgain(List<String> prelude) {
    commands.clear();
    commands.addAll(prelude);
    mode = start;
  }

  List<String> commands() {
    return List.copyOf(commands);
  }

  /** Gives the engine a command, and keeps it if it is accepted. If not, says why. */
  Optional<String> apply(String command) {
    Answer answer = engine(command);
    if (answer instanceof Answer.Accepted) {
      commands.add(command);
      return Optional.empty();
    }
    return answer
        .failure()
        .map(error -> Objects.requireNonNullElse(error.message(), error.condition()))
        .or(() -> Outputs.lack(answer));
  }

  /** Whether the engine has such a mode. */
  boolean enter(Mode other) {
    boolean isEntered =
        other.commandsAfter(mode).stream().allMatch(command -> apply(command).isEmpty());
    mode = isEntered ? other : mode;
    return isEntered;
  }

  Answer engine(String query) {
    return comparison.askEngine(new Trial(commands, query), RUN);
  }

  /** The engine's answer without running the query, which tells what falls back. */
  Answer enginePlan(String query) {
    return comparison.askEngine(new Trial(commands, query), Set.of());
  }

  Answer judge(String query) {
    return comparison.askReference(new Trial(commands, query), RUN);
  }
}
