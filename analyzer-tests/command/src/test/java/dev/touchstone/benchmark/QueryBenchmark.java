package dev.touchstone.benchmark;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.parse.Parser;
import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.TranscriptReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;

/** The cost of one query of a transcript, by stage. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class QueryBenchmark {
  /** Enough queries for one call to outweigh the move to a large stack. */
  private static final int BATCH = 1000;

  /** A transcript whose commands come before its queries. */
  @Param("src/test/resources/corpus/core/generated.jsonl")
  public String transcript;

  private final List<String> queries = new ArrayList<>();
  private Session session = Session.empty();
  private int next;

  @Setup
  public void load() throws IOException {
    for (Exchange exchange : TranscriptReader.readAll(Path.of(transcript))) {
      Outcome outcome = session.analyze(exchange.request().sql());
      session = outcome.next();
      if (outcome instanceof Outcome.Resolved) {
        queries.add(exchange.request().sql());
      }
    }
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void parse(Blackhole sink) {
    batch(sink, sql -> Parser.parse(sql, session.settings()));
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void analyze(Blackhole sink) {
    batch(sink, session::analyze);
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  public void print(Blackhole sink) {
    batch(sink, sql -> ((Outcome.Resolved) session.analyze(sql)).planText());
  }

  private void batch(Blackhole sink, Function<String, ?> work) {
    next =
        LargeStack.call(
            () -> {
              for (int i = next; i < next + BATCH; i++) {
                sink.consume(work.apply(queries.get(i % queries.size())));
              }
              return (next + BATCH) % queries.size();
            });
  }
}
