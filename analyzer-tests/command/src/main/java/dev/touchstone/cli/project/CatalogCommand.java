package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.engine.Engines;
import dev.touchstone.engine.LiveCatalog;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Writes the DDL of a live catalog. */
@Command(name = "catalog", description = "Prints the DDL of a live catalog. It only reads.")
public final class CatalogCommand extends Subcommand {
  @Option(
      names = "--engine",
      required = true,
      paramLabel = "ENGINE",
      description = "jdbc:URL or connect:sc://HOST:PORT.")
  private String engine = "";

  @Option(names = "--driver", paramLabel = "JAR", description = "A jar with the JDBC driver.")
  private List<Path> drivers = new ArrayList<>();

  @Option(
      names = "--database",
      paramLabel = "NAME",
      description = "A database to read, such as sales or lake.sales. By default, all.")
  private List<String> databases = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "How long one statement may take. Default: ${DEFAULT-VALUE}.")
  private int timeout = (int) Engines.DEFAULT_TIMEOUT.toSeconds();

  private int written;
  private int incomplete;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    if (timeout < 1) {
      throw usage("--timeout must be at least 1.");
    }
    LiveCatalog.read(
        engine,
        drivers,
        databases,
        Duration.ofSeconds(timeout),
        table -> {
          terminal.out().println(table.ddl());
          written++;
          incomplete += table.isComplete() ? 0 : 1;
        });
    terminal.flush();
    terminal
        .err()
        .println(
            "Tables and views: "
                + written
                + "."
                + (incomplete == 0 ? "" : " Without their columns: " + incomplete + "."));
    return incomplete == 0 ? ExitStatus.OK : ExitStatus.UNSUPPORTED;
  }
}
