package dev.touchstone.command.session;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.statement.Subject;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** All that a command can change. */
public record SessionState(InMemoryCatalog catalog, Settings settings, Marks marks) {
  public static SessionState empty(Dialect dialect) {
    return new SessionState(InMemoryCatalog.EMPTY, Settings.of(dialect), Marks.NONE);
  }

  public SessionState with(InMemoryCatalog newCatalog) {
    return new SessionState(newCatalog, settings, marks);
  }

  public SessionState with(VariableScopes variables) {
    return with(catalog.with(variables));
  }

  /** With the platforms, in a lenient catalog; with none, in a strict one. */
  public SessionState withPlatforms(List<Platform> platforms) {
    return new SessionState(
        catalog.withLeniency(!platforms.isEmpty()),
        settings.under(settings.dialect().with(platforms)),
        marks);
  }

  SessionState with(Marks newMarks) {
    return new SessionState(catalog, settings, newMarks);
  }

  /** With the current database, the variables and the settings of another state. */
  public SessionState withContextOf(SessionState other) {
    return new SessionState(
        catalog.using(other.catalog.currentNamespace()).with(other.catalog.variables()),
        other.settings,
        marks);
  }

  /** How a statement's names are looked up. */
  public SearchPath path() {
    return SearchPath.of(catalog, settings);
  }

  /** The state after a declined command: what it may have changed bears a mark. */
  public SessionState marked(Subject subject, Fault feature) {
    ImmutableList<String> name = subject.name();
    Location location = locate(subject);
    if (location != null) {
      return switch (subject.kind()) {
        case ROWS -> withUnknownRows(location);
        case RELATION ->
            catalog.entry(location) == null ? this : unknownAt(location, feature, false);
        default -> unknownAt(location, feature, subject.kind() == Subject.Kind.NEW_TABLE);
      };
    }
    return switch (subject.kind()) {
      case FUNCTION -> with(marks.onFunction(name.getLast(), feature));
      case OTHER_NAME ->
          with(name.injectInto(marks, (marked, word) -> marked.onName(word, feature)));
      case EVERYTHING -> with(marks.onEverything(feature));
      default -> this;
    };
  }

  /** Where the table or the view stands that a command makes or changes, if it has one. */
  public @Nullable Location locate(Subject subject) {
    ImmutableList<String> name = subject.name();
    return switch (subject.kind()) {
      case NEW_TABLE, NEW_VIEW -> path().persistent(name);
      case NEW_TEMPORARY_VIEW -> path().temporary(name);
      case NEW_GLOBAL_VIEW -> path().globalTemporary(name);
      case RELATION, ROWS -> path().locate(name);
      default -> null;
    };
  }

  private SessionState withUnknownRows(Location location) {
    return catalog.entry(location) instanceof Table table
        ? with(catalog.with(location, table.withUnknownRows()))
        : this;
  }

  private SessionState unknownAt(Location location, Fault feature, boolean makesTable) {
    CatalogEntry before = catalog.entry(location);
    UnknownRelation mark =
        before instanceof UnknownRelation unknown
            ? new UnknownRelation(unknown.cause(), makesTable || unknown.mayBeTable())
            : new UnknownRelation(feature, makesTable || before instanceof Table);
    return with(catalog.with(location, mark));
  }
}
