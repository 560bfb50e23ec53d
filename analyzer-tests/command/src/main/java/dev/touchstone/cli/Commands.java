package dev.touchstone.cli;

import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.cli.kit.ConformCommand;
import dev.touchstone.cli.kit.DiffCommand;
import dev.touchstone.cli.kit.FuzzCommand;
import dev.touchstone.cli.kit.GenerateCommand;
import dev.touchstone.cli.kit.MergeCommand;
import dev.touchstone.cli.kit.ReduceCommand;
import dev.touchstone.cli.project.CatalogCommand;
import dev.touchstone.cli.project.CheckCommand;
import dev.touchstone.cli.project.InitCommand;
import dev.touchstone.cli.project.LineageCommand;
import dev.touchstone.cli.project.LspCommand;
import dev.touchstone.cli.project.UpgradeCommand;
import dev.touchstone.cli.script.AnalyzeCommand;
import dev.touchstone.cli.script.ExplainCommand;
import dev.touchstone.cli.script.PipeCommand;
import dev.touchstone.cli.script.RunCommand;
import dev.touchstone.config.Redaction;
import dev.touchstone.engine.EngineUnavailableException;
import dev.touchstone.report.Unreadable;
import dev.touchstone.report.Version;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The list of commands, and how wrong usage and failures are shown. */
@Command(
    name = "touchstone",
    description = "Says what Spark SQL 4.3.0 makes of a statement, without Spark.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      AnalyzeCommand.class,
      ExplainCommand.class,
      InitCommand.class,
      CheckCommand.class,
      CatalogCommand.class,
      LineageCommand.class,
      UpgradeCommand.class,
      LspCommand.class,
      RunCommand.class,
      PipeCommand.class,
      GenerateCommand.class,
      ConformCommand.class,
      MergeCommand.class,
      DiffCommand.class,
      FuzzCommand.class,
      ReduceCommand.class,
      CompletionCommand.class,
    },
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Commands.VersionLine.class,
    usageHelpAutoWidth = true,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:All is well.",
      "1:A statement was rejected, or a difference found.",
      "2:Wrong usage or unreadable input.",
      "3:Nothing was rejected, but something was unsupported."
    })
final class Commands implements Supplier<Terminal> {
  private final Terminal terminal;

  private Commands(Terminal terminal) {
    this.terminal = terminal;
  }

  /** Runs the command that the arguments name, and returns its exit status. */
  static int execute(Terminal terminal, String... arguments) {
    Commands commands = new Commands(terminal);
    int status =
        new CommandLine(commands)
            .setOut(new PrintWriter(terminal.out(), true, StandardCharsets.UTF_8))
            .setErr(new PrintWriter(terminal.err(), true, StandardCharsets.UTF_8))
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(terminal.isInteractive() ? Ansi.ON : Ansi.OFF))
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler(Commands::wrongUsage)
            .setExecutionExceptionHandler((failure, command, parsed) -> commands.failed(failure))
            .execute(arguments);
    // A PrintStream keeps its failures to itself, so no command's status can be trusted alone.
    if (terminal.out().checkError()) {
      terminal.complain("standard output is closed or full");
      return ExitStatus.USAGE.code();
    }
    return status;
  }

  @Override
  public Terminal get() {
    return terminal;
  }

  private static int wrongUsage(ParameterException mistake, String[] arguments) {
    CommandLine command = mistake.getCommandLine();
    PrintWriter err = command.getErr();
    if (command.getParent() == null && command.getParseResult().originalArgs().isEmpty()) {
      command.usage(err);
    } else {
      err.println("touchstone: " + redacted(String.valueOf(mistake.getMessage()), arguments));
      UnmatchedArgumentException.printSuggestions(mistake, err);
      err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
    }
    return ExitStatus.USAGE.code();
  }

  /** Picocli repeats the arguments that it cannot place, such as those after a misspelt --conf. */
  private static String redacted(String message, String[] arguments) {
    Pattern keyAndValue = Pattern.compile("(?s)((?:--[\\w-]+=)?(?:[^=]+=|[^:\\s]+[:\\s]))(.+)");
    String shown = message;
    for (String argument : arguments) {
      Matcher pair = keyAndValue.matcher(argument);
      if (pair.matches()) {
        String value = Redaction.value(pair.group(1), pair.group(2));
        shown = shown.replace(argument, pair.group(1) + value);
      }
    }
    return Redaction.text(shown);
  }

  private int failed(Exception failure) {
    Throwable cause = failure instanceof UncheckedIOException ? failure.getCause() : failure;
    if (cause instanceof IOException problem) {
      if (!(problem instanceof Terminal.LostOutputException)) {
        terminal.complain(Unreadable.describe(problem));
      }
    } else if (cause instanceof EngineUnavailableException) {
      terminal.complain(String.valueOf(cause.getMessage()));
    } else {
      terminal.complain("an internal error, which is a fault in Touchstone:");
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      terminal.err().print(Redaction.text(trace.toString()));
    }
    return ExitStatus.USAGE.code();
  }

  /** The answer to {@code --version}. */
  static final class VersionLine implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"touchstone " + Version.current() + " (Spark SQL 4.3.0)"};
    }
  }
}
