package dev.touchstone.project;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.report.Problem;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.statement.Subject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Files of SQL, checked as a whole and in parallel. Each file is a script with its own settings and
 * current database; the tables, views and function signatures that it defines serve the others.
 */
public final class ProjectCheck {
  private record Reading(List<SourceStatement> statements, @Nullable IOException failure) {}

  private final ExecutorService threads =
      Executors.newFixedThreadPool(
          Runtime.getRuntime().availableProcessors(), LargeStack::newThread);
  private final List<IOException> unreadable = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private Session session;
  private int files;
  private int statements;

  private ProjectCheck(Session start) {
    this.session = start.lenient();
  }

  /** Checks the files, and the SQL files and JSON schemas in the folders. */
  public static ProjectCheck check(
      List<Path> paths, Session start, Charset encoding, MarkerValues parameters)
      throws IOException {
    ProjectCheck project = new ProjectCheck(start);
    project.analyze(ProjectFiles.under(paths), encoding, parameters, false);
    return project;
  }

  /**
   * The session with the tables, views and functions that the files define, in any order.
   *
   * @throws IOException if a file cannot be read, or a statement has a mistake
   */
  public static Session loadCatalog(List<Path> paths, Session start, Charset encoding)
      throws IOException {
    ProjectCheck project = new ProjectCheck(start);
    project.analyze(ProjectFiles.under(paths), encoding, MarkerValues.NONE, true);
    if (!project.unreadable.isEmpty()) {
      throw project.unreadable.get(0);
    }
    for (Problem problem : project.problems) {
      if (!problem.fault().isUnsupported()) {
        throw new UnreadableInputException(
            problem.source() + ":" + problem.start(),
            "[" + problem.fault().condition() + "] " + problem.message());
      }
    }
    return project.session;
  }

  /** Every independent mistake and everything unsupported, by file and by place. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** Why some files could not be read. The others were checked. */
  public List<IOException> unreadable() {
    return List.copyOf(unreadable);
  }

  public int files() {
    return files;
  }

  public int statements() {
    return statements;
  }

  private void analyze(
      List<ProjectFiles.Found> found,
      Charset encoding,
      MarkerValues parameters,
      boolean isCatalog) {
    try {
      List<List<SourceStatement>> texts = readAll(found, encoding);
      texts.forEach(text -> text.forEach(this::declareFunction));
      Session start = session;
      List<Script> scripts = inParallel(texts, text -> new Script(text, start, parameters));
      Histories histories = new Histories(scripts);
      analyzeSteps(
          scripts,
          LargeStack.call(() -> new Dependencies(histories, isCatalog).order(scripts)),
          histories);
      if (isCatalog) {
        histories
            .names()
            .forEach(location -> keep(location, histories.last(location).results.get(location)));
      }
    } finally {
      threads.shutdown();
    }
  }

  /** The rows that a catalog's statements insert are not loaded. */
  private void keep(Location location, @Nullable CatalogEntry entry) {
    session =
        session.withEntry(location, entry instanceof Table table ? table.withUnknownRows() : entry);
  }

  private List<List<SourceStatement>> readAll(List<ProjectFiles.Found> found, Charset encoding) {
    List<List<SourceStatement>> texts = new ArrayList<>();
    List<Reading> readings = inParallel(found, file -> read(file, encoding));
    for (int i = 0; i < readings.size(); i++) {
      Reading reading = readings.get(i);
      if (reading.failure() != null) {
        unreadable.add(reading.failure());
      } else if (!reading.statements().isEmpty() || !found.get(i).isJson()) {
        texts.add(reading.statements());
        statements += reading.statements().size();
      }
    }
    files = texts.size();
    return texts;
  }

  private static Reading read(ProjectFiles.Found file, Charset encoding) {
    try {
      return new Reading(
          file.isJson()
              ? JsonSchemas.read(file, encoding)
              : Source.ofFile(file.path(), encoding).statements(),
          null);
    } catch (IOException e) {
      return new Reading(List.of(), e);
    }
  }

  /** Signatures depend on nothing, so they are all declared first. */
  private void declareFunction(SourceStatement statement) {
    String sql = statement.sql();
    if (sql.toUpperCase(Locale.ROOT).contains("FUNCTION")
        && Subjects.of(new Cursor(sql, session.settings())).kind() == Subject.Kind.FUNCTION
        && session.analyze(sql) instanceof Outcome.Accepted accepted) {
      session = accepted.next();
    }
  }

  private void analyzeSteps(List<Script> scripts, List<Step> order, Histories histories) {
    Map<Step, CompletableFuture<List<Problem>>> running = new HashMap<>();
    for (Step step : order) {
      CompletableFuture<?>[] inputs =
          step.inputs.values().stream()
              .filter(Objects::nonNull)
              .map(running::get)
              .toArray(CompletableFuture<?>[]::new);
      running.put(
          step,
          CompletableFuture.allOf(inputs)
              .thenApplyAsync(unused -> StepAnalysis.run(step, histories), threads));
    }
    for (Script script : scripts) {
      for (Step step : script.steps()) {
        Objects.requireNonNull(running.get(step)).join().stream()
            .sorted(Comparator.comparing(Problem::start))
            .forEach(problems::add);
      }
    }
  }

  private <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
    List<CompletableFuture<R>> running =
        items.stream()
            .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
            .toList();
    return running.stream().map(CompletableFuture::join).toList();
  }
}
