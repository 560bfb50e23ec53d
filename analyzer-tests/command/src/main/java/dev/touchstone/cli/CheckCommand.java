package dev.touchstone.cli;

import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.project.Project;
import dev.touchstone.project.check.Baseline;
import dev.touchstone.project.check.Check;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.report.ReportFormat;
import dev.touchstone.report.Summary;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Reports every mistake in files and folders of SQL. */
@Command(name = "check", description = "Reports every mistake in files and folders of SQL.")
final class CheckCommand extends Subcommand {
  private static final Path STANDARD_INPUT = Path.of("-");
  private static final String INPUT_NAME = "<stdin>";

  @Parameters(
      paramLabel = "PATH",
      description =
          "Files or folders, or - for standard input. With none, the project around the working folder.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, sarif or github.")
  private ReportFormat format = ReportFormat.TEXT;

  @Option(
      names = "--param",
      paramLabel = "NAME=SQL",
      description = "A value for the marker :NAME, such as day=\"DATE'2024-01-31'\".")
  private Map<String, String> parameters = new LinkedHashMap<>();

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

  @Option(
      names = "--baseline",
      paramLabel = "FILE",
      description =
          "The known problems, which pass. By default "
              + Baseline.NAME
              + " beside the project file.")
  private @Nullable Path baselineFile;

  @Option(
      names = "--write-baseline",
      description = "Writes today's problems to the baseline, in place of a report.")
  private boolean writesBaseline;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    List<Path> named = paths.stream().filter(path -> !path.equals(STANDARD_INPUT)).toList();
    ProjectSettings settings =
        projectOf(named)
            .overriddenBy(
                options.settings(encoding.given(), new MarkerValues(parameters, positional)));
    Project project =
        Project.open(
            settings, paths.isEmpty() && settings.file() == null ? List.of(Path.of("")) : named);
    if (paths.contains(STANDARD_INPUT)) {
      project =
          project.with(
              Path.of(INPUT_NAME),
              Source.ofStream(INPUT_NAME, terminal.in(), settings.encodingOf(Path.of(INPUT_NAME)))
                  .text());
    }
    Path known = baselineFile == null ? settings.root().resolve(Baseline.NAME) : baselineFile;
    if (baselineFile != null && !writesBaseline && !Files.exists(known)) {
      throw usage("There is no baseline " + known + ". Make it with --write-baseline.");
    }
    Baseline baseline = Baseline.read(known);
    Check check = new Check(project, chosen(named, settings), baseline);
    if (check.files().isEmpty() && check.unreadable().isEmpty()) {
      throw usage(
          "There is no SQL and no JSON schema in "
              + (paths.isEmpty() ? "this folder" : Lists.immutable.ofAll(paths).makeString())
              + ". Hidden files, and those that git ignores, are read only if you name them.");
    }
    ExitStatus status = ExitStatus.OK;
    if (writesBaseline) {
      check.fillBaseline();
      baseline.write();
      terminal
          .out()
          .println(
              terminal
                  .palette()
                  .plain("Wrote " + known + ". Known problems: " + baseline.size() + "."));
    } else {
      status = report(check, terminal);
    }
    check.unreadable().forEach(file -> terminal.complain(file.message()));
    return check.unreadable().isEmpty() ? status : ExitStatus.USAGE;
  }

  private ExitStatus report(Check check, Terminal terminal) throws IOException {
    Summary summary = check.reportTo(format.open(terminal.out(), terminal.palette()));
    if (format != ReportFormat.TEXT) {
      terminal.flush();
      summary.lines().forEach(line -> terminal.err().println(terminal.palette().plain(line)));
    }
    if (summary.errors() > 0) {
      return ExitStatus.REJECTED;
    }
    return summary.declined() > 0 && !allowsUnsupported ? ExitStatus.UNSUPPORTED : ExitStatus.OK;
  }

  private ProjectSettings projectOf(List<Path> named) throws IOException {
    ProjectSettings first = ProjectFile.above(named.isEmpty() ? Path.of("") : named.get(0));
    for (Path path : named) {
      Path file = ProjectFile.nearest(path);
      if (file != null && (first.file() == null || !Files.isSameFile(file, first.file()))) {
        throw usage(
            path
                + " belongs to another project than "
                + named.get(0)
                + ". Check them one at a time.");
      }
    }
    return first;
  }

  /** The rest of the project only serves the files that are named. */
  private Predicate<Path> chosen(List<Path> named, ProjectSettings settings) {
    if (paths.isEmpty() || settings.file() == null) {
      return file -> true;
    }
    Set<Path> places = named.stream().map(ProjectFiles::identity).collect(Collectors.toSet());
    return file ->
        file.toString().equals(INPUT_NAME)
            || named.stream().anyMatch(file::startsWith)
            || Stream.iterate(ProjectFiles.identity(file), Objects::nonNull, Path::getParent)
                .anyMatch(places::contains);
  }
}
