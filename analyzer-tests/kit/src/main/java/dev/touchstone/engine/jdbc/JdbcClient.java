package dev.touchstone.engine.jdbc;

import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A database's answers, which offer verdicts and rows. Its types and error codes are not Spark's,
 * so it gives no schema and no condition.
 */
public final class JdbcClient implements AutoCloseable {
  private static final int SECONDS_TO_VALIDATE = 5;
  private static final Answer DECLINED =
      new Answer.Unsupported("a statement that might reach outside the scratch schema");

  private final Connection connection;
  private final Activity activity = new Activity();
  private String script = "";
  private volatile @Nullable Namespace namespace;

  /** Connects, with a driver from the jars or from the class path. */
  public JdbcClient(String url, List<Path> drivers) throws IOException, SQLException {
    connection = Drivers.connect(url, drivers);
  }

  /**
   * Answers inside the script's own schema.
   *
   * @throws SQLException if the connection is lost, or no schema can be made
   */
  public Answer answer(Request request) throws SQLException {
    return activity.perform(() -> answerIn(namespaceOf(request.script()), request));
  }

  private Answer answerIn(Namespace current, Request request) throws SQLException {
    if (current.mightEscape(request.sql())) {
      return DECLINED;
    }
    try {
      if (QueryTree.parse(request.sql()).isPresent()) {
        return query(request);
      }
      return current.apply(request.sql()) ? new Answer.Accepted() : DECLINED;
    } catch (SQLException e) {
      return new Answer.Rejected(failure(e));
    }
  }

  private Namespace namespaceOf(String requested) throws SQLException {
    Namespace current = namespace;
    if (current == null || !requested.equals(script)) {
      dropNamespace();
      script = requested;
      current = new Namespace(connection, activity);
      namespace = current;
      current.enter();
    }
    return current;
  }

  private Answer query(Request request) throws SQLException {
    try (PreparedStatement statement = activity.watch(connection.prepareStatement(request.sql()))) {
      // Makes a driver that prepares lazily analyze the query now.
      statement.getMetaData();
      return new Answer.Resolved(List.of(), null, request.run() ? run(statement) : null);
    }
  }

  private Evaluation run(PreparedStatement statement) throws SQLException {
    try (ResultSet result = statement.executeQuery()) {
      return new Evaluation.Rows(Cells.rows(result));
    } catch (SQLException e) {
      return new Evaluation.Failed(failure(e));
    }
  }

  private Failure failure(SQLException error) throws SQLException {
    if (!connection.isValid(SECONDS_TO_VALIDATE)) {
      throw error;
    }
    return Failure.of("", String.valueOf(error.getMessage()));
  }

  private void dropNamespace() throws SQLException {
    Namespace current = namespace;
    namespace = null;
    if (current != null) {
      current.drop();
    }
  }

  /** Cancels a statement that is still running, and removes the schema. */
  @Override
  public void close() throws SQLException {
    try (connection) {
      activity.end();
      dropNamespace();
    }
  }
}
