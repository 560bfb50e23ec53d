package dev.touchstone.engine;

import dev.touchstone.engine.jdbc.JdbcClient;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;

/** A database as an engine: losing the connection is its way of dying. */
final class JdbcEngine implements Engine {
  private final JdbcClient database;
  private final Secrets secrets;

  JdbcEngine(String url, List<Path> drivers, Secrets secrets) {
    this.secrets = secrets;
    try {
      database = new JdbcClient(url, drivers);
    } catch (IOException | SQLException | RuntimeException e) {
      throw new EngineUnavailableException("Cannot connect to the database", e);
    }
  }

  @Override
  public Answer answer(Request request) {
    try {
      return database.answer(request);
    } catch (SQLException e) {
      throw new EngineFailure(EngineFailure.Kind.DEATH, String.valueOf(e.getMessage()));
    }
  }

  @Override
  public void close() {
    try {
      database.close();
    } catch (SQLException | RuntimeException e) {
      System.err.println(
          secrets.hide(
              "A schema named touchstone_… may be left in the database: " + e.getMessage()));
    }
  }
}
