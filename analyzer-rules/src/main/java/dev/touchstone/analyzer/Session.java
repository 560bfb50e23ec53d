package dev.touchstone.analyzer;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Overlay;
import dev.touchstone.command.RowStore;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.rewrite.StepListener;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.value.Budget;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
  private final SessionState state;
  private final @Nullable Tolerance tolerance;
  private final RowStore rows;

  private Session(
      Analyzer.Strategy strategy,
      SessionState state,
      @Nullable Tolerance tolerance,
      RowStore rows) {
    this.rows = rows;
    this.tolerance = tolerance;
    this.strategy = strategy;
    this.state = state;
  }

  /** No tables, Spark's default settings, and the time zone UTC. */
  public static Session empty() {
    return empty(SparkVersion.LATEST);
  }

  /** As {@link #empty()}, for one version of Spark. Sessions of several may live side by side. */
  public static Session empty(SparkVersion version) {
    return new Session(
        SettlingExecutor::new, SessionState.empty(Dialect.of(version)), null, RowStore.NONE);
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
    StatementRun run = new StatementRun(this, new Analyzer(strategy, listener), sql);
    return LargeStack.call(() -> Budget.afresh(run::outcome));
  }

  /** What a statement may change, by its first words. Its variables must be filled in. */
  public Subject subjectOf(String sql) {
    return LargeStack.call(new StatementRun(this, new Analyzer(strategy, null), sql)::subject);
  }

  /** What Spark makes of {@code SET key=value}. */
  public Outcome set(String key, String value) {
    return analyze("SET " + Identifiers.quote(key) + "=" + Identifiers.quote(value));
  }

  /**
   * As {@link #lenient(Set)} with every platform. A session that is lenient already keeps its own.
   */
  public Session lenient() {
    return catalog().isLenient() ? this : lenient(Set.of());
  }

  /**
   * This session, standing for a Spark with plug-ins: it has the statements, functions and tables
   * of the platforms, or of all if none is named. Every database, data source and file is taken to
   * exist.
   */
  public Session lenient(Set<PlatformName> platforms) {
    return with(state.withPlatforms(PlatformName.parts(platforms)));
  }

  /** This session, as strict as Spark itself again. What it has taken in stays. */
  public Session strict() {
    return with(state.withPlatforms(List.of()));
  }

  /**
   * This session, going on past what is mistaken or not known; with null, stopping there again. A
   * rejection then lists every independent mistake, a definition that fails leaves a stand-in, and
   * plans may hold the unknown type.
   */
  public Session tolerant(@Nullable Tolerance newTolerance) {
    Dialect dialect = settings().dialect();
    boolean keepsHoles = newTolerance != null;
    SessionState next =
        dialect.keepsHoles() == keepsHoles
            ? state
            : new SessionState(
                state.catalog(), settings().under(dialect.withHoles(keepsHoles)), state.marks());
    return new Session(strategy, next, newTolerance, rows);
  }

  /** This session, looking tables and views up in the overlay first. */
  public Session under(@Nullable Overlay overlay) {
    return with(state.with(state.catalog().under(overlay)));
  }

  /** This session, with rows for SET VAR and for scripts to read. It is then for one thread. */
  public Session withRows(RowStore store) {
    return new Session(strategy, state, tolerance, store);
  }

  /** This session with another executor, such as {@code ReferenceExecutor::new}. */
  public Session withStrategy(Analyzer.Strategy newStrategy) {
    return new Session(newStrategy, state, tolerance, rows);
  }

  /** This session with an entry of another's catalog at a location, or with nothing there. */
  public Session withEntry(Location location, @Nullable CatalogEntry entry) {
    return with(
        state.with(
            entry == null
                ? state.catalog().without(location)
                : state.catalog().with(location, entry)));
  }

  /** This session with the current database and the settings of another. */
  public Session withContextOf(Session other) {
    return with(state.withContextOf(other.state));
  }

  public Settings settings() {
    return state.settings();
  }

  public Catalog catalog() {
    return state.catalog();
  }

  RowStore rows() {
    return rows;
  }

  public Optional<Tolerance> tolerance() {
    return Optional.ofNullable(tolerance);
  }

  SessionState state() {
    return state;
  }

  Session with(SessionState next) {
    return next == state ? this : new Session(strategy, next, tolerance, rows);
  }
}
