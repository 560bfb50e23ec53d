package dev.touchstone.cases;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the case files. {@code -Dcases=TEXT} keeps those whose path contains the text. */
class CaseTest {
  @TestFactory
  Stream<DynamicContainer> answersAreSparks() throws IOException {
    return CaseFile.matching(System.getProperty("cases", "")).stream()
        .map(file -> DynamicContainer.dynamicContainer(file.name(), tests(file)));
  }

  private static List<DynamicTest> tests(CaseFile file) {
    Replay replay = new Replay();
    List<DynamicTest> tests = new ArrayList<>();
    for (Case block : file.cases()) {
      String place = file.name() + ":" + block.line();
      tests.add(DynamicTest.dynamicTest(place, replay.step(place, block)));
    }
    return tests;
  }
}
