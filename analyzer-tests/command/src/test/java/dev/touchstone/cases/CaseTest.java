package dev.touchstone.cases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.Executable;

/** Runs the case files. {@code -Dcases=TEXT} keeps those whose path contains the text. */
class CaseTest {
  @TestFactory
  Stream<DynamicContainer> answersAreSparks() throws IOException {
    return CaseFile.matching(System.getProperty("cases", "")).stream()
        .map(file -> DynamicContainer.dynamicContainer(file.name(), tests(file)));
  }

  private static List<DynamicTest> tests(CaseFile file) {
    BiFunction<String, Case, Executable> replay =
        file.platform().isPresent()
            ? new PlatformReplay(file.platform().get())::step
            : new Replay()::step;
    List<DynamicTest> tests = new ArrayList<>();
    for (Case block : file.cases()) {
      String place = file.name() + ":" + block.line();
      tests.add(DynamicTest.dynamicTest(place, replay.apply(place, block)));
    }
    return tests;
  }
}
