package dev.touchstone.explain;

import dev.touchstone.config.Redaction;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.report.Palette;
import dev.touchstone.tree.Identifiers;
import java.io.PrintStream;
import java.util.List;

/** Prints each step as a diff of the node that it rewrote, under its rule's name. */
public final class StepsText {
  private final PrintStream out;
  private final Palette palette;
  private long characters;

  public StepsText(PrintStream out, Palette palette) {
    this.out = out;
    this.palette = palette;
  }

  /** Whether the statement holds a query, and so has anything to show. */
  public static boolean hasSteps(Explanation explanation) {
    return !explanation.runs().isEmpty();
  }

  public void print(Explanation explanation) {
    Redaction redaction = explanation.redaction();
    characters = 0;
    for (Trace.Run run : explanation.runs()) {
      printWhole("Parsed", run.parsed(), redaction);
      int number = 0;
      for (Step step : run.steps()) {
        if (characters > Outline.MOST_CHARACTERS_OF_STEPS) {
          out.println(palette.bold((run.steps().size() - number) + " more steps"));
          break;
        }
        String place = placeOf(step, explanation.sites());
        out.println(palette.bold(++number + ". " + step.rule()) + palette.faint(place));
        printChanges(step, redaction);
      }
      printWhole("Result", run.result(), redaction);
    }
  }

  private static String placeOf(Step step, Sites sites) {
    Site site = sites.of(step.before().origin());
    if (site != null) {
      return " at " + site.position();
    }
    return step.scope().environment().views().isEmpty()
        ? ""
        : " in the view " + Identifiers.dotted(step.scope().environment().views().getLast().name());
  }

  private void printWhole(String title, Plan plan, Redaction redaction) {
    out.println(palette.bold(title));
    Outline.of(plan, redaction).forEach(line -> printRow(new Row(Row.KEPT, line)));
  }

  /** Shows the changed rows with one row around them. */
  private void printChanges(Step step, Redaction redaction) {
    List<Outline.Line> before = Outline.of(step.before(), redaction);
    List<Outline.Line> after = Outline.of(step.after(), redaction);
    characters += Outline.characters(before) + Outline.characters(after);
    List<Row> rows = Row.diff(before, after);
    if (rows.stream().noneMatch(Row::isChange)) {
      out.println(
          palette.plain("    " + rows.get(0).line().text())
              + palette.faint(redaction.apply(unseen(step))));
      return;
    }
    boolean isSkipping = false;
    for (int i = 0; i < rows.size(); i++) {
      List<Row> near = rows.subList(Math.max(0, i - 1), Math.min(rows.size(), i + 2));
      boolean isShown = near.stream().anyMatch(Row::isChange);
      if (isShown) {
        printRow(rows.get(i));
      } else if (!isSkipping) {
        out.println(palette.faint(indent(Row.KEPT, rows.get(i).line()) + "..."));
      }
      isSkipping = !isShown;
    }
  }

  /** What a step did whose text is the same before and after. */
  private static String unseen(Step step) {
    return step.after() instanceof Expression bound && bound.isResolved()
        ? "  (now resolved, as " + bound.dataType().catalogString() + ")"
        : "  (its text stays the same)";
  }

  private void printRow(Row row) {
    String text = indent(row.mark(), row.line()) + row.line().text();
    out.println(
        switch (row.mark()) {
          case Row.REMOVED -> palette.red(text);
          case Row.ADDED -> palette.green(text);
          default -> palette.plain(text);
        });
  }

  private static String indent(char mark, Outline.Line line) {
    return "  " + mark + " " + "  ".repeat(line.depth());
  }
}
