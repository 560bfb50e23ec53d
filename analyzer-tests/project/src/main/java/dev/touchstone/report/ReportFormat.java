package dev.touchstone.report;

import java.io.IOException;
import java.io.PrintStream;

/** The forms that a report can take. */
public enum ReportFormat {
  TEXT,
  JSON,
  SARIF,
  GITHUB;

  public Report open(PrintStream out, Palette palette) throws IOException {
    return switch (this) {
      case TEXT -> new TextReport(out, palette);
      case JSON -> new JsonReport(out);
      case GITHUB -> new GithubReport(out);
      case SARIF -> new SarifReport(out);
    };
  }
}
