package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Variables;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import java.util.List;

/** Places a statement's faults in its file, also when Spark filled in its variables first. */
public final class Placement {
  private Placement() {}

  public static List<Problem> problems(SourceStatement statement, Outcome outcome) {
    List<Problem> problems = Problem.of(statement, outcome);
    if (problems.isEmpty() || Variables.usesIn(statement.sql()).isEmpty()) {
      return problems;
    }
    Rendering rendering =
        new Rendering(statement.sql(), outcome.next().settings(), MarkerValues.NONE);
    return rendering.placed(problems.stream().map(Problem::fault).toList()).stream()
        .map(fault -> Problem.of(statement, fault))
        .toList();
  }
}
