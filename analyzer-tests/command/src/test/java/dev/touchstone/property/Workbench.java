package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.evaluate.Database;
import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.model.GeneratedCatalog;
import java.util.List;
import net.jqwik.api.Assume;

/** A generated catalog, loaded with its rows, on which a law tries its queries. */
final class Workbench {
  private final Database database = new Database();
  private Session session = Session.empty();

  Workbench(GeneratedCatalog catalog) {
    for (String statement : catalog.setUp()) {
      Outcome outcome = session.analyze(statement);
      // Spark itself rejects a few generated views.
      Assume.that(outcome instanceof Outcome.Accepted);
      database.record(outcome);
      session = outcome.next();
    }
  }

  Session session() {
    return session;
  }

  /** The result of a query that a law starts from. Without one the trial does not count. */
  Result.Rows premise(String sql) {
    Outcome outcome = session.analyze(sql);
    Assume.that(outcome instanceof Outcome.Resolved);
    Result result = database.run((Outcome.Resolved) outcome);
    Assume.that(result instanceof Result.Rows);
    return (Result.Rows) result;
  }

  /** Holds that the second query has the first one's types and rows, in any order. */
  void assertSameResult(String original, String rewritten) {
    Result.Rows expected = premise(original);
    Outcome outcome = session.analyze(rewritten);
    assertThat(outcome).as(rewritten).isInstanceOf(Outcome.Resolved.class);
    Result result = database.run((Outcome.Resolved) outcome);
    assertThat(result).as(rewritten).isInstanceOf(Result.Rows.class);
    Result.Rows actual = (Result.Rows) result;
    assertThat(types(actual)).as(rewritten).isEqualTo(types(expected));
    assertThat(actual.text()).as(rewritten).containsExactlyInAnyOrderElementsOf(expected.text());
  }

  private static List<String> types(Result.Rows rows) {
    return rows.schema().fields().collect(field -> field.type().catalogString()).castToList();
  }
}
