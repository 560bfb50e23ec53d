package dev.touchstone.explain;

import dev.touchstone.report.SinglePage;
import dev.touchstone.resource.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The page on which one steps through an analysis. */
public final class Page {
  private Page() {}

  public static OutputFile fileAt(Path path) {
    return SinglePage.fileAt(path, "explain");
  }

  public static String of(List<Explanation> explanations) throws IOException {
    return SinglePage.of(Page.class, json -> new PageData(json).write(explanations));
  }
}
