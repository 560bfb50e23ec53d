package dev.touchstone.cli;

import dev.touchstone.project.Project;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Report;
import dev.touchstone.report.ReportFormat;
import dev.touchstone.script.MarkerValues;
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
            paths, options.session(charset), charset, new MarkerValues(named, positional));
    if (project.files() == 0 && project.unreadable().isEmpty()) {
      throw usage(
          "There is no .sql, .ddl or .hql file and no JSON schema in "
              + Lists.immutable.ofAll(paths).makeString()
              + ".");
    }
    ExitStatus status = project.unreadable().isEmpty() ? ExitStatus.OK : ExitStatus.USAGE;
    try (Report report = format.open(terminal.out(), terminal.palette())) {
      for (Problem problem : project.problems()) {
        report.add(problem);
        status = status.and(ExitStatus.of(problem.fault()));
      }
    }
    project.unreadable().forEach(terminal::complain);
    if (format == ReportFormat.TEXT) {
      terminal.out().println(summary(project));
    }
    terminal.flush();
    return allowsUnsupported && status == ExitStatus.UNSUPPORTED ? ExitStatus.OK : status;
  }

  private static String summary(Project project) {
    List<Problem> problems = project.problems();
    long unsupported = problems.stream().filter(problem -> problem.fault().isUnsupported()).count();
    int unreadable = project.unreadable().size();
    return "Checked "
        + counted(project.statements(), "statement")
        + " in "
        + counted(project.files(), "file")
        + ": "
        + counted(problems.size() - unsupported, "error")
        + (unsupported == 0 ? "." : ", " + unsupported + " unsupported.")
        + (unreadable == 0 ? "" : " " + counted(unreadable, "file") + " could not be read.");
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
