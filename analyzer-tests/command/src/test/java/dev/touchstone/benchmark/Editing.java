package dev.touchstone.benchmark;

import dev.touchstone.lsp.Workspace;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.settings.ProjectSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jgit.util.FileUtils;

/**
 * Times an edit's diagnostics beside a full check, both warm, in a generated project of 1,000
 * files.
 */
public final class Editing {
  private static final int FILES = 1_000;

  private Editing() {}

  public static void main(String[] arguments) throws IOException {
    Path root = Files.createTempDirectory("editing").toRealPath();
    for (int i = 0; i < FILES; i++) {
      Files.writeString(root.resolve("t" + i + ".sql"), file(i, "amount"));
    }
    Workspace workspace =
        new Workspace(Project.open(ProjectSettings.NONE, List.of(root)), (all, file) -> {});
    double[][] times = new double[3][15];
    for (int round = -5; round < 15; round++) {
      int i = 100 + 7 * (round + 5);
      Path file = root.resolve("t" + i + ".sql");
      double[] taken = {
        millis(
            () ->
                Project.open(ProjectSettings.NONE, List.of(root))
                    .forEach(each -> true, ProjectStatement::problems, problems -> {})),
        millis(() -> workspace.change(file, file(i, "amount") + "SELECT amont FROM t" + i)),
        millis(() -> workspace.change(file, file(i, "cents")))
      };
      workspace.change(file, file(i, "amount"));
      for (int kind = 0; kind < taken.length && round >= 0; kind++) {
        times[kind][round] = taken[kind];
      }
    }
    List<String> names =
        List.of("a full check", "an edit of a query", "an edit of a table that others read");
    for (int kind = 0; kind < names.size(); kind++) {
      Arrays.sort(times[kind]);
      System.out.printf(
          "%s: %.1f ms, 1/%.0f%n", names.get(kind), times[kind][7], times[0][7] / times[kind][7]);
    }
    FileUtils.delete(root.toFile(), FileUtils.RECURSIVE);
  }

  /** Each file makes a table, fills it from two earlier ones, and queries it. */
  private static String file(int i, String column) {
    return """
        CREATE TABLE t%1$d(shop INT, %4$s BIGINT, day DATE) USING parquet;
        INSERT INTO t%1$d
          WITH recent AS (SELECT shop, amount, day FROM t%2$d WHERE day > DATE'2024-01-01')
          SELECT r.shop, sum(r.amount + coalesce(o.amount, 0)), max(r.day) FROM recent r LEFT JOIN t%3$d o ON o.shop = r.shop GROUP BY r.shop;
        SELECT shop, rank() OVER (PARTITION BY day ORDER BY amount DESC) AS place FROM t%1$d WHERE shop IN (SELECT shop FROM t%2$d);
        """
        .formatted(i, i / 2, i / 3, column);
  }

  private interface Work {
    void run() throws IOException;
  }

  private static double millis(Work work) throws IOException {
    long start = System.nanoTime();
    work.run();
    return (System.nanoTime() - start) / 1e6;
  }
}
