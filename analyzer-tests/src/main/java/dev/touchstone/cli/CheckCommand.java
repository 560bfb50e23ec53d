package dev.touchstone.cli;

import dev.touchstone.project.MarkerValues;
import dev.touchstone.project.ProjectCheck;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Report;
import dev.touchstone.report.ReportFormat;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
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

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The encoding of files that are not Unicode, such as windows-1252.")
  private Charset encoding = StandardCharsets.UTF_8;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    ProjectCheck project =
        ProjectCheck.check(
            paths, options.session(encoding), encoding, new MarkerValues(named, positional));
    if (project.files() == 0 && project.unreadable().isEmpty()) {
      throw usage(
          "There is no .sql, .ddl or .hql file and no JSON schema in "
              + Lists.immutable.ofAll(paths).makeString()
              + ".");
    }
    ExitStatus status = ExitStatus.OK;
    try (Report report = format.open(terminal.out(), terminal.palette())) {
      for (Problem problem : project.problems()) {
        report.add(problem);
        status =
            status.and(
                problem.fault().isUnsupported() ? ExitStatus.UNSUPPORTED : ExitStatus.REJECTED);
      }
    }
    if (format == ReportFormat.TEXT) {
      terminal.out().println(summary(project));
    }
    terminal.flush();
    for (IOException failure : project.unreadable()) {
      terminal
          .err()
          .println("touchstone: " + terminal.palette().plain(String.valueOf(failure.getMessage())));
      status = ExitStatus.USAGE;
    }
    return status;
  }

  private static String summary(ProjectCheck project) {
    long unsupported =
        project.problems().stream().filter(problem -> problem.fault().isUnsupported()).count();
    long errors = project.problems().size() - unsupported;
    return "Checked "
        + counted(project.statements(), "statement")
        + " in "
        + counted(project.files(), "file")
        + ": "
        + counted(errors, "error")
        + (unsupported == 0 ? "." : ", " + unsupported + " unsupported.");
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
