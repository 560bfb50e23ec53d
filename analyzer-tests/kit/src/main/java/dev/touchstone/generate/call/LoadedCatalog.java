package dev.touchstone.generate.call;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.command.Effect;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Possibilities;
import dev.touchstone.evaluate.Result;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A catalog as Touchstone has it, for what the generators must ask of a query: its types, and
 * whether it fails.
 */
public final class LoadedCatalog {
  private static final ThreadLocal<@Nullable LoadedCatalog> LATEST = new ThreadLocal<>();
  private final List<String> setUp;
  private final SparkVersion version;
  private final Database database = new Database();
  private final List<Outcome> definitions = new ArrayList<>();
  private Session session;
  private boolean isSound = true;

  private LoadedCatalog(List<String> setUp, SparkVersion version) {
    this.setUp = setUp;
    this.version = version;
    session = Session.empty(version).withRows(database);
    for (String command : setUp) {
      Outcome outcome = session.analyze(command);
      isSound &= outcome instanceof Outcome.Accepted;
      database.record(outcome);
      if (outcome instanceof Outcome.Accepted accepted
          && accepted.effect() instanceof Effect.CreateTable) {
        definitions.add(outcome);
      }
      session = outcome.next();
    }
  }

  /** It serves the calling thread, which keeps the last one, since queries come by the hundred. */
  public static LoadedCatalog of(List<String> setUp, SparkVersion version) {
    LoadedCatalog loaded = LATEST.get();
    if (loaded == null || !loaded.version.equals(version) || !loaded.setUp.equals(setUp)) {
      loaded = new LoadedCatalog(setUp, version);
      LATEST.set(loaded);
    }
    return loaded;
  }

  /** Whether every command was accepted. */
  public boolean isSound() {
    return isSound;
  }

  public Outcome analyze(String sql) {
    return session.analyze(sql);
  }

  /** Empty if the query does not resolve. */
  public Optional<Result> run(String sql) {
    return analyze(sql) instanceof Outcome.Resolved query
        ? Optional.of(database.run(query))
        : Optional.empty();
  }

  /** Whether the query gives rows that no tie can change. */
  public boolean hasCertainRows(Outcome.Resolved query) {
    int[] ways = {0};
    return database.run(query) instanceof Result.Rows
        && LargeStack.call(() -> database.possibilities(query).search(one -> ++ways[0] > 1))
            == Possibilities.End.EXHAUSTED;
  }

  /** Whether an insert into an empty table would be carried out. It is not. */
  public boolean takes(String insert, String table) {
    Database scratch = new Database();
    definitions.forEach(scratch::record);
    scratch.record(analyze(insert));
    return analyze("SELECT * FROM " + table) instanceof Outcome.Resolved query
        && scratch.run(query) instanceof Result.Rows rows
        && !rows.values().isEmpty();
  }
}
