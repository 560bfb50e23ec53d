package dev.touchstone.benchmark;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Shape;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The cost of each long or deep shape, at two sizes. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ShapeBenchmark {
  @Param public Shape shape;

  @Param({"90", "900"})
  public int size;

  private String sql;

  @Setup
  public void write() {
    sql = shape.ofSize(size);
  }

  @Benchmark
  public Outcome.Resolved analyze() {
    return (Outcome.Resolved) Shape.SESSION.analyze(sql);
  }
}
