package dev.touchstone.cli;

import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.project.Project;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Report;
import dev.touchstone.report.ReportFormat;
import dev.touchstone.report.Summary;
import dev.touchstone.report.Unreadable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports every mistake in files and folders of SQL. */
@Command(name = "check", description = "Reports every mistake in files and folders of SQL.")
final class CheckCommand extends Subcommand {
  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description =
          "SQL files, JSON schemas, or folders of them. What one defines serves the others.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json or sarif.")
  private ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--param",
      paramLabel = "NAME=SQL",
      description = "A value for the marker :NAME, such as day=\"DATE'2024-01-31'\".")
  private Map<String, String> named = new LinkedHashMap<>();

  @Option(
      names = "--arg",
      paramLabel = "SQL",
      description = "A value for the next ? of each statement.")
  private List<String> positional = new ArrayList<>();

  @Mixin private final EncodingOption encoding = new EncodingOption();

  @Option(
      names = "--allow-unsupported",
      description = "Ends with status 0, not 3, if something is unsupported.")
  private boolean allowsUnsupported;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    Charset charset = encoding.charset();
    Project project =
        Project.check(
            paths, options.session(charset, paths), charset, new MarkerValues(named, positional));
    if (project.files() == 0 && project.unreadable().isEmpty()) {
      throw usage(
          "There is no .sql, .ddl or .hql file and no JSON schema in "
              + Lists.immutable.ofAll(paths).makeString()
              + ". Hidden files, and those that git ignores, are read only if you name them.");
    }
    ExitStatus status = project.unreadable().isEmpty() ? ExitStatus.OK : ExitStatus.USAGE;
    Report report = format.open(terminal.out(), terminal.palette());
    for (Unreadable file : project.unreadable()) {
      report.add(file);
    }
    for (Problem problem : project.problems()) {
      report.add(problem);
      status = status.and(ExitStatus.of(problem.fault()));
    }
    Summary summary = project.summary();
    report.finish(summary);
    project.unreadable().forEach(file -> terminal.complain(file.message()));
    if (format != ReportFormat.TEXT) {
      terminal.flush();
      terminal.err().println(summary.sentence());
    }
    return allowsUnsupported && status == ExitStatus.UNSUPPORTED ? ExitStatus.OK : status;
  }
}
