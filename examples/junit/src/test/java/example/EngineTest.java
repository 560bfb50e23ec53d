package example;

import dev.touchstone.engine.Engines;
import dev.touchstone.junit.EngineTests;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class EngineTest {
  /** Put your engine in the place of the reference, as in {@code Engines.open("exec:./mine")}. */
  @TestFactory
  Stream<DynamicTest> agreesWithSpark() {
    return EngineTests.of(Engines.touchstone()).generated(1, 20);
  }
}
