package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.engine.Engines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class VersionCaseTest {
  @TestFactory
  List<DynamicTest> eachDialectAnswersAsItsSparkDoes() throws IOException {
    Iterator<Case> ours =
        VersionCases.answeredBy(version -> Engines.touchstone(version, null)).stream()
            .flatMap(file -> file.cases().stream())
            .iterator();
    List<DynamicTest> tests = new ArrayList<>();
    for (CaseFile file : VersionCases.recorded()) {
      for (Case recorded : file.cases()) {
        Case given = ours.next();
        tests.add(
            DynamicTest.dynamicTest(
                file.path().getFileName() + ":" + recorded.line(),
                () -> assertThat(given.text()).isEqualTo(recorded.text())));
      }
    }
    return tests;
  }
}
