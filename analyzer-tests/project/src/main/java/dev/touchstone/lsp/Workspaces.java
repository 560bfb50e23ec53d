package dev.touchstone.lsp;

import dev.touchstone.project.Project;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.report.Problem;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;

/** The projects that the editor has open, and the texts that it has not saved. */
final class Workspaces {
  private final LanguageClient client;
  private final List<Path> roots;

  /** By the project file; else by the editor's folder; else, for a stray file, by that file. */
  private final Map<Path, Workspace> open = new HashMap<>();

  private final Map<Path, String> texts = new HashMap<>();

  /** Each file's URI as the editor spells it, where it has. */
  private final Map<Path, String> uris = new HashMap<>();

  private final Set<Path> withProblems = new HashSet<>();

  Workspaces(LanguageClient client, List<String> rootUris) {
    this.client = client;
    this.roots = rootUris.stream().map(this::pathOf).toList();
  }

  /** A text that is no file's gets a name that no file has. */
  Path pathOf(String uri) {
    Path path =
        uri.startsWith("file:")
            ? ProjectFiles.identity(Path.of(URI.create(uri)))
            : Path.of(
                "/",
                "untitled-"
                    + UUID.nameUUIDFromBytes(uri.getBytes(StandardCharsets.UTF_8))
                    + ".sql");
    uris.put(path, uri);
    return path;
  }

  String uriOf(Path file) {
    return uris.getOrDefault(file, file.toUri().toString());
  }

  /** A folder with a project file is checked at once. Any other waits until SQL is opened in it. */
  void start() throws IOException {
    for (Path root : roots) {
      if (ProjectFile.nearest(root) != null) {
        of(root);
      }
    }
  }

  Workspace of(Path file) throws IOException {
    Path home = homeOf(file);
    Workspace workspace = open.get(home);
    if (workspace == null) {
      ProjectSettings settings = ProjectFile.above(file);
      Project project = Project.open(settings, Files.isDirectory(home) ? List.of(home) : List.of());
      for (Map.Entry<Path, String> text : texts.entrySet()) {
        project =
            homeOf(text.getKey()).equals(home)
                ? project.with(text.getKey(), text.getValue())
                : project;
      }
      workspace = new Workspace(project, this::publish);
      open.put(home, workspace);
    }
    return workspace;
  }

  private Path homeOf(Path file) {
    Path projectFile = ProjectFile.nearest(file);
    return projectFile != null
        ? projectFile
        : roots.stream().filter(file::startsWith).findFirst().orElse(file);
  }

  void change(Path file, String text) throws IOException {
    texts.put(file, text);
    if (open.containsKey(homeOf(file))) {
      of(file).change(file, text);
    } else {
      of(file);
    }
  }

  /** What was not saved is gone, so the disk counts again. */
  void close(Path file) throws IOException {
    texts.remove(file);
    Workspace workspace = open.get(homeOf(file));
    if (workspace != null && Files.isRegularFile(file) && !homeOf(file).equals(file)) {
      workspace.change(
          file, Source.ofFile(file, workspace.project().settings().encodingOf(file)).text());
    } else {
      reload();
    }
  }

  /** Whether a change on disk can matter: the editor's own text counts in place of an open file. */
  boolean isOnDisk(Path file) {
    return !texts.containsKey(file);
  }

  /** Reads everything again. */
  void reload() throws IOException {
    open.clear();
    start();
    for (Path file : texts.keySet()) {
      of(file);
    }
    Set<Path> gone = new HashSet<>(withProblems);
    open.values().forEach(workspace -> gone.removeAll(workspace.allFiles()));
    gone.forEach(file -> publish(file, List.of()));
  }

  private void publish(Workspace workspace, Path file) throws IOException {
    List<Problem> problems = workspace.problemsOf(file);
    Lines lines = problems.isEmpty() ? Lines.of("") : workspace.linesOf(file);
    publish(file, problems.stream().map(problem -> Diagnostics.of(problem, lines)).toList());
  }

  private void publish(Path file, List<Diagnostic> diagnostics) {
    boolean had = diagnostics.isEmpty() ? withProblems.remove(file) : !withProblems.add(file);
    if (had || !diagnostics.isEmpty() || texts.containsKey(file)) {
      client.publishDiagnostics(new PublishDiagnosticsParams(uriOf(file), diagnostics));
    }
  }
}
