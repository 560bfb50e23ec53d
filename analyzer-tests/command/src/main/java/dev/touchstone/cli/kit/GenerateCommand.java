package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.cli.common.VersionOption;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.ScriptGenerator;
import dev.touchstone.generate.model.GeneratedCatalog;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints the script that a seed stands for. */
@Command(name = "generate", description = "Prints a script of random tables and queries.")
public final class GenerateCommand extends Subcommand {
  @Mixin private final ProfileOptions features = new ProfileOptions();
  @Mixin private final VersionOption spark = new VersionOption();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same script. Default: ${DEFAULT-VALUE}.")
  private long seed;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many queries. Default: ${DEFAULT-VALUE}.")
  private long count = ScriptGenerator.QUERIES_PER_SCRIPT;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    if (count < 0) {
      throw usage("--count must not be negative, and is " + count);
    }
    ScriptGenerator generator = new ScriptGenerator(seed, features.profile(spark.version(), this));
    long left = count;
    for (long script = 0; left > 0; script++) {
      GeneratedCatalog catalog = generator.catalog(script);
      print(terminal, catalog.setUp());
      print(
          terminal,
          generator.queries(script).stream().limit(left).map(GeneratedQuery::sql).toList());
      left -= ScriptGenerator.QUERIES_PER_SCRIPT;
      if (left > 0) {
        print(terminal, catalog.tearDown());
      }
    }
    return ExitStatus.OK;
  }

  private static void print(Terminal terminal, List<String> statements) throws IOException {
    statements.forEach(statement -> terminal.out().print(statement + ";\n"));
    terminal.flush();
  }
}
