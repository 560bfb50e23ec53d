package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.Session;
import dev.touchstone.plan.ScriptTransformation;
import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds that no rule goes without a case. */
class RuleCoverageTest {
  @Test
  void everyRuleIsNamedBySomeCase() throws IOException {
    Set<String> unnamed = new TreeSet<>(Analyzer.ruleNames());
    for (CaseFile file : CaseFile.matching("")) {
      file.cases().forEach(block -> block.rules().forEach(unnamed::remove));
    }
    // The recorder sends Spark no program to start, so TRANSFORM has a transcript and no case.
    Session.empty()
        .analyze(
            "SELECT TRANSFORM(1) USING 'cat'",
            (rule, before, after, scope) -> {
              if (after instanceof ScriptTransformation) {
                unnamed.remove(rule);
              }
            });
    assertThat(unnamed).as("the rules that no 'fires' line names").isEmpty();
  }
}
