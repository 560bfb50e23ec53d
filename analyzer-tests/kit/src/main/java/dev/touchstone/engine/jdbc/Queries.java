package dev.touchstone.engine.jdbc;

import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs queries, and tells one that is rejected from one that fails while it runs. */
final class Queries {
  private static final int SECONDS_TO_VALIDATE = 5;

  /** The class of SQLSTATE for a bad value, which an optimizer may meet even under LIMIT 0. */
  private static final String DATA_EXCEPTION = "22";

  private final Connection connection;
  private final Activity activity;
  private @Nullable Boolean isAbleToDescribe;

  Queries(Connection connection, Activity activity) {
    this.connection = connection;
    this.activity = activity;
  }

  /** Throws if the query is rejected. */
  Answer answer(Request request) throws SQLException {
    if (isAbleToDescribe == null) {
      isAbleToDescribe = describesQueries();
    }
    return new Answer.Resolved(
        List.of(), null, isAbleToDescribe ? prepareAndRun(request) : runUnprepared(request));
  }

  /** Hive's and Kyuubi's drivers throw here, and JDBC also allows null. */
  private boolean describesQueries() {
    try (PreparedStatement statement = activity.watch(connection.prepareStatement("SELECT 1"))) {
      return statement.getMetaData() != null;
    } catch (SQLException | UnsupportedOperationException e) {
      return false;
    }
  }

  private @Nullable Evaluation prepareAndRun(Request request) throws SQLException {
    try (PreparedStatement statement = activity.watch(connection.prepareStatement(request.sql()))) {
      // Makes a driver that prepares lazily analyze the query now.
      statement.getMetaData();
      return request.run() ? rowsOf(statement::executeQuery) : null;
    }
  }

  private @Nullable Evaluation runUnprepared(Request request) throws SQLException {
    try (Statement statement = activity.watch(connection.createStatement())) {
      ResultSet result = statement.executeQuery(request.sql());
      return request.run() ? rowsOf(() -> result) : null;
    } catch (SQLException e) {
      if (!String.valueOf(e.getSQLState()).startsWith(DATA_EXCEPTION)
          && !runs("SELECT * FROM (" + request.sql() + "\n) touchstone LIMIT 0")) {
        throw e;
      }
      return request.run() ? new Evaluation.Failed(failure(e)) : null;
    }
  }

  private Evaluation rowsOf(Activity.Work<ResultSet> query) throws SQLException {
    try (ResultSet result = query.run()) {
      return Cells.of(result, activity);
    } catch (SQLException e) {
      return new Evaluation.Failed(failure(e));
    }
  }

  /** Whether the database carries the statement out. */
  boolean runs(String sql) {
    try (Statement statement = activity.watch(connection.createStatement())) {
      activity.requireWanted();
      statement.execute(sql);
      return true;
    } catch (SQLException e) {
      return false;
    }
  }

  /** The error as an answer. It is thrown again if the connection is lost. */
  Failure failure(SQLException error) throws SQLException {
    if (!isConnected()) {
      throw error;
    }
    return Failure.of("", String.valueOf(error.getMessage()));
  }

  private boolean isConnected() {
    try {
      return connection.isValid(SECONDS_TO_VALIDATE);
    } catch (SQLException e) {
      return runs("SELECT 1");
    }
  }
}
