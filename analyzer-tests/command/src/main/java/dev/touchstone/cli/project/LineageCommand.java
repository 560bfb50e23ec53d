package dev.touchstone.cli.project;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.impact.ColumnName;
import dev.touchstone.impact.ImpactReport;
import dev.touchstone.impact.LineageGraph;
import dev.touchstone.impact.Traced;
import dev.touchstone.impact.page.LineagePage;
import dev.touchstone.lineage.Lineage;
import dev.touchstone.project.Project;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.report.Problem;
import dev.touchstone.report.TextReport;
import dev.touchstone.report.lineage.LineageReport;
import dev.touchstone.resource.OutputFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Prints where each column of a project comes from, and what depends on one. */
@Command(
    name = "lineage",
    description = "Prints where each column comes from, or what depends on one.")
public final class LineageCommand extends Subcommand {
  /** The questions about the project as a whole. */
  private static final class Whole {
    @Option(
        names = "--from",
        paramLabel = "TABLE.COLUMN",
        description =
            "Lists all that is downstream of a column, and each statement that names it or needs it.")
    private @Nullable String from;

    @Option(
        names = "--to",
        paramLabel = "TABLE.COLUMN",
        description = "Lists all that is upstream of a column.")
    private @Nullable String to;

    @Option(
        names = "--html",
        paramLabel = "FILE",
        description = "Writes a page that draws the whole graph.")
    private @Nullable Path html;
  }

  @Mixin private final ProjectOptions options = new ProjectOptions();
  @ArgGroup private @Nullable Whole whole;

  @Option(
      names = {"-e", "--execute"},
      paramLabel = "SQL",
      description = "Statements to read after the files.")
  private List<String> texts = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = FormatReader.class,
      description = "text (the default), json, openlineage, openlineage-events or dot.")
  private LineageReport.Format format = LineageReport.Format.TEXT;

  private ExitStatus status = ExitStatus.OK;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    if (!texts.isEmpty()) {
      options.addText("<-e>", String.join("\n;\n", texts));
    }
    options.readInputIfIdle();
    ProjectSettings settings = options.settings();
    Project project = options.open(settings, terminal);
    project.files().forEach(file -> terminal.noteEncoding(file.text()));
    // Mistakes go to standard error, so that the output stays in its format.
    TextReport errors = new TextReport(terminal.err(), terminal.palette());
    Consumer<Problem> problems =
        problem -> {
          status = status.and(ExitStatus.of(problem.fault()));
          errors.add(problem);
        };
    if (whole == null) {
      list(project, terminal, problems);
    } else if (whole.html != null) {
      OutputFile page = LineagePage.fileAt(whole.html);
      page.check();
      page.write(LineagePage.of(LineageGraph.of(project, problems)));
    } else {
      follow(whole, project, terminal, problems);
    }
    return terminal.unreadable(project.unreadable(), status);
  }

  private void list(Project project, Terminal terminal, Consumer<Problem> problems)
      throws IOException {
    LineageReport report =
        format.open(terminal.out(), terminal.palette(), project.settings().namespace());
    project.forEach(
        options.chosen(project.settings()),
        Traced::throughViews,
        traced -> {
          traced.problems().forEach(problems);
          for (Lineage lineage : traced.lineages()) {
            report.add(traced.statement(), lineage, traced.isPartial());
          }
          terminal.flush();
        });
    report.finish();
  }

  private void follow(
      Whole question, Project project, Terminal terminal, Consumer<Problem> problems)
      throws IOException {
    if (format != LineageReport.Format.TEXT && format != LineageReport.Format.JSON) {
      throw usage("--from and --to write text or json.");
    }
    LineageGraph graph = LineageGraph.of(project, problems);
    ImpactReport report =
        question.from != null
            ? ImpactReport.from(
                ColumnName.find("--from", question.from, graph, project), graph, project)
            : ImpactReport.to(
                ColumnName.find("--to", Objects.requireNonNull(question.to), graph, project),
                graph);
    if (format == LineageReport.Format.JSON) {
      report.writeJson(terminal.out());
    } else {
      report.writeText(terminal.out(), terminal.palette());
    }
  }

  /** A format's name has hyphens. */
  static final class FormatReader implements ITypeConverter<LineageReport.Format> {
    @Override
    public LineageReport.Format convert(String name) {
      return Arrays.stream(LineageReport.Format.values())
          .filter(format -> format.name().replace('_', '-').equalsIgnoreCase(name))
          .findFirst()
          .orElseThrow(() -> new TypeConversionException("there is no format '" + name + "'"));
    }
  }
}
