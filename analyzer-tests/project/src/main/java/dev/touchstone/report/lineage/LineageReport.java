package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Lineage;
import dev.touchstone.report.Palette;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** Takes the lineage of a script's statements, one by one. */
public interface LineageReport {
  /** The ways to write lineage. */
  enum Format {
    TEXT,
    JSON,
    OPENLINEAGE,
    OPENLINEAGE_EVENTS,
    DOT;

    /**
     * The namespace is that of all tables in OpenLineage's formats. Without one it is their
     * catalog.
     */
    public LineageReport open(PrintStream out, Palette palette, @Nullable String namespace)
        throws IOException {
      return switch (this) {
        case TEXT -> new TextLineage(out, palette);
        case JSON -> new JsonLineage(out);
        case OPENLINEAGE -> new OpenLineageFacets(out, namespace);
        case OPENLINEAGE_EVENTS -> new OpenLineageEvents(out, namespace);
        case DOT -> new DotLineage(out);
      };
    }
  }

  /**
   * A partial lineage is what is known of a statement with a mistake, or with something unknown.
   */
  void add(SourceStatement statement, Lineage lineage, boolean isPartial) throws IOException;

  /** Ends the report, and leaves its stream open. */
  default void finish() throws IOException {}
}
