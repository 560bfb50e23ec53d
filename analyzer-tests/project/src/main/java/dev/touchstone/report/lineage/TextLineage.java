package dev.touchstone.report.lineage;

import dev.touchstone.lineage.Lineage;
import dev.touchstone.lineage.SourceColumn;
import dev.touchstone.report.Palette;
import dev.touchstone.script.SourceStatement;
import java.io.PrintStream;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;

/** Lists each column's sources: {@code <=} before a direct one, {@code <-} before the others. */
final class TextLineage implements LineageReport {
  private final PrintStream out;
  private final Palette palette;

  TextLineage(PrintStream out, Palette palette) {
    this.out = out;
    this.palette = palette;
  }

  @Override
  public void add(SourceStatement statement, Lineage lineage, boolean isPartial) {
    String target = lineage.target().isEmpty() ? "" : " writes " + Labels.table(lineage.target());
    out.println(
        palette.bold("-- " + statement.firstLine() + target + (isPartial ? " (partial)" : "")));
    for (Lineage.Column column : lineage.columns()) {
      out.println(palette.plain(column.name()));
      print(column.sources());
    }
    if (!lineage.rowSources().isEmpty()) {
      out.println(palette.faint("(rows)"));
      print(lineage.rowSources());
    }
    out.println();
  }

  private void print(List<SourceColumn> sources) {
    if (sources.isEmpty()) {
      out.println(palette.faint("  from no table's column"));
    }
    for (SourceColumn source :
        Lists.mutable.ofAll(sources).sortThisBy(source -> !source.isDirect())) {
      String arrow = source.isDirect() ? "  <= " : "  <- ";
      out.println(
          arrow
              + palette.plain(
                  source.qualifiedName() + (source.fields().isEmpty() ? "" : " " + source.fields()))
              + palette.faint(" (" + Labels.roles(source) + ")"));
    }
  }
}
