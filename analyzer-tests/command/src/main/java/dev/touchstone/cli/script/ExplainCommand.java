package dev.touchstone.cli.script;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.InputOptions;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.error.FaultException;
import dev.touchstone.explain.BindingText;
import dev.touchstone.explain.Explainer;
import dev.touchstone.explain.Explanation;
import dev.touchstone.explain.Page;
import dev.touchstone.explain.StepsText;
import dev.touchstone.report.Problem;
import dev.touchstone.resource.OutputFile;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.SourceStatement.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows the steps of an analysis as text or as a page, or what one name bound to. */
@Command(name = "explain", description = "Shows each rewrite step, or why a name bound as it did.")
public final class ExplainCommand extends Subcommand {
  private static final Pattern PLACE = Pattern.compile("([1-9]\\d{0,8}):([1-9]\\d{0,8})");

  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--at",
      paramLabel = "LINE:COLUMN",
      description = "Says what the name at this place of the last file bound to and shadowed.")
  private @Nullable String at;

  @Option(names = "--html", paramLabel = "OUT", description = "Writes one self-contained page.")
  private @Nullable Path html;

  private ExitStatus status = ExitStatus.OK;

  @Override
  protected ExitStatus run(Terminal terminal) throws IOException {
    if (at != null && html != null) {
      throw usage("Give --at or --html, not both.");
    }
    Explainer explainer = new Explainer(options.session(input));
    try {
      if (at != null) {
        explainName(explainer, position(at), terminal);
      } else if (html != null) {
        writePage(explainer, html, terminal);
      } else {
        input.forEachStatement(terminal, each -> printSteps(explainer.explain(each), terminal));
      }
    } catch (FaultException e) {
      terminal.complain(e.fault().message());
      return ExitStatus.REJECTED;
    }
    return status;
  }

  private void printSteps(Explanation explanation, Terminal terminal) {
    if (StepsText.hasSteps(explanation)) {
      terminal.heading(explanation.statement());
      new StepsText(terminal.out(), terminal.palette()).print(explanation);
      terminal.out().println();
    }
    printProblems(explanation, terminal);
  }

  private void writePage(Explainer explainer, Path page, Terminal terminal) throws IOException {
    if (input.reads(page)) {
      throw usage("--html " + page + " would overwrite a file that is being explained.");
    }
    OutputFile file = Page.fileAt(page);
    file.check();
    List<Explanation> explanations = new ArrayList<>();
    input.forEachStatement(terminal, statement -> explanations.add(explainer.explain(statement)));
    explanations.forEach(explanation -> printProblems(explanation, terminal));
    file.write(Page.of(explanations));
  }

  private void explainName(Explainer explainer, Position position, Terminal terminal)
      throws IOException {
    List<Source> sources = input.sources(terminal);
    Source last = sources.get(sources.size() - 1);
    Explanation covering = null;
    for (Source source : sources) {
      for (SourceStatement statement : source.statements()) {
        Explanation explanation = explainer.explain(statement);
        if (source == last && explanation.covers(position)) {
          covering = explanation;
        }
      }
    }
    boolean isFound =
        covering != null && new BindingText(terminal.textReport()).print(covering, position);
    if (covering != null) {
      printProblems(covering, terminal);
    }
    if (!isFound) {
      terminal.complain(
          last.name()
              + ":"
              + position
              + ": no use of a column, function, table, view or CTE was bound here");
      status = ExitStatus.USAGE;
    }
  }

  private void printProblems(Explanation explanation, Terminal terminal) {
    Problem.of(explanation.statement(), explanation.outcome()).forEach(terminal.textReport()::add);
    status = status.and(ExitStatus.of(explanation.outcome()));
  }

  private Position position(String text) {
    Matcher place = PLACE.matcher(text);
    if (!place.matches()) {
      throw usage("--at takes LINE:COLUMN, both from 1, such as 3:14; not '" + text + "'.");
    }
    return new Position(Integer.parseInt(place.group(1)), Integer.parseInt(place.group(2)));
  }
}
