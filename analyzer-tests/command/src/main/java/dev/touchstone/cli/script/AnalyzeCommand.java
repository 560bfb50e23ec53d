package dev.touchstone.cli.script;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.cli.common.ExitStatus;
import dev.touchstone.cli.common.InputOptions;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.cli.common.Subcommand;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.config.Redaction;
import dev.touchstone.error.Limit;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Failure;
import dev.touchstone.transcript.Request;
import dev.touchstone.transcript.Responder;
import dev.touchstone.transcript.TranscriptWriter;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Prints each statement's plan and schema, or what is wrong with it. */
@Command(name = "analyze", description = "Prints each query's analyzed plan and schema.")
public final class AnalyzeCommand extends Subcommand {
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
  protected ExitStatus run(Terminal terminal) throws IOException {
    ScriptRun script = new ScriptRun(options.session(input));
    TranscriptWriter transcript = new TranscriptWriter(terminal.out());
    input.forEachStatement(
        terminal,
        statement -> {
          Outcome outcome = script.analyze(statement);
          Redaction redaction = Redaction.of(statement.sql(), outcome.next().settings());
          Answer answer = redacted(Responder.answerOf(outcome, true), redaction);
          if (format == Format.JSONL) {
            transcript.write(Request.of("", Redaction.sql(statement.sql())), answer);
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

  private static Answer redacted(Answer answer, Redaction redaction) {
    if (answer instanceof Answer.Resolved resolved) {
      List<Answer.Column> schema =
          resolved.schema().stream()
              .map(
                  each ->
                      new Answer.Column(
                          redaction.apply(each.name()),
                          redaction.apply(each.type()),
                          each.nullable()))
              .toList();
      return new Answer.Resolved(
          schema, redaction.apply(Objects.requireNonNull(resolved.plan())), null);
    }
    if (answer instanceof Answer.Rejected rejected) {
      Failure error = rejected.error();
      Map<String, String> parameters = new LinkedHashMap<>(error.parameters());
      parameters.replaceAll((name, value) -> redaction.apply(value));
      String message = redaction.apply(Objects.requireNonNull(error.message()));
      return new Answer.Rejected(
          new Failure(
              error.condition(),
              error.sqlState(),
              parameters,
              error.phase(),
              error.place(),
              message,
              error.otherConditions()));
    }
    return answer instanceof Answer.Unsupported unsupported
        ? new Answer.Unsupported(redaction.apply(unsupported.feature()))
        : answer;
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
