package dev.touchstone.report;

import dev.touchstone.config.Redaction;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import java.io.PrintStream;
import java.util.function.UnaryOperator;

/**
 * Shows problems as a compiler does.
 *
 * <pre>
 * sales.sql:3:8: error: There is no column totl. [UNRESOLVED_COLUMN.WITH_SUGGESTION]
 *   3 | SELECT totl FROM sales
 *     |        ^^^^
 *   Did you mean total?
 * </pre>
 */
public final class TextReport implements Report {
  private static final String TAB = "    ";

  private final PrintStream out;
  private final Palette palette;

  public TextReport(PrintStream out, Palette palette) {
    this.out = out;
    this.palette = palette;
  }

  @Override
  public void add(Problem problem) {
    UnaryOperator<String> colour = problem.isError() ? palette::red : palette::yellow;
    String place = palette.bold(problem.source() + ":" + problem.start() + ":");
    String heading = place + " " + colour.apply(problem.severity() + ":");
    out.println(heading + " " + palette.plain(problem.summary()));
    print(problem.excerpt(), colour);
    if (problem.inView() != null) {
      out.println(
          problem.brokenView() == null
              ? "  In a view, a function or a text that this statement uses:"
              : "  In the text of the view:");
      print(problem.inView(), colour);
    }
    problem.hint().ifPresent(hint -> out.println("  " + palette.green(hint)));
  }

  /** Standard error has these, whatever the format. */
  @Override
  public void add(Unreadable file) {}

  /** A remark on a stretch of a statement that is no mistake. */
  public void note(SourceStatement statement, Origin origin, String sentence) {
    SourceStatement.Position start = statement.positionOf(origin.start());
    out.print(palette.bold(statement.source() + ":" + start + ":") + " ");
    note(sentence);
    print(
        Excerpt.of(
            start.line(),
            origin,
            Redaction.of(statement.sql(), Settings.of(Dialect.LATEST)).applyToSql(origin.text())),
        palette::green);
  }

  public void note(String sentence) {
    out.println(palette.plain(sentence));
  }

  private void print(Excerpt excerpt, UnaryOperator<String> colour) {
    String number = "  " + excerpt.line();
    String line = excerpt.before() + excerpt.marked() + excerpt.after();
    out.println(palette.faint(number + " | ") + palette.plain(spaced(line)));
    out.println(
        palette.faint(" ".repeat(number.length()) + " | ")
            + " ".repeat(Cells.width(spaced(excerpt.before())))
            + colour.apply("^".repeat(Math.max(1, Cells.width(spaced(excerpt.marked()))))));
  }

  private static String spaced(String text) {
    return text.replace("\t", TAB);
  }

  @Override
  public void finish(Summary summary) {
    summary.lines().forEach(this::note);
  }
}
