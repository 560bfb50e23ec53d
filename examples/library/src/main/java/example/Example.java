package example;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import java.util.List;

/** Asks what Spark makes of three statements, one for each outcome. */
public final class Example {
  public static void main(String[] arguments) {
    Session session = Session.empty().apply("CREATE TABLE t(a INT, price DECIMAL(10, 2))");
    for (String sql :
        List.of("SELECT a * price AS total FROM t", "SELECT prize FROM t", "DECLARE v INT")) {
      Outcome outcome = session.analyze(sql);
      if (outcome instanceof Outcome.Resolved query) {
        System.out.println(query.schema().catalogString());
      } else if (outcome instanceof Outcome.Rejected rejected) {
        System.out.println(rejected.error().condition() + " " + rejected.error().suggestions());
      } else if (outcome instanceof Outcome.Unsupported unsupported) {
        System.out.println("unsupported: " + unsupported.feature());
      }
    }
  }
}
