package dev.touchstone.engine;

import dev.touchstone.engine.catalog.LiveTable;
import dev.touchstone.engine.catalog.SparkCatalog;
import dev.touchstone.engine.jdbc.JdbcCatalog;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Reads the tables of a database or of a Spark Connect server, and only reads. */
public final class LiveCatalog {
  private LiveCatalog() {}

  /**
   * Hands over each table and view.
   *
   * @param engine a JDBC URL, or {@code connect:sc://HOST:PORT}
   * @param databases none for all
   * @throws EngineUnavailableException if it cannot be reached, or lists nothing of a database
   */
  public static void read(
      String engine,
      List<Path> drivers,
      List<String> databases,
      Duration timeout,
      Consumer<LiveTable> action) {
    if (!engine.startsWith("jdbc:") && !engine.startsWith("connect:")) {
      throw new EngineUnavailableException(
          "A catalog is read from jdbc:URL or from connect:sc://HOST:PORT.");
    }
    try {
      if (engine.startsWith("jdbc:")) {
        JdbcCatalog.read(engine, drivers, databases, timeout, action);
      } else {
        try (Engine server = Engines.inspector(engine, timeout)) {
          new SparkCatalog(sql -> rows(server, sql)).read(databases, action);
        }
      }
    } catch (IOException | SQLException | RuntimeException e) {
      throw new EngineUnavailableException(
          new Secrets(engine).hide("Cannot read the catalog: " + e.getMessage()));
    }
  }

  private static List<List<String>> rows(Engine server, String sql) throws IOException {
    Answer answer = server.answer(new Request("catalog", sql, true, false));
    if (answer instanceof Answer.Resolved resolved
        && resolved.evaluation() instanceof Evaluation.Rows rows) {
      return rows.rows().stream()
          .map(row -> row.stream().map(cell -> Objects.requireNonNullElse(cell, "")).toList())
          .toList();
    }
    throw new IOException(
        sql
            + ": "
            + answer
                .failure()
                .map(error -> Objects.requireNonNullElse(error.message(), error.condition()))
                .orElseGet(answer::toString));
  }
}
