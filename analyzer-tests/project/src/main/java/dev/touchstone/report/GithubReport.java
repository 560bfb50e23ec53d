package dev.touchstone.report;

import java.io.File;
import java.io.PrintStream;

/** Writes the workflow commands from which GitHub Actions makes annotations. */
final class GithubReport implements Report {
  private final PrintStream out;

  GithubReport(PrintStream out) {
    this.out = out;
  }

  @Override
  public void add(Problem problem) {
    String level =
        problem.isWarning() ? "warning" : problem.fault().isUnsupported() ? "notice" : "error";
    String place = ",line=" + problem.start().line() + ",endLine=" + problem.end().line();
    if (problem.start().line() == problem.end().line()) {
      // GitHub takes columns only within one line.
      place += ",col=" + problem.start().column() + ",endColumn=" + problem.end().column();
    }
    annotate(
        level,
        problem.source(),
        place,
        problem.diagnostic().condition(),
        problem.message() + problem.hint().map(hint -> " " + hint).orElse(""));
  }

  @Override
  public void add(Unreadable file) {
    annotate("error", file.source(), "", Unreadable.CONDITION, file.message());
  }

  private void annotate(String level, String source, String place, String title, String message) {
    String file = source.replace(File.separatorChar, '/').replaceFirst("^(\\./)+", "");
    out.println(
        "::"
            + level
            + " file="
            + property(file)
            + place
            + ",title="
            + property(title)
            + "::"
            + data(message));
  }

  /** A line break would let a user's text start a command of its own. */
  private static String data(String text) {
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
  }

  private static String property(String text) {
    return data(text).replace(":", "%3A").replace(",", "%2C");
  }

  /** The summary goes to standard error. */
  @Override
  public void finish(Summary summary) {}
}
