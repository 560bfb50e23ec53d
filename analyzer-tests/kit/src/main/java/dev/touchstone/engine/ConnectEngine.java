package dev.touchstone.engine;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.engine.gate.PlainCommand;
import dev.touchstone.engine.gate.Reach;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Request;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A Spark Connect server as an engine. Each script has a session and a database of its own, and
 * stays inside them.
 */
final class ConnectEngine implements Engine {
  private static final Answer DECLINED =
      new Answer.Unsupported("a statement that might reach outside the scratch database");
  private static final int SECONDS_TO_FINISH = 5;
  private final String address;
  private final Secrets secrets;
  private final ConnectClient client;

  /** Taken for each request, and not given back if the client dies. */
  private final Semaphore idle = new Semaphore(1);

  private volatile @Nullable String database;
  private String script = "";

  ConnectEngine(String address, Secrets secrets) {
    this.address = address;
    this.secrets = secrets;
    this.client = new ConnectClient(address);
  }

  @Override
  public Optional<String> sparkRelease() {
    return Optional.of(client.release());
  }

  @Override
  public Answer answer(Request request) {
    idle.acquireUninterruptibly();
    Answer answer = answerIn(databaseOf(request.script()), request);
    idle.release();
    return answer;
  }

  private Answer answerIn(String session, Request request) {
    Statement statement;
    try {
      statement = Parser.parse(request.sql(), Settings.of(Dialect.LATEST));
    } catch (FaultException e) {
      return DECLINED;
    }
    if (!staysInside(statement, request.sql())) {
      return DECLINED;
    }
    boolean isQuery = statement instanceof Query;
    Answer answer =
        client.answer(new Request(session, request.sql(), isQuery && request.run(), false));
    return !isQuery && answer instanceof Answer.Resolved ? new Answer.Accepted() : answer;
  }

  /**
   * Spark looks for a plain name in the current database only. A setting that Touchstone does not
   * know might change that.
   */
  private static boolean staysInside(Statement statement, String sql) {
    if (statement instanceof SettingStatement.Assign assign) {
      return SqlConf.named(assign.key()).isPresent();
    }
    return (statement instanceof Query || PlainCommand.of(sql).isPresent())
        && !Reach.mightEscape(sql, table -> false);
  }

  /** The session has the database's name. */
  private String databaseOf(String requested) {
    String current = database;
    if (current != null && requested.equals(script)) {
      return current;
    }
    drop(client);
    script = requested;
    String name = "touchstone_" + UUID.randomUUID().toString().replace("-", "");
    require(client, name, "CREATE DATABASE " + name);
    database = name;
    require(client, name, "USE DATABASE " + name, "USE " + name);
    require(client, name, "SET " + SqlConf.TIME_ZONE.key() + "=UTC");
    Answer.Resolved entered = require(client, name, "SELECT current_database()");
    if (!new Evaluation.Rows(List.of(List.of(name))).equals(entered.evaluation())) {
      throw new EngineUnavailableException(
          "The Spark Connect server does not change its current database.");
    }
    return name;
  }

  /** Tries the spellings in order. Asking for rows makes even a lazy server carry a command out. */
  private static Answer.Resolved require(Engine through, String session, String... spellings) {
    String problem = "";
    for (String sql : spellings) {
      Answer answer = through.answer(new Request(session, sql, true, false));
      if (answer instanceof Answer.Resolved resolved
          && !(resolved.evaluation() instanceof Evaluation.Failed)) {
        return resolved;
      }
      problem =
          sql
              + ": "
              + answer
                  .failure()
                  .map(error -> Objects.requireNonNullElse(error.message(), error.condition()))
                  .orElse("");
    }
    throw new EngineUnavailableException("The Spark Connect server refuses " + problem);
  }

  private void drop(Engine through) {
    String name = database;
    if (name != null) {
      require(through, name, "DROP DATABASE IF EXISTS " + name + " CASCADE");
      database = null;
    }
  }

  private boolean becomesIdle() {
    try {
      return idle.tryAcquire(SECONDS_TO_FINISH, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  /**
   * A client that still waits for an answer, or has died, cannot drop the database, so a new one
   * does.
   */
  @Override
  public void close() {
    try (client) {
      if (becomesIdle()) {
        drop(client);
      } else if (database != null) {
        client.close();
        try (ConnectClient another = new ConnectClient(address)) {
          drop(another);
        }
      }
    } catch (EngineFailure | EngineUnavailableException e) {
      System.err.println(
          secrets.hide(
              "The database " + database + " may be left on the server: " + e.getMessage()));
    }
  }
}
