package dev.touchstone.benchmark;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** What the size of the catalog does to the cost of loading it, and of a query. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class CatalogBenchmark {
  private static final int BATCH = 1000;

  @Param({"25", "1000", "10000"})
  public int tables;

  private Session session;

  @Setup
  public void prepare() {
    session = load();
  }

  @Benchmark
  public Session load() {
    return LargeStack.call(
        () -> {
          Session loaded = Session.empty();
          for (int i = 0; i < tables; i++) {
            loaded =
                loaded.apply(
                    "CREATE TABLE t" + i + "(id BIGINT, name STRING, price DECIMAL(9, 2))");
          }
          return loaded;
        });
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public Outcome query() {
    String last = "t" + (tables - 1);
    String sql =
        "SELECT a.name, sum(c.price) FROM t3 a JOIN t17 b USING (id) JOIN "
            + last
            + " c ON c.name = b.name GROUP BY 1";
    return LargeStack.call(
        () -> {
          Outcome.Resolved outcome = null;
          for (int i = 0; i < BATCH; i++) {
            outcome = (Outcome.Resolved) session.analyze(sql);
          }
          return outcome;
        });
  }
}
