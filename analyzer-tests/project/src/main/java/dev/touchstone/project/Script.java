package dev.touchstone.project;

import dev.touchstone.analyzer.Session;
import dev.touchstone.analyzer.Tolerance;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.FunctionDeclaration;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.SettingStatement;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.statement.ViewStatement;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * One file, read from top to bottom for its settings, its current database and the names that it
 * uses.
 */
final class Script {
  private final Path file;
  private final Path series;
  private final List<Step> steps = new ArrayList<>();
  private final Map<Location, TreeMap<Integer, Step>> changes = new HashMap<>();

  Script(Path file, List<SourceStatement> statements, Session start, MarkerValues parameters) {
    this.file = file;
    this.series = FileOrder.seriesOf(file);
    Session session =
        start.tolerant(
            new Tolerance() {
              @Override
              public MarkerValues markers() {
                return parameters;
              }

              @Override
              public boolean excuses(Fault fault) {
                return fault.is(Condition.UNSET_VARIABLE, Condition.UNBOUND_SQL_PARAMETER);
              }
            });
    for (SourceStatement statement : statements) {
      Step step =
          new Step(
              this,
              steps.size(),
              statement,
              new Rendering(statement.sql(), session.settings()),
              session);
      steps.add(step);
      if (!outline(step, parameters)) {
        step.outcome = session.analyze(step.rendering.sql());
        session = step.outcome.next();
      }
      step.changes
          .keySet()
          .forEach(
              location ->
                  changes
                      .computeIfAbsent(location, unused -> new TreeMap<>())
                      .put(step.index, step));
    }
  }

  Path file() {
    return file;
  }

  /** See {@link FileOrder#seriesOf}. */
  Path series() {
    return series;
  }

  List<Step> steps() {
    return steps;
  }

  /** The last statement before the given one that creates, alters or drops the name. */
  @Nullable Step changeBefore(Step step, Location location) {
    TreeMap<Integer, Step> history = changes.get(location);
    Map.Entry<Integer, Step> last = history == null ? null : history.lowerEntry(step.index);
    return last == null ? null : last.getValue();
  }

  /** Notes the names of a statement; false if it is not about tables and views. */
  private boolean outline(Step step, MarkerValues parameters) {
    Settings settings = step.session.settings();
    SearchPath path = SearchPath.of(step.session.catalog(), settings);
    Statement parsed = parse(step.rendering.sql(), settings, parameters);
    if (parsed instanceof DatabaseStatement || parsed instanceof SettingStatement) {
      return false;
    }
    if (parsed != null) {
      Mentions.in(parsed, settings).forEach(name -> step.needs.add(name(name, path)));
    }
    if (parsed instanceof TableStatement.Rename rename) {
      Location from = existing(step, rename.name().parts(), path);
      step.needs.add(name(rename.name().parts(), path));
      step.changes.put(from, Step.Change.DROP);
      step.changes.put(
          new Location(from.namespace(), settings.nameKey(rename.newName().parts().getLast())),
          Step.Change.CREATE);
      step.definesView = rename.isView();
      return true;
    }
    step.definesView = parsed instanceof ViewStatement;
    step.ifExists = ifExists(new Cursor(step.rendering.sql(), settings));
    return noteSubject(step, Subjects.of(new Cursor(step.rendering.sql(), settings)), parsed, path);
  }

  /** Read from its first words, since the rest may have a mistake or be unsupported. */
  private static Step.IfExists ifExists(Cursor in) {
    if (!in.accept("CREATE") || in.accept("OR", "REPLACE")) {
      return Step.IfExists.REPLACE;
    }
    while (!in.atEnd() && !in.accept("TABLE") && !in.accept("VIEW")) {
      in.skip(1);
    }
    return in.accept("IF", "NOT", "EXISTS") ? Step.IfExists.KEEP : Step.IfExists.FAIL;
  }

  private boolean noteSubject(
      Step step, Subject subject, @Nullable Statement parsed, SearchPath path) {
    ImmutableList<String> name = subject.name();
    switch (subject.kind()) {
      case NEW_TABLE, NEW_VIEW -> step.changes.put(path.persistent(name), Step.Change.CREATE);
      case NEW_TEMPORARY_VIEW -> {
        if (!(parsed instanceof Inspection)) {
          step.changes.put(path.temporary(name), Step.Change.CREATE);
        }
      }
      case NEW_GLOBAL_VIEW -> step.changes.put(path.globalTemporary(name), Step.Change.CREATE);
      case RELATION ->
          step.changes.put(
              existing(step, name, path),
              parsed instanceof TableStatement.Drop ? Step.Change.DROP : Step.Change.ALTER);
      default -> {
        return parsed != null && !(parsed instanceof FunctionDeclaration);
      }
    }
    return true;
  }

  private Location existing(Step step, ImmutableList<String> name, SearchPath path) {
    Location temporary = path.temporary(name);
    Step last = SearchPath.mayBeTemporary(name) ? changeBefore(step, temporary) : null;
    return last != null && last.changes.get(temporary) != Step.Change.DROP
        ? temporary
        : path.persistent(name);
  }

  private static Step.Name name(ImmutableList<String> name, SearchPath path) {
    return new Step.Name(
        SearchPath.mayBeTemporary(name) ? path.temporary(name) : null, path.persistent(name));
  }

  /** Null if it does not parse, which the analysis will report. */
  private static @Nullable Statement parse(String sql, Settings settings, MarkerValues parameters) {
    try {
      return Parser.tolerant(sql, settings, parameters, null).result();
    } catch (RuntimeException reportedLater) {
      return null;
    }
  }
}
