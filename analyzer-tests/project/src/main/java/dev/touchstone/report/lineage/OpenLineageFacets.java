package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Lineage;
import dev.touchstone.report.JsonDocument;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.PrintStream;
import org.jspecify.annotations.Nullable;

/** On each line an OpenLineage output dataset, with its {@code columnLineage} facet. */
final class OpenLineageFacets implements LineageReport {
  private final OpenLineageJson writer;

  OpenLineageFacets(PrintStream out, @Nullable String namespace) throws IOException {
    writer = new OpenLineageJson(out, namespace);
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage, boolean isPartial)
      throws IOException {
    writer.output(statement, lineage, isPartial);
    JsonDocument.end(writer.json());
  }
}
