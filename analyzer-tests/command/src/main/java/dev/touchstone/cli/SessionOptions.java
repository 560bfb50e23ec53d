package dev.touchstone.cli;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.config.Redaction;
import dev.touchstone.project.CatalogLoader;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The catalog and the settings with which a command starts. */
final class SessionOptions {
  @Mixin private final VersionOption spark = new VersionOption();

  @Option(
      names = "--catalog",
      paramLabel = "PATH",
      description = "A file or folder of DDL or JSON schemas, to load first.")
  private List<Path> catalogs = new ArrayList<>();

  @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "Sets a Spark setting.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Option(
      names = "--var",
      paramLabel = "NAME=TEXT",
      description = "The text that stands for $${NAME}.")
  private Map<String, String> variables = new LinkedHashMap<>();

  @Option(
      names = "--udf",
      paramLabel = "SIGNATURE",
      description = "Declares a function, such as 'mask_email(STRING) RETURNS STRING'.")
  private List<String> functions = new ArrayList<>();

  /** The session for a command that reads its input as one script. */
  Session session(InputOptions input) throws IOException {
    return session(input.encoding(), input.files());
  }

  Session session(Charset encoding) throws IOException {
    return session(encoding, List.of());
  }

  /** Applies the settings, declares the functions, then loads the catalog. */
  Session session(Charset encoding, List<Path> inputs) throws IOException {
    Session session = Session.empty(spark.version());
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      session = set(session, "--conf " + setting.getKey(), setting.getKey(), setting.getValue());
    }
    for (Map.Entry<String, String> variable : variables.entrySet()) {
      session =
          set(
              session,
              "--var " + variable.getKey(),
              "hivevar:" + variable.getKey(),
              variable.getValue());
    }
    for (String signature : functions) {
      if (!(session.lenient().analyze("CREATE FUNCTION " + signature)
          instanceof Outcome.Accepted accepted)) {
        throw new UnreadableInputException(
            "--udf " + signature, "write name(TYPE, ...) RETURNS TYPE");
      }
      session = accepted.next().strict();
    }
    return catalogs.isEmpty() ? session : CatalogLoader.load(catalogs, inputs, session, encoding);
  }

  private static Session set(Session session, String option, String key, String value)
      throws UnreadableInputException {
    Outcome outcome = session.set(key, value);
    if (outcome instanceof Outcome.Rejected rejected) {
      String message = rejected.error().message();
      throw new UnreadableInputException(
          option, value.isEmpty() ? message : message.replace(value, Redaction.value(key, value)));
    }
    return outcome.next();
  }

  /** The next session. A rejection at the place stops the command. */
  static Session notRejected(String place, Outcome outcome) throws UnreadableInputException {
    if (outcome instanceof Outcome.Rejected rejected) {
      throw new UnreadableInputException(place, rejected.error().message());
    }
    return outcome.next();
  }
}
