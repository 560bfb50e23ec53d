package dev.touchstone.project;

import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.plan.Plan;
import dev.touchstone.project.source.Piece;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One statement in its project. It is analyzed when something is first asked of it. It serves one
 * thread at a time, and holds plans, so a caller that goes through many should not keep it.
 */
public final class ProjectStatement {
  private final Definitions definitions;
  private final Providers providers;
  private final SourceStatement statement;
  private final Piece.Flow flow;
  private final Session context;
  private final Rendering rendering;
  private @Nullable Lookup lookup;
  private @Nullable Outcome outcome;
  private @Nullable List<Problem> problems;
  private List<Problem> brokenViews = List.of();

  ProjectStatement(
      Definitions definitions,
      Providers providers,
      SourceStatement statement,
      Piece.Flow flow,
      Session context) {
    this.flow = flow;
    this.definitions = definitions;
    this.providers = providers;
    this.statement = statement;
    this.context = context;
    this.rendering = new Rendering(statement.sql(), context.settings());
  }

  public SourceFile file() {
    return providers.outline().file;
  }

  /** Its text, and the place in the file of each offset into it. */
  public SourceStatement statement() {
    return statement;
  }

  /** The text that is analyzed, and the way back from an origin in it to the statement. */
  public Rendering rendering() {
    return rendering;
  }

  /**
   * A tolerant session as it stands just before the statement: with its file's settings and
   * database, and with every table of the project that it could read. Other text may be put to it.
   */
  public Session session() {
    return newLookup().session();
  }

  public Outcome outcome() {
    if (outcome == null) {
      lookup = newLookup();
      Step step = providers.step();
      if (step != null && !definitions.isUnderWay(step)) {
        lookup.inputs.putAll(definitions.of(step).inputs());
      }
      outcome = lookup.session().analyze(rendering.sql());
    }
    return outcome;
  }

  /** Its queries and writes, as far as they were resolved. They may hold unknown terms. */
  public List<Plan> plans() {
    return analyzed().plans;
  }

  /** Every independent mistake and everything unsupported, by place. */
  public List<Problem> problems() {
    if (problems == null) {
      Step step = providers.step();
      problems = step == null ? findProblems() : definitions.of(step).problems();
    }
    return brokenViews.isEmpty()
        ? problems
        : Stream.concat(problems.stream(), brokenViews.stream()).toList();
  }

  public Set<Unknown> unknowns() {
    Step step = providers.step();
    Set<Unknown> unknowns =
        new LinkedHashSet<>(step == null ? analyzed().unknowns : definitions.of(step).unknowns());
    rendering.holes().stream()
        .filter(name -> !name.startsWith(Holes.BLOCK))
        .forEach(name -> unknowns.add(new Unknown(Unknown.Kind.VARIABLE, name)));
    return unknowns;
  }

  public List<OpenRead> openReads() {
    Step step = providers.step();
    return step == null
        ? OpenRead.in(analyzed().plans, rendering.sql())
        : definitions.of(step).openReads();
  }

  /** Places faults in the analyzed text, later and without holding the analysis. */
  public Function<List<Fault>, List<Problem>> placer() {
    SourceStatement source = statement;
    Settings settings = context.settings();
    return faults -> Problem.of(source, new Rendering(source.sql(), settings), settings, faults);
  }

  /** The tables and views that it creates, alters or drops. */
  public Set<Location> changes() {
    Step step = providers.step();
    return step == null ? Set.of() : Collections.unmodifiableSet(step.changes.keySet());
  }

  /**
   * Each name that its analysis looked up, through views too, with the statement of the project
   * that served. Only a change under one of these names can change its outcome.
   */
  public Map<Location, Optional<SourceStatement>> lookedUp() {
    Step step = providers.step();
    Map<Location, Optional<SourceStatement>> found = new LinkedHashMap<>();
    (step == null ? analyzed().inputs : definitions.of(step).inputs())
        .forEach(
            (location, provider) ->
                found.put(location, Optional.ofNullable(provider).map(each -> each.statement)));
    return found;
  }

  /** Where it looked for the table that a fault says is not found. */
  public Location missing(Fault notFound) {
    return newLookup().missing(notFound);
  }

  Providers providers() {
    return providers;
  }

  Piece.Flow flow() {
    return flow;
  }

  @Nullable Step step() {
    return providers.step();
  }

  void breaks(List<Problem> views) {
    brokenViews = views;
  }

  /** For {@link Definitions}, which keeps the result. */
  Definitions.Result define(Step step) {
    Map<Location, @Nullable CatalogEntry> entries = new HashMap<>();
    step.changes.keySet().forEach(location -> entries.put(location, left(step, location)));
    if (step.isOpaque) {
      return new Definitions.Result(entries, Map.of(), List.of(), Set.of(), List.of(), false);
    }
    Lookup done = analyzed();
    boolean restsOnMistake =
        outcome() instanceof Outcome.Rejected
            || done.inputs.values().stream()
                .anyMatch(input -> input != null && definitions.of(input).restsOnMistake());
    return new Definitions.Result(
        entries,
        done.inputs,
        findProblems(),
        done.unknowns,
        OpenRead.in(done.plans, rendering.sql()),
        restsOnMistake);
  }

  private @Nullable CatalogEntry left(Step step, Location location) {
    CatalogEntry existing =
        step.ifExists == Step.IfExists.KEEP ? session().catalog().entry(location) : null;
    if (existing != null) {
      return existing;
    }
    if (step.isOpaque || analyzed().cycle != null) {
      return Table.open(location);
    }
    CatalogEntry entry = outcome().next().catalog().entry(location);
    if (step.drops(location)) {
      return outcome() instanceof Outcome.Rejected ? entry : null;
    }
    return entry == null && (step.creates(location) || outcome() instanceof Outcome.Rejected)
        ? Table.open(location)
        : entry;
  }

  private List<Problem> findProblems() {
    Lookup done = analyzed();
    List<Fault> faults =
        done.cycle != null
            ? List.of(done.cycle)
            : Problem.faultsOf(outcome()).stream().map(fault -> suggested(fault, done)).toList();
    return Problem.of(statement, rendering, context.settings(), faults).stream()
        .sorted(Comparator.comparing(Problem::start))
        .toList();
  }

  private Fault suggested(Fault fault, Lookup done) {
    return fault.is(TABLE_OR_VIEW_NOT_FOUND) && fault.suggestions().isEmpty()
        ? definitions.tableNames().suggestedFor(fault, done.missing(fault))
        : fault;
  }

  private Lookup analyzed() {
    outcome();
    return Objects.requireNonNull(lookup);
  }

  private Lookup newLookup() {
    return new Lookup(definitions, providers, statement, context);
  }
}
