package dev.touchstone.project;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.config.Settings;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.statement.Subject;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Analyzes files one after another, as they stream by. As in a {@link Project}, each has its own
 * settings and current database, and another file's temporary view serves only where nothing else
 * has its name.
 */
public final class FileSequence {
  private final Session start;
  private final Set<String> inherited = new HashSet<>();
  private Session session;

  public FileSequence(Session start) {
    this.start = start;
    this.session = start;
  }

  public void beginFile() {
    session = session.withContextOf(start);
    inherited.clear();
    session.catalog().namesIn(Catalog.TEMPORARY).each(inherited::add);
    start.catalog().namesIn(Catalog.TEMPORARY).each(inherited::remove);
  }

  public Outcome analyze(SourceStatement statement) {
    if (!inherited.isEmpty()) {
      Settings settings = session.settings();
      Subject subject =
          Subjects.of(new Cursor(new Rendering(statement.sql(), settings).sql(), settings));
      String defined =
          subject.kind() == Subject.Kind.NEW_TEMPORARY_VIEW
              ? settings.nameKey(subject.name().getLast())
              : null;
      for (String name : List.copyOf(inherited)) {
        Catalog catalog = session.catalog();
        if (name.equals(defined)
            || catalog.entry(new Location(catalog.currentNamespace(), name)) != null) {
          inherited.remove(name);
          session = session.withEntry(new Location(Catalog.TEMPORARY, name), null);
        }
      }
    }
    Outcome outcome = session.analyze(statement.sql());
    session = outcome.next();
    return outcome;
  }
}
