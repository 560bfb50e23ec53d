package dev.touchstone.cli.kit;

import dev.touchstone.analyzer.Session;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;

/**
 * The commands that the reference and an engine both get first. Other commands load a catalog into
 * a session; an engine can be given only text, in an order in which it runs.
 */
final class Prelude {
  private final List<String> commands = new ArrayList<>();
  private Session session;

  Prelude(SparkVersion version) {
    session = Session.empty(version);
  }

  /** It is quoted only where it must be, since it stands in every finding. */
  void set(String key, String value) throws UnreadableInputException {
    boolean isPlain = key.matches("[\\w.:]+") && value.matches("[\\w.:/+-]+");
    String setting =
        isPlain ? key + "=" + value : Identifiers.quote(key) + "=" + Identifiers.quote(value);
    add("--conf " + key, "SET " + setting);
  }

  void add(SourceStatement statement) throws UnreadableInputException {
    String sql = statement.sql().strip();
    for (String command : PlainTables.inPlaceOf(sql, session).orElse(List.of(sql))) {
      add(statement.place(), command);
    }
  }

  private void add(String place, String command) throws UnreadableInputException {
    session = SessionOptions.notRejected(place, session.analyze(command));
    commands.add(command);
  }

  List<String> commands() {
    return List.copyOf(commands);
  }
}
