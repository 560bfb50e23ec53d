package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Lineage;
import dev.touchstone.report.Palette;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;

/** Takes the lineage of a script's statements, one by one. */
public interface LineageReport {
  /** The ways to write lineage. */
  enum Format {
    TEXT,
    JSON,
    OPENLINEAGE,
    DOT;

    public LineageReport open(PrintStream out, Palette palette) throws IOException {
      return switch (this) {
        case TEXT -> new TextLineage(out, palette);
        case JSON -> new JsonLineage(out);
        case OPENLINEAGE -> new OpenLineageFacets(out);
        case DOT -> new DotLineage(out);
      };
    }
  }

  void add(SourceStatement statement, Lineage lineage) throws IOException;

  /** Ends the report, and leaves its stream open. */
  default void finish() throws IOException {}
}
