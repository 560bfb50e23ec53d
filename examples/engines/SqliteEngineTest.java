package example;

import dev.touchstone.compare.KnownDifferences;
import dev.touchstone.engine.Engines;
import dev.touchstone.junit.EngineTests;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Holds SQLite to Spark's semantics: one test for each statement of a script. */
public class SqliteEngineTest {
  private final Path folder = Path.of(System.getProperty("examples", "examples"), "engines");

  @TestFactory
  public Stream<DynamicTest> agreesWithSpark() throws IOException {
    String engine = "exec:python3 '" + folder.resolve("sqlite_engine.py") + "'";
    return EngineTests.of(Engines.open(engine))
        .knowing(KnownDifferences.read(folder.resolve("sqlite.known"), engine))
        .script(folder.resolve("script.sql"));
  }
}
