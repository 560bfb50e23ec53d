package dev.touchstone.project;

import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.Holes;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.token.Names;
import dev.touchstone.project.source.FileOrder;
import dev.touchstone.project.source.Piece;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.Rendering;
import dev.touchstone.statement.Subject;
import java.io.IOException;
import java.nio.file.InvalidPathException;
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
import java.util.TreeMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of one file, which is read from top to bottom: its definitions, and the statements
 * that change its session. It does not depend on other files, but for the notebooks that it runs.
 */
final class Outline {
  /** A statement that changes the session, with its variables filled in. */
  record Effect(Moment moment, String sql) {}

  /** A declaration of a function, and the session in which it stands. */
  record Declaration(String sql, Session session) {}

  private static final List<String> NOTEBOOK_ENDINGS =
      List.of("", ".py", ".sql", ".ipynb", ".scala", ".r");

  /** Notebooks that each run the next twice would be taken in without end. */
  private static final int MOST_BORROWED = 100_000;

  final SourceFile file;

  /** The file's {@linkplain ProjectFiles#identity identity}. */
  final Path identity;

  /** See {@link FileOrder#seriesOf}. */
  final Path series;

  final Session start;
  final Map<Moment, Step> steps = new LinkedHashMap<>();
  final List<Effect> effects = new ArrayList<>();
  final List<Declaration> declarations = new ArrayList<>();

  /** The names of the functions that it makes in any way, in lower case. */
  final Set<String> functions = new HashSet<>();

  final List<Unknown> unread = new ArrayList<>();
  boolean runsOthers;

  /** When a program first makes a table whose name it computes, as in a loop. */
  private @Nullable Moment firstUnnamed;

  private final Map<Location, TreeMap<Moment, Step>> changes = new HashMap<>();
  private Session session;
  private Moment now = Moment.START;

  /** The start must be tolerant. The files, by identity, are those that it may run. */
  Outline(SourceFile file, Session start, Map<Path, SourceFile> files) throws IOException {
    this.file = file;
    this.identity = ProjectFiles.identity(file.path());
    this.series = FileOrder.seriesOf(file.path());
    this.start = start;
    this.session = start;
    file.pieces()
        .forEach(
            piece -> {
              now = new Moment(now.piece() + 1, 0);
              add(piece, Lists.immutable.of(identity), files);
            });
  }

  Path folder() {
    return Objects.requireNonNullElse(identity.getParent(), identity);
  }

  /** The last statement before a moment that creates, alters or drops the name. */
  @Nullable Step changeBefore(Moment moment, Location location) {
    TreeMap<Moment, Step> history = changes.get(location);
    Map.Entry<Moment, Step> last = history == null ? null : history.lowerEntry(moment);
    return last == null ? null : last.getValue();
  }

  /** Whether any table may have been made by then. */
  boolean hasMadeUnnamed(Moment moment) {
    return firstUnnamed != null && firstUnnamed.compareTo(moment) < 0;
  }

  /** Whether others see what a step leaves. A program's variable may name any table at any time. */
  static boolean counts(Step step, Location location) {
    return step.flow == Piece.Flow.SCRIPT
        || !(Holes.fill(location.name())
            || (step.flow == Piece.Flow.CONDITIONAL && step.drops(location)));
  }

  private void add(Piece piece, ImmutableList<Path> running, Map<Path, SourceFile> files)
      throws IOException {
    if (piece instanceof Piece.Sql sql) {
      add(sql);
    } else if (piece instanceof Piece.Made made) {
      add(made);
    } else if (piece instanceof Piece.Run run) {
      run(run, running, files);
    } else if (now.isOwn()) {
      unread.add(new Unknown(Unknown.Kind.CODE, ((Piece.Unread) piece).place()));
    }
  }

  private void add(Piece.Sql piece) {
    if (Changes.areNone(piece.statement().sql(), session.settings())) {
      return;
    }
    String sql = new Rendering(piece.statement().sql(), session.settings()).sql();
    Step step = new Step(this, now, piece.statement(), piece.flow());
    Subject subject = Changes.note(step, sql, session);
    if (!step.changes.isEmpty()) {
      keep(step);
    } else if (subject.kind() == Subject.Kind.FUNCTION) {
      functions.add(subject.name().getLast().toLowerCase(Locale.ROOT));
      declarations.add(new Declaration(sql, session));
      // From here on it counts, whatever a later statement or another file makes of the name.
      effects.add(new Effect(now, sql));
    } else if (subject.kind() != Subject.Kind.ROWS) {
      Session next = session.analyze(sql).next();
      if (subject.kind() == Subject.Kind.EVERYTHING) {
        Changes.noteNewNames(step, session.catalog(), next.catalog());
      }
      if (!step.changes.isEmpty()) {
        keep(step);
      } else if (next != session) {
        effects.add(new Effect(now, sql));
        session = next;
      }
    }
  }

  private void add(Piece.Made made) {
    ImmutableList<String> name;
    try {
      name =
          Names.spelt(
              new Rendering(made.name().sql(), session.settings()).sql(), session.settings());
    } catch (FaultException noName) {
      return;
    }
    if (made.kind() == Subject.Kind.FUNCTION) {
      functions.add(name.getLast().toLowerCase(Locale.ROOT));
      return;
    }
    Step step = new Step(this, now, made.name(), Piece.Flow.PROGRAM);
    Changes.noteCreation(
        step, new Subject(made.kind(), name), SearchPath.of(session.catalog(), session.settings()));
    step.isOpaque = true;
    step.ifExists = made.keepsExisting() ? Step.IfExists.KEEP : Step.IfExists.REPLACE;
    keep(step);
  }

  private void keep(Step step) {
    steps.put(step.moment, step);
    for (Location location : step.changes.keySet()) {
      if (step.creates(location) && !counts(step, location) && firstUnnamed == null) {
        firstUnnamed = step.moment;
      }
      if (counts(step, location)) {
        changes.computeIfAbsent(location, unused -> new TreeMap<>()).put(step.moment, step);
      }
    }
  }

  /** Takes in another notebook, as if its cells stood here. Its mistakes stay its own. */
  private void run(Piece.Run run, ImmutableList<Path> running, Map<Path, SourceFile> files)
      throws IOException {
    runsOthers = true;
    Path target = notebook(running.getLast(), run.path(), files);
    if (target == null || running.contains(target) || now.borrowed() > MOST_BORROWED) {
      if (now.isOwn()) {
        unread.add(new Unknown(Unknown.Kind.CODE, run.place()));
      }
      return;
    }
    Objects.requireNonNull(files.get(target))
        .pieces()
        .forEach(
            piece -> {
              now = new Moment(now.piece(), now.borrowed() + 1);
              add(piece, running.newWith(target), files);
            });
  }

  /** Only files of the project are found, so a notebook cannot make the check read any other. */
  private static @Nullable Path notebook(Path runner, String written, Map<Path, SourceFile> files) {
    try {
      return NOTEBOOK_ENDINGS.stream()
          .map(ending -> runner.resolveSibling(written + ending).normalize())
          .filter(files::containsKey)
          .findFirst()
          .orElse(null);
    } catch (InvalidPathException e) {
      return null;
    }
  }
}
