package dev.touchstone.project.check;

import dev.touchstone.project.ProjectStatement;
import dev.touchstone.report.Problem;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a {@link Check} looks for.
 *
 * @param problems is called on several threads
 * @param isKnown is asked once for each problem, in order, and hides it
 * @param notes warnings about the project as a whole, which come last
 * @param checksSpelling whether it warns of the likely typos among the columns that are not known
 */
public record Criteria(
    Function<ProjectStatement, List<Problem>> problems,
    Predicate<Problem> isKnown,
    List<Problem> notes,
    boolean checksSpelling) {
  public static Criteria mistakes(Predicate<Problem> isKnown, List<Problem> notes) {
    return new Criteria(ProjectStatement::problems, isKnown, notes, true);
  }
}
