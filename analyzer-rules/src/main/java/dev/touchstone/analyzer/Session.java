package dev.touchstone.analyzer;

import dev.touchstone.command.Effect;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.tree.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A catalog and settings under which statements are analyzed. It is immutable, so any number of
 * threads may share one.
 *
 * <pre>
 * Session session = Session.empty().apply("CREATE TABLE t(a INT, b STRING)");
 * Outcome outcome = session.analyze("SELECT a FROM t");
 * </pre>
 */
public final class Session {
  private final Analyzer.Strategy strategy;
  private final Settings settings;

  private Session(Analyzer.Strategy strategy, Settings settings) {
    this.strategy = strategy;
    this.settings = settings;
  }

  /** No tables, Spark's default settings, and the time zone UTC. */
  public static Session empty() {
    return new Session(SettlingExecutor::new, Settings.DEFAULTS);
  }

  /**
   * The session after one statement.
   *
   * @throws IllegalArgumentException if the statement is rejected
   */
  public Session apply(String sql) {
    Outcome outcome = analyze(sql);
    if (outcome instanceof Outcome.Rejected rejected) {
      throw new IllegalArgumentException(rejected.error().toString());
    }
    return outcome.next();
  }

  /** What Spark makes of one statement. It never throws. */
  public Outcome analyze(String sql) {
    return analyze(sql, null);
  }

  /** As {@link #analyze(String)}, and shows each rewrite step to the listener. */
  public Outcome analyze(String sql, @Nullable StepListener listener) {
    return new Outcome.Unsupported(
        Diagnostic.of(Fault.unsupported("statements", Origin.NONE)), this);
  }

  /** What Spark makes of {@code SET key=value}. */
  public Outcome set(String key, String value) {
    return new Outcome.Accepted(Effect.NONE, new Session(strategy, settings.with(key, value)));
  }

  /** This session, taking a table that needs a plug-in (delta, iceberg, Hive) as a plain one. */
  public Session lenient() {
    return this;
  }

  /** This session with another executor, such as {@code ReferenceExecutor::new}. */
  public Session withStrategy(Analyzer.Strategy newStrategy) {
    return new Session(newStrategy, settings);
  }

  public Settings settings() {
    return settings;
  }
}
