package dev.touchstone.cli;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.error.Limit;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.Responder;
import dev.touchstone.transcript.TranscriptWriter;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints each statement's plan and schema, or what is wrong with it. */
@Command(name = "analyze", description = "Prints each query's analyzed plan and schema.")
final class AnalyzeCommand extends Subcommand {
  private enum Format {
    TEXT,
    JSONL
  }

  @Mixin private final InputOptions input = new InputOptions();
  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), or jsonl for a transcript.")
  private Format format = Format.TEXT;

  @Override
  ExitStatus run(Terminal terminal) throws IOException {
    ScriptRun script = new ScriptRun(options.session(input));
    TranscriptWriter transcript = new TranscriptWriter(terminal.out());
    input.forEachStatement(
        terminal,
        statement -> {
          Outcome outcome = script.analyze(statement);
          Answer answer = Responder.answerOf(outcome, true);
          if (format == Format.JSONL) {
            transcript.write(Request.of("", statement.sql()), answer);
            transcript.flush();
          } else {
            print(statement, outcome, answer, terminal);
          }
          // A plan whose text is past its limit resolves, and is rejected only as an answer.
          if (answer instanceof Answer.Rejected) {
            script.note(ExitStatus.REJECTED);
          }
        });
    return script.status();
  }

  private static void print(
      SourceStatement statement, Outcome outcome, Answer answer, Terminal terminal) {
    if (outcome instanceof Outcome.Accepted) {
      return;
    }
    if (answer instanceof Answer.Resolved) {
      terminal.heading(statement);
      terminal.out().println(terminal.palette().plain(AnswerText.of(answer)));
    } else if (outcome instanceof Outcome.Resolved) {
      terminal.textReport().add(Problem.of(statement, Limit.PLAN_TEXT.exceeded(Origin.NONE)));
    } else {
      Problem.of(statement, outcome).forEach(terminal.textReport()::add);
    }
    terminal.out().println();
  }
}
