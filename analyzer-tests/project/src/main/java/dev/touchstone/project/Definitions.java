package dev.touchstone.project;

import static dev.touchstone.error.Condition.RECURSIVE_VIEW;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.error.Fault;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.source.Piece;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Analyzes each definition of a project once, when a statement first needs it. */
final class Definitions {
  /**
   * What is kept of a definition's analysis.
   *
   * @param entries what it leaves under each name that it changes; null for nothing
   * @param inputs for each name that it looked up, the step that served; null for none
   * @param restsOnMistake it is rejected, or reads what comes from a statement that is
   */
  record Result(
      Map<Location, @Nullable CatalogEntry> entries,
      Map<Location, @Nullable Step> inputs,
      List<Problem> problems,
      Set<Unknown> unknowns,
      List<OpenRead> openReads,
      boolean restsOnMistake) {}

  private final ProjectSettings settings;
  private final Histories histories;
  private final TableNames tableNames;
  private final Session start;
  private final boolean looksAhead;
  private final Project.Amendment amendment;
  private final Set<String> functions = new HashSet<>();
  private final Map<Outline, NavigableMap<Moment, Session>> contexts = new ConcurrentHashMap<>();
  private final Map<Step, Result> results = new ConcurrentHashMap<>();

  /** The definitions whose analysis waits for another's, outermost first. */
  private final Set<Step> underWay = new LinkedHashSet<>();

  /** With {@code looksAhead}, a definition further down its own file serves a statement too. */
  Definitions(
      ProjectSettings settings,
      Session base,
      List<Outline> outlines,
      boolean looksAhead,
      Project.Amendment amendment) {
    this.amendment = amendment;
    this.settings = settings;
    this.looksAhead = looksAhead;
    this.histories = new Histories(outlines);
    this.tableNames =
        new TableNames(
            histories.names().stream().filter(histories::isCreated).toList(),
            settings.externalTables());
    Session declared = base;
    for (Outline outline : outlines) {
      functions.addAll(outline.functions);
      for (Outline.Declaration function : outline.declarations) {
        declared = declared.withContextOf(function.session()).analyze(function.sql()).next();
      }
    }
    this.start = declared.withContextOf(base);
  }

  ProjectSettings settings() {
    return settings;
  }

  Project.Amendment amendment() {
    return amendment;
  }

  Histories histories() {
    return histories;
  }

  TableNames tableNames() {
    return tableNames;
  }

  /** It has the catalog and the project's functions, and none of the project's tables. */
  Session start() {
    return start;
  }

  boolean makesFunction(String name) {
    return functions.contains(name) || settings.listsFunction(name);
  }

  /** A statement of a file, ready to be analyzed. */
  ProjectStatement statement(
      Outline outline, Moment moment, SourceStatement statement, Piece.Flow flow) {
    Step known = outline.steps.get(moment);
    Step step = known != null && known.statement.sql().equals(statement.sql()) ? known : null;
    Session context =
        Objects.requireNonNull(contexts.computeIfAbsent(outline, this::replay).lowerEntry(moment))
            .getValue();
    Providers providers =
        new Providers(
            histories,
            outline,
            moment,
            step,
            context.catalog(),
            looksAhead || flow == Piece.Flow.CONDITIONAL || Changes.isOfPipeline(statement.sql()));
    return new ProjectStatement(this, providers, statement, flow, context);
  }

  private NavigableMap<Moment, Session> replay(Outline outline) {
    Session session = start.withContextOf(outline.start);
    TreeMap<Moment, Session> sessions = new TreeMap<>(Map.of(Moment.START, session));
    for (Outline.Effect effect : outline.effects) {
      session = session.analyze(effect.sql()).next();
      sessions.put(effect.moment(), session);
    }
    return sessions;
  }

  /** Analyzes them all, in an order that does not depend on who asks first. */
  Definitions analyzeAll(List<Outline> outlines) {
    // A definition that replaces another may read a view of the older one, so it goes first.
    for (Location location : histories.names()) {
      List<Step> history = histories.of(location);
      if (history.size() > 1 && !location.isTemporary()) {
        of(history.get(history.size() - 1));
      }
    }
    outlines.forEach(
        outline ->
            outline.steps.values().stream().filter(step -> step.moment.isOwn()).forEach(this::of));
    return this;
  }

  Result of(Step step) {
    Result known = results.get(step);
    // The thread that holds the lock must be the one on which the analysis asks for more.
    return known != null ? known : LargeStack.call(() -> analyze(step));
  }

  private synchronized Result analyze(Step step) {
    Result result = results.get(step);
    if (result == null) {
      underWay.add(step);
      try {
        result = statement(step.outline, step.moment, step.statement, step.flow).define(step);
      } finally {
        underWay.remove(step);
      }
      results.put(step, result);
    }
    return result;
  }

  boolean isUnderWay(Step step) {
    return Thread.holdsLock(this) && underWay.contains(step);
  }

  Fault cycle(Step first, Location name) {
    String path =
        underWay.stream()
            .dropWhile(step -> step != first)
            .map(
                step ->
                    step.changes.keySet().iterator().next() + " (" + step.statement.place() + ")")
            .collect(Collectors.joining(" -> "));
    return Fault.resolution(RECURSIVE_VIEW, Origin.NONE, name, path + " -> " + name);
  }
}
