package dev.touchstone.lsp;

import dev.touchstone.catalog.Location;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.check.Baseline;
import dev.touchstone.project.check.Check;
import dev.touchstone.project.check.Criteria;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Report;
import dev.touchstone.report.Summary;
import dev.touchstone.report.Unreadable;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * One project as the editor has it. After an edit it analyzes that file again, and then each file
 * that looked up a table whose definition has come out differently.
 */
public final class Workspace {
  /** Is told each time that a file has been analyzed. */
  @FunctionalInterface
  public interface Listener {
    void onAnalyzed(Workspace workspace, Path file) throws IOException;
  }

  private final Listener listener;
  private final Map<Path, Facts> facts = new HashMap<>();
  private final Map<Path, List<Problem>> problems = new HashMap<>();
  private Project project;

  /** Analyzes every file. The project's paths must be absolute. */
  public Workspace(Project project, Listener listener) throws IOException {
    this.project = project;
    this.listener = listener;
    analyze(allFiles());
  }

  Project project() {
    return project;
  }

  Set<Path> allFiles() {
    return project.files().stream()
        .map(SourceFile::path)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  List<Problem> problemsOf(Path file) {
    return problems.getOrDefault(file, List.of());
  }

  /** The files that make or read a table or view of one of the names. */
  Set<Path> filesAbout(Predicate<Location> names) {
    return facts.entrySet().stream()
        .filter(entry -> entry.getValue().concern(names))
        .map(Map.Entry::getKey)
        .collect(Collectors.toCollection(HashSet::new));
  }

  public void change(Path file, String text) throws IOException {
    project = project.with(file, text);
    Set<Path> done = new HashSet<>();
    Set<Path> pending = Set.of(file);
    while (!pending.isEmpty()) {
      done.addAll(pending);
      pending = analyze(pending);
      // Each was analyzed in the new project, so once is enough.
      pending.removeAll(done);
    }
  }

  /** Gives the files that may be affected by what has come out differently. */
  private Set<Path> analyze(Set<Path> files) throws IOException {
    Map<Path, Map<SourceStatement.Position, Facts>> found = new ConcurrentHashMap<>();
    Function<ProjectStatement, List<Problem>> noting =
        statement -> {
          found
              .computeIfAbsent(statement.file().path(), file -> new ConcurrentSkipListMap<>())
              .put(statement.statement().positionOf(0), Facts.of(statement));
          return statement.problems();
        };
    Baseline baseline = Baseline.read(project.settings().root().resolve(Baseline.NAME));
    problems.keySet().removeAll(files);
    new Check(project, files::contains, new Criteria(noting, baseline::takes, List.of(), false))
        .reportTo(new Keeper());
    Set<Location> changed = new HashSet<>();
    boolean changesFunctions = false;
    for (Path file : files) {
      Facts now = Facts.of(found.getOrDefault(file, Map.of()).values());
      Facts old = Objects.requireNonNullElse(facts.put(file, now), Facts.NONE);
      now.differences(old).forEach(changed::add);
      changesFunctions |= !old.functions().equals(now.functions());
      listener.onAnalyzed(this, file);
    }
    if (changesFunctions) {
      return allFiles();
    }
    return changed.isEmpty() ? new HashSet<>() : filesAbout(changed::contains);
  }

  Lines linesOf(Path file) throws IOException {
    for (SourceFile source : project.files()) {
      if (source.path().equals(file)) {
        return Lines.of(source.text().text());
      }
    }
    return Lines.of("");
  }

  private final class Keeper implements Report {
    @Override
    public void add(Problem problem) {
      problems.computeIfAbsent(Path.of(problem.source()), file -> new ArrayList<>()).add(problem);
    }

    /** The editor has its own way to say that a file cannot be read. */
    @Override
    public void add(Unreadable file) {}

    @Override
    public void finish(Summary summary) {}
  }
}
