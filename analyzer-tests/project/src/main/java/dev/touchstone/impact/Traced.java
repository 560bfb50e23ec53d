package dev.touchstone.impact;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.command.Effect;
import dev.touchstone.config.Redaction;
import dev.touchstone.error.FaultException;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.Lineages;
import dev.touchstone.plan.Plan;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * The lineage of one statement of a project.
 *
 * @param isPartial it has a mistake, or holds something that is not known
 */
public record Traced(
    SourceStatement statement, List<Lineage> lineages, boolean isPartial, List<Problem> problems) {
  /** Views are looked through, so that every source is a table's. */
  public static Traced throughViews(ProjectStatement statement) {
    return of(statement, new Lineages(true));
  }

  static Traced of(ProjectStatement each, Lineages tracer) {
    Outcome outcome = each.outcome();
    boolean isWhole =
        outcome instanceof Outcome.Resolved
            || (outcome instanceof Outcome.Accepted command
                && (Effect.plansOf(command.effect()).notEmpty()
                    || each.plans().stream().noneMatch(Traced::isUnknown)));
    List<Problem> problems = new ArrayList<>(each.problems());
    List<Lineage> lineages = List.of();
    boolean isPartial = !isWhole || each.plans().stream().anyMatch(Traced::isUnknown);
    try {
      lineages = isWhole ? tracer.of(outcome) : partial(each, tracer);
    } catch (FaultException e) {
      isPartial = true;
      if (problems.isEmpty()) {
        problems.add(
            Problem.of(
                each.statement(), e.fault().at(each.rendering().placed(e.fault().origin()))));
      }
    }
    Redaction redaction = Redaction.of(each.statement().sql(), outcome.next().settings());
    return new Traced(
        each.statement(),
        lineages.stream().map(lineage -> redacted(lineage, redaction)).toList(),
        isPartial,
        problems);
  }

  private static boolean isUnknown(Plan plan) {
    return plan.has(Trait.UNKNOWN) || !plan.isResolved();
  }

  private static List<Lineage> partial(ProjectStatement each, Lineages tracer) {
    List<String> target =
        each.changes().stream()
            .findFirst()
            .map(location -> location.qualified().castToList())
            .orElse(List.of());
    return each.plans().stream().map(plan -> tracer.partial(target, plan)).toList();
  }

  /** A column without an alias is named after its text. */
  private static Lineage redacted(Lineage lineage, Redaction redaction) {
    return new Lineage(
        lineage.target().stream().map(redaction::apply).toList(),
        lineage.columns().stream()
            .map(column -> new Lineage.Column(redaction.apply(column.name()), column.sources()))
            .toList(),
        lineage.rowSources(),
        lineage.tables());
  }
}
