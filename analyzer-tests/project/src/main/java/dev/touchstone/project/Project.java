package dev.touchstone.project;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Summary;
import dev.touchstone.report.Unreadable;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.statement.Subject;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Files of SQL, analyzed as a whole and in parallel. Each file is a script with its own settings
 * and current database; the tables, views and function signatures that it defines serve the others.
 */
public final class Project {
  /** A file's statements, or why it could not be read. */
  private record Reading(
      ProjectFiles.Found file, List<SourceStatement> statements, @Nullable IOException failure) {
    /** JSON that holds no schema is no part of a project. */
    boolean isScript() {
      return failure == null && !(file.isJson() && statements.isEmpty());
    }

    Stream<Unreadable> unreadable() {
      return Stream.ofNullable(failure).map(cause -> new Unreadable(file.path().toString(), cause));
    }
  }

  private final List<Unreadable> unreadable;
  private final Session start;
  private final List<Script> scripts;
  private final Histories histories;

  private Project(
      List<Unreadable> folders,
      List<Reading> readings,
      Session session,
      MarkerValues markers,
      Executor threads) {
    List<Reading> texts = readings.stream().filter(Reading::isScript).toList();
    Session declared = withFunctions(session.lenient(), texts);
    this.unreadable =
        Stream.concat(folders.stream(), readings.stream().flatMap(Reading::unreadable)).toList();
    this.start = declared;
    this.scripts =
        inParallel(
            texts,
            text -> new Script(text.file().path(), text.statements(), declared, markers),
            threads);
    this.histories = new Histories(scripts);
  }

  /** Checks the files, and the SQL files and JSON schemas in the folders. */
  public static Project check(
      List<Path> paths, Session start, Charset encoding, MarkerValues markers) throws IOException {
    Project project = analyze(paths, start, encoding, markers, false);
    BrokenViews.report(project.start, project.histories);
    return project;
  }

  /** With {@code looksAhead}, a definition further down its own file serves a statement too. */
  static Project analyze(
      List<Path> paths, Session start, Charset encoding, MarkerValues markers, boolean looksAhead)
      throws IOException {
    ExecutorService threads =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(), LargeStack::newThread);
    try {
      ProjectFiles files = ProjectFiles.under(paths);
      List<Reading> readings = inParallel(files.found(), file -> read(file, encoding), threads);
      Project project = new Project(files.unreadable(), readings, start, markers, threads);
      project.analyzeSteps(looksAhead, threads);
      return project;
    } finally {
      threads.shutdown();
    }
  }

  /** Every independent mistake and everything unsupported, by file and by place. */
  public List<Problem> problems() {
    return steps().flatMap(step -> step.problems.stream()).toList();
  }

  /** The files and folders that could not be read. The others were checked. */
  public List<Unreadable> unreadable() {
    return unreadable;
  }

  public int files() {
    return scripts.size();
  }

  public Summary summary() {
    long declined = steps().filter(step -> step.isDeclined).count();
    long errors = problems().stream().filter(problem -> !problem.fault().isUnsupported()).count();
    return new Summary(files(), steps().count() - declined, declined, errors, unreadable.size());
  }

  /**
   * The session with which each file starts: it has the project's functions, and no table of it.
   */
  Session start() {
    return start;
  }

  Histories histories() {
    return histories;
  }

  List<Script> scripts() {
    return scripts;
  }

  private Stream<Step> steps() {
    return scripts.stream().flatMap(script -> script.steps().stream());
  }

  private static Reading read(ProjectFiles.Found file, Charset encoding) {
    try {
      return new Reading(
          file,
          file.isJson()
              ? JsonSchemas.read(file, encoding)
              : Source.ofFile(file.path(), encoding).statements(),
          null);
    } catch (IOException e) {
      return new Reading(file, List.of(), e);
    }
  }

  /** Signatures depend on nothing, so they are all declared first. */
  private static Session withFunctions(Session start, List<Reading> texts) {
    Session session = start;
    for (Reading text : texts) {
      for (SourceStatement statement : text.statements()) {
        String sql = new Rendering(statement.sql(), session.settings()).sql();
        if (sql.toUpperCase(Locale.ROOT).contains("FUNCTION")
            && Subjects.of(new Cursor(sql, session.settings())).kind() == Subject.Kind.FUNCTION
            && session.analyze(sql) instanceof Outcome.Accepted accepted) {
          session = accepted.next();
        }
      }
    }
    return session;
  }

  /** Analyzes each statement as soon as those that it sees are done. */
  private void analyzeSteps(boolean looksAhead, Executor threads) {
    Map<Step, CompletableFuture<Void>> running = new HashMap<>();
    for (Step step :
        LargeStack.call(() -> new Dependencies(histories, looksAhead).order(scripts))) {
      CompletableFuture<?>[] inputs =
          step.inputs.values().stream()
              .filter(Objects::nonNull)
              .map(running::get)
              .toArray(CompletableFuture<?>[]::new);
      running.put(
          step,
          CompletableFuture.allOf(inputs)
              .thenRunAsync(() -> StepAnalysis.run(step, histories), threads));
    }
    running.values().forEach(CompletableFuture::join);
  }

  private static <T, R> List<R> inParallel(List<T> items, Function<T, R> work, Executor threads) {
    List<CompletableFuture<R>> running =
        items.stream()
            .map(item -> CompletableFuture.supplyAsync(() -> work.apply(item), threads))
            .toList();
    return running.stream().map(CompletableFuture::join).toList();
  }
}
