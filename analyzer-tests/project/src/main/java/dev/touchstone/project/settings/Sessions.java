package dev.touchstone.project.settings;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.config.Redaction;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.version.SparkVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the sessions with which a project and each of its files start. */
public final class Sessions {
  private Sessions() {}

  /** A strict session with the version, the settings for all folders and the functions. */
  public static Session of(ProjectSettings settings) throws UnreadableInputException {
    Session session =
        Session.empty(Objects.requireNonNullElse(settings.spark(), SparkVersion.LATEST));
    for (Layer layer : settings.layers()) {
      session = layer.folder() == null ? with(session, layer) : session;
    }
    for (String function : settings.functions()) {
      session = function.contains("(") ? declare(session, "--udf " + function, function) : session;
    }
    return session;
  }

  /** The project's lenient session, with the settings of a file's folders and its database. */
  public static Session ofFile(Path file, Session project, ProjectSettings settings)
      throws UnreadableInputException {
    List<Layer> layers = settings.layersOf(file);
    Session session = project;
    boolean differs = layers.stream().anyMatch(layer -> layer.folder() != null);
    for (Layer layer : layers) {
      session = differs ? with(session, layer) : session;
      session = layer.database() == null ? session : use(session, "database", layer.database());
    }
    return session;
  }

  private static Session with(Session start, Layer layer) throws UnreadableInputException {
    Session session = start;
    for (Map.Entry<String, String> setting : layer.conf().entrySet()) {
      session = set(session, "--conf " + setting.getKey(), setting.getKey(), setting.getValue());
    }
    for (Map.Entry<String, String> variable : layer.variables().entrySet()) {
      session =
          set(
              session,
              "--var " + variable.getKey(),
              "hivevar:" + variable.getKey(),
              variable.getValue());
    }
    return session;
  }

  static Session set(Session session, String place, String key, String value)
      throws UnreadableInputException {
    Outcome outcome = session.set(key, value);
    if (outcome instanceof Outcome.Rejected rejected) {
      String message = rejected.error().message();
      throw new UnreadableInputException(
          place, value.isEmpty() ? message : message.replace(value, Redaction.value(key, value)));
    }
    return outcome.next();
  }

  static Session use(Session session, String place, String database)
      throws UnreadableInputException {
    if (session
            .lenient()
            .tolerant(session.tolerance().orElse(fault -> false))
            .analyze("USE " + database)
        instanceof Outcome.Accepted accepted) {
      return accepted.next();
    }
    throw new UnreadableInputException(
        place, "write the database as a name, such as sales or lake.sales");
  }

  public static Session declare(Session session, String place, String signature)
      throws UnreadableInputException {
    if (session.lenient().analyze("CREATE FUNCTION " + signature)
        instanceof Outcome.Accepted accepted) {
      return accepted.next().strict();
    }
    throw new UnreadableInputException(place, "write name(TYPE, ...) RETURNS TYPE");
  }
}
