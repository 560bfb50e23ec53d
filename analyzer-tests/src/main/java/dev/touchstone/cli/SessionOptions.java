package dev.touchstone.cli;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.UnreadableInputException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The catalog and the settings with which a command starts. */
final class SessionOptions {
  @Option(
      names = "--catalog",
      paramLabel = "PATH",
      description = "A file or folder of DDL or JSON schemas, to load first.")
  private List<Path> catalogs = new ArrayList<>();

  @Option(names = "--conf", paramLabel = "KEY=VALUE", description = "Sets a Spark setting.")
  private Map<String, String> settings = new LinkedHashMap<>();

  /** Applies the settings, then loads the catalog. */
  Session session(Charset encoding) throws IOException {
    Session session = Session.empty();
    for (Map.Entry<String, String> setting : settings.entrySet()) {
      session =
          accepted("--conf " + setting.getKey(), session.set(setting.getKey(), setting.getValue()));
    }
    for (Path catalog : catalogs) {
      session = session.lenient();
      for (SourceStatement statement : Source.ofFile(catalog, encoding).statements()) {
        session = accepted(statement.place(), session.analyze(statement.sql()));
      }
    }
    return session;
  }

  private static Session accepted(String place, Outcome outcome) throws UnreadableInputException {
    if (outcome instanceof Outcome.Rejected rejected) {
      throw new UnreadableInputException(place, rejected.error().message());
    }
    return outcome.next();
  }
}
