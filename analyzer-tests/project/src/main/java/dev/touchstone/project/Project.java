package dev.touchstone.project;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Session;
import dev.touchstone.analyzer.Tolerance;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.settings.Sessions;
import dev.touchstone.project.source.Piece;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.project.source.SourceFiles;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Unknown;
import dev.touchstone.report.Unreadable;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.type.StructType;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files of SQL, taken as a whole. Each file is a script with its own settings and current database;
 * the tables, views and functions that it defines serve the others.
 *
 * <p>Opening a project reads each file for its {@link Outline}, and analyzes no query. Statements
 * are then streamed, and a definition is analyzed when one first needs it. A project never changes,
 * and any number of threads may share it.
 */
public final class Project {
  /** Takes results on the calling thread, in the order of files and of places. */
  @FunctionalInterface
  public interface Receiver<R> {
    void accept(R result) throws IOException;
  }

  /** Changes what statements find under a name. */
  @FunctionalInterface
  public interface Amendment {
    Amendment NONE = (location, entry) -> entry;

    CatalogEntry apply(Location location, CatalogEntry entry);
  }

  private final ProjectSettings settings;
  private final Session base;
  private final List<Outline> outlines;
  private final List<Unreadable> unreadable;
  private final Definitions definitions;
  private final Map<Path, Outline> byIdentity = new HashMap<>();
  private @Nullable Map<Step, List<Problem>> brokenViews;

  private Project(
      ProjectSettings settings,
      Session base,
      List<Outline> outlines,
      List<Unreadable> unreadable,
      boolean looksAhead,
      Amendment amendment) {
    this.settings = settings;
    this.base = base;
    this.outlines = outlines;
    this.unreadable = unreadable;
    outlines.forEach(outline -> byIdentity.put(outline.identity, outline));
    this.definitions =
        LargeStack.call(() -> new Definitions(settings, base, outlines, looksAhead, amendment));
  }

  /** The files of the settings' own paths, and of these. */
  public static Project open(ProjectSettings settings, List<Path> more) throws IOException {
    List<Path> paths = Stream.concat(settings.paths().stream(), more.stream()).toList();
    return open(settings, CatalogLoader.load(settings, paths), paths, settings.exclude(), false);
  }

  /** With {@code looksAhead}, a definition further down its own file serves a statement too. */
  static Project open(
      ProjectSettings settings,
      Session start,
      List<Path> paths,
      List<String> exclude,
      boolean looksAhead)
      throws IOException {
    ProjectFiles found = ProjectFiles.under(paths, settings.root(), exclude);
    List<Unreadable> unreadable = new ArrayList<>(found.unreadable());
    Map<Path, SourceFile> files = new LinkedHashMap<>();
    for (ProjectFiles.Found file : found.found()) {
      try {
        // A model that a dbt manifest has brought is not read again as a plain script.
        if (!files.containsKey(ProjectFiles.identity(file.path()))) {
          SourceFiles.read(file, settings.encodingOf(file.path()))
              .forEach(read -> files.put(ProjectFiles.identity(read.path()), read));
        }
      } catch (IOException e) {
        unreadable.add(new Unreadable(file.path().toString(), e));
      }
    }
    Session base =
        start.lenient(settings.platforms()).tolerant(Tolerance.total(settings.markers()));
    return new Project(
        settings,
        base,
        LargeStack.call(() -> outline(settings, base, files, Map.of(), unreadable)),
        unreadable,
        looksAhead,
        Amendment.NONE);
  }

  /**
   * This project with another text for one file, or with one file more. No other file is read
   * again, and no definition is analyzed until it is needed.
   */
  public Project with(Path file, String text) throws IOException {
    Path identity = ProjectFiles.identity(file);
    Map<Path, SourceFile> files = new LinkedHashMap<>();
    Map<Path, Outline> kept = new HashMap<>();
    for (Outline outline : outlines) {
      files.put(outline.identity, outline.file);
      if (!outline.runsOthers) {
        kept.put(outline.identity, outline);
      }
    }
    SourceFile old = files.get(identity);
    files.put(identity, old == null ? SourceFiles.ofText(file, text) : old.withText(text));
    kept.remove(identity);
    List<Unreadable> others = new ArrayList<>(unreadable);
    others.removeIf(each -> each.source().equals(file.toString()));
    return new Project(
        settings,
        base,
        LargeStack.call(() -> outline(settings, base, files, kept, others)),
        others,
        false,
        Amendment.NONE);
  }

  private static List<Outline> outline(
      ProjectSettings settings,
      Session base,
      Map<Path, SourceFile> files,
      Map<Path, Outline> kept,
      List<Unreadable> unreadable) {
    List<Outline> outlines = new ArrayList<>();
    files.forEach(
        (identity, file) -> {
          try {
            Outline known = kept.get(identity);
            outlines.add(
                known != null
                    ? known
                    : new Outline(file, Sessions.ofFile(file.path(), base, settings), files));
          } catch (IOException e) {
            unreadable.add(new Unreadable(file.path().toString(), e));
          }
        });
    return outlines;
  }

  /** This project as it would be if some of its tables and views were different. */
  public Project amended(Amendment amendment) {
    return new Project(settings, base, outlines, unreadable, false, amendment);
  }

  /** The same statement in this project, which has the other's files. */
  public ProjectStatement counterpartOf(ProjectStatement other) {
    Outline outline = Objects.requireNonNull(byIdentity.get(other.providers().outline().identity));
    return withBrokenViews(
        definitions.statement(
            outline, other.providers().moment(), other.statement(), other.flow()));
  }

  public ProjectSettings settings() {
    return settings;
  }

  /** In the order in which they count. */
  public List<SourceFile> files() {
    return outlines.stream().map(outline -> outline.file).toList();
  }

  /** The files and folders that could not be read. */
  public List<Unreadable> unreadable() {
    return unreadable;
  }

  /**
   * The code in some files that may run SQL, and that could not be read; and their guessed
   * encodings.
   */
  public List<Unknown> unread(Predicate<Path> files) {
    return outlines.stream()
        .filter(outline -> files.test(outline.file.path()))
        .flatMap(
            outline ->
                Stream.concat(
                    outline.unread.stream(),
                    outline
                        .file
                        .text()
                        .guessedEncoding()
                        .map(
                            charset ->
                                new Unknown(
                                    Unknown.Kind.ENCODING,
                                    outline.file.path() + " (" + charset + ")"))
                        .stream()))
        .toList();
  }

  /** The tables and views that its files create. */
  public List<Location> tables() {
    return definitions.histories().names().stream()
        .filter(definitions.histories()::isCreated)
        .toList();
  }

  /** The tables and views that stand before any file has run. */
  public List<Location> catalogTables() {
    Catalog catalog = base.catalog();
    return catalog
        .namespaces()
        .flatCollect(
            namespace -> catalog.namesIn(namespace).collect(name -> new Location(namespace, name)))
        .castToList();
  }

  /** What stands under a name once every file has run. */
  public @Nullable CatalogEntry entryOf(Location location) {
    List<Step> history = definitions.histories().of(location);
    return history.isEmpty()
        ? base.catalog().entry(location)
        : definitions.of(history.get(history.size() - 1)).entries().get(location);
  }

  /** The name of each column that a table or a view has at any time, in lower case. */
  public Set<String> columnNames() {
    Stream<@Nullable CatalogEntry> defined =
        tables().stream()
            .flatMap(
                table ->
                    definitions.histories().of(table).stream()
                        .map(step -> definitions.of(step).entries().get(table)));
    Set<String> names = new HashSet<>();
    Stream.concat(catalogTables().stream().map(base.catalog()::entry), defined)
        .forEach(
            entry -> {
              StructType schema =
                  entry instanceof Table table
                      ? table.schema()
                      : entry instanceof ViewDefinition view ? view.schema() : null;
              if (schema != null) {
                schema.fields().each(field -> names.add(field.name().toLowerCase(Locale.ROOT)));
              }
            });
    return names;
  }

  public TableNames tableNames() {
    return definitions.tableNames();
  }

  /** The statements that create, alter or drop a name, in the order in which they count. */
  public List<SourceStatement> historyOf(Location table) {
    return definitions.histories().of(table).stream().map(step -> step.statement).toList();
  }

  /**
   * Streams the statements of some files.
   *
   * @param work runs on all cores, and is where a statement should be asked for what it costs
   */
  public <R> void forEach(
      Predicate<Path> files, Function<ProjectStatement, R> work, Receiver<R> receiver)
      throws IOException {
    List<Outline> chosen =
        outlines.stream().filter(outline -> files.test(outline.file.path())).toList();
    if (chosen.size() == outlines.size()) {
      LargeStack.call(() -> definitions.analyzeAll(outlines));
    }
    try (InOrder<ProjectStatement, R> queue =
        new InOrder<>(statement -> work.apply(withBrokenViews(statement)), receiver)) {
      for (Outline outline : chosen) {
        int[] count = {0};
        outline
            .file
            .pieces()
            .forEach(
                piece -> {
                  Moment moment = new Moment(count[0]++, 0);
                  if (piece instanceof Piece.Sql sql) {
                    queue.add(definitions.statement(outline, moment, sql.statement(), sql.flow()));
                  }
                });
      }
      queue.finish();
    }
  }

  private ProjectStatement withBrokenViews(ProjectStatement statement) {
    if (statement.changes().stream()
        .anyMatch(location -> BrokenViews.isRedefined(location, definitions))) {
      statement.breaks(brokenViews().getOrDefault(statement.step(), List.of()));
    }
    return statement;
  }

  private synchronized Map<Step, List<Problem>> brokenViews() {
    if (brokenViews == null) {
      brokenViews = BrokenViews.of(definitions);
    }
    return brokenViews;
  }

  Definitions definitions() {
    return definitions;
  }
}
