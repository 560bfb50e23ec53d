package dev.touchstone.compare;

import dev.touchstone.engine.Engine;
import dev.touchstone.engine.EngineFailure;
import dev.touchstone.engine.gate.Gate;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;

/** One engine in a comparison. It remembers what is loaded, so that set-ups are seldom repeated. */
final class Side {
  private static final String FAILURE_PREFIX = "ENGINE_";
  private static final AtomicLong SCRIPTS = new AtomicLong();

  private final Engine engine;

  private final List<String> loaded = new ArrayList<>();
  private String script = newScript();

  Side(Engine engine) {
    this.engine = engine;
  }

  /** The error condition that stands for a hang, a death or rubbish. */
  static String condition(EngineFailure.Kind kind) {
    return FAILURE_PREFIX + kind;
  }

  /** Whether the answer stands for a hang, a death or rubbish. */
  static boolean isFailure(Answer answer) {
    return answer instanceof Answer.Rejected rejected
        && rejected.error().condition().startsWith(FAILURE_PREFIX);
  }

  /** The answer to the trial's statement; unsupported if its set-up is rejected or withheld. */
  Answer answer(Trial trial, Set<Level> levels) {
    List<String> setUp = trial.setUp();
    if (loaded.size() > setUp.size() || !loaded.equals(setUp.subList(0, loaded.size()))) {
      script = newScript();
      loaded.clear();
    }
    for (String command : setUp.subList(loaded.size(), setUp.size())) {
      Answer applied = ask(command, levels);
      if (applied instanceof Answer.Unsupported skipped
          && skipped.feature().startsWith(Gate.WITHHELD)) {
        return new Answer.Unsupported("a set-up that is " + skipped.feature());
      }
      if (applied instanceof Answer.Rejected rejected) {
        return new Answer.Unsupported("a set-up that fails: " + Causes.verdict(rejected));
      }
      loaded.add(command);
    }
    Answer answer = ask(trial.statement(), levels);
    if (answer instanceof Answer.Accepted) {
      loaded.add(trial.statement());
    }
    return answer;
  }

  private Answer ask(String sql, Set<Level> levels) {
    try {
      return engine.answer(
          new Request(script, sql, levels.contains(Level.ROWS), levels.contains(Level.PLAN)));
    } catch (EngineFailure failure) {
      return new Answer.Rejected(
          Failure.of(condition(failure.kind()), String.valueOf(failure.getMessage())));
    }
  }

  private static String newScript() {
    return "script-" + SCRIPTS.incrementAndGet();
  }
}
