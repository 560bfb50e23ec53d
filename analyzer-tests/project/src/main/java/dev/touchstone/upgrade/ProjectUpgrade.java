package dev.touchstone.upgrade;

import static dev.touchstone.error.Condition.UPGRADE__MAY_FAIL;
import static dev.touchstone.error.Condition.UPGRADE__NULLABILITY_CHANGES;

import dev.touchstone.error.Fault;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.check.Criteria;
import dev.touchstone.report.Problem;
import java.util.Comparator;
import java.util.List;

/** What each statement of a project loses under a later Spark. */
public final class ProjectUpgrade {
  private ProjectUpgrade() {}

  /** For a check of the project under the later Spark. */
  public static Criteria from(Project earlier) {
    return new Criteria(
        statement -> problems(earlier.counterpartOf(statement), statement),
        problem -> false,
        List.of(),
        false);
  }

  /** What may fail at run time is the least sure, and so comes last. */
  public static Comparator<Problem> ranking() {
    return Comparator.comparing(
        problem -> problem.fault().is(UPGRADE__MAY_FAIL) ? 2 : problem.isWarning() ? 1 : 0);
  }

  private static List<Problem> problems(ProjectStatement before, ProjectStatement after) {
    List<Fault> changes = Upgrade.of(after.rendering().sql(), before.session(), after.session());
    return Problem.of(after.statement(), after.rendering(), after.session().settings(), changes)
        .stream()
        .map(
            problem ->
                problem.fault().is(UPGRADE__MAY_FAIL, UPGRADE__NULLABILITY_CHANGES)
                    ? problem.asWarning()
                    : problem)
        .toList();
  }
}
