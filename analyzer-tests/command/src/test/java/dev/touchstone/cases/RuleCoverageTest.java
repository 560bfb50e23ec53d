package dev.touchstone.cases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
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
    assertThat(unnamed).as("the rules that no 'fires' line names").isEmpty();
  }
}
