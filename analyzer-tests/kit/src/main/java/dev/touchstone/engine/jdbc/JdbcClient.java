package dev.touchstone.engine.jdbc;

import dev.touchstone.syntax.QueryTree;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A database's answers, which offer verdicts and rows. Its types and error codes are not Spark's,
 * so it gives no schema and no condition.
 */
public final class JdbcClient implements AutoCloseable {
  /** Whatever the parser makes of them, these must not run with a target that is not qualified. */
  private static final Pattern MAY_WRITE =
      Pattern.compile("(?i)\\b(?:INSERT|UPDATE|DELETE|MERGE|INTO)\\b(?!')");

  private static final Answer DECLINED =
      new Answer.Unsupported("a statement that might reach outside the scratch schema");

  private final Connection connection;
  private final Activity activity = new Activity();
  private final Queries queries;
  private String script = "";
  private volatile @Nullable Namespace namespace;

  /** Connects, with a driver from the jars or from the class path. */
  public JdbcClient(String url, List<Path> drivers) throws IOException, SQLException {
    connection = Drivers.connect(url, drivers);
    queries = new Queries(connection, activity);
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
      if (QueryTree.parse(request.sql()).isPresent() && !MAY_WRITE.matcher(request.sql()).find()) {
        return queries.answer(request);
      }
      return current.apply(request.sql()) ? new Answer.Accepted() : DECLINED;
    } catch (SQLException e) {
      return new Answer.Rejected(queries.failure(e));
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
      // As in the reference. A database that lacks the statement keeps its own zone.
      queries.runs("SET TIME ZONE 'UTC'");
    }
    return current;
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
