package dev.touchstone.cli.project;

import dev.touchstone.cli.common.EncodingOption;
import dev.touchstone.cli.common.SessionOptions;
import dev.touchstone.cli.common.Terminal;
import dev.touchstone.impact.Revision;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.project.Project;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.project.settings.ProjectSettings;
import dev.touchstone.project.source.ProjectFiles;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The project that a command works on, and which of its files the user has named. */
final class ProjectOptions {
  private static final Path STANDARD_INPUT = Path.of("-");
  private static final Path INPUT_NAME = Path.of("<stdin>");
  private static final Path WORKING_FOLDER = Path.of("");

  @Parameters(
      paramLabel = "PATH",
      description =
          "Files or folders, or - for standard input. With none, the project around the working folder.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private final SessionOptions options = new SessionOptions();

  @Option(
      names = "--param",
      paramLabel = "NAME=SQL",
      description = "A value for the marker :NAME, such as day=\"DATE'2024-01-31'\".")
  private Map<String, String> parameters = new LinkedHashMap<>();

  @Option(
      names = "--arg",
      paramLabel = "SQL",
      description = "A value for the next ? of each statement.")
  private List<String> positional = new ArrayList<>();

  @Mixin private final EncodingOption encoding = new EncodingOption();

  /** The texts that are not on disk, by the names under which they are reported. */
  private final Map<Path, String> texts = new LinkedHashMap<>();

  void addText(String name, String text) {
    texts.put(Path.of(name), text);
  }

  /** For a command that reads standard input unless it is given something else. */
  void readInputIfIdle() {
    if (isIdle() && ProjectFile.nearest(WORKING_FOLDER) == null) {
      paths = List.of(STANDARD_INPUT);
    }
  }

  /** The project file's settings, with the options over them. */
  ProjectSettings settings() throws IOException {
    List<Path> named = named();
    ProjectSettings found = ProjectFile.above(first());
    for (Path path : named) {
      Path file = ProjectFile.nearest(path);
      if (file != null && (found.file() == null || !Files.isSameFile(file, found.file()))) {
        throw new IOException(
            path + " belongs to another project than " + first() + ". Take them one at a time.");
      }
    }
    return found.overriddenBy(given());
  }

  Project open(ProjectSettings settings, Terminal terminal) throws IOException {
    if (paths.contains(STANDARD_INPUT) && !texts.containsKey(INPUT_NAME)) {
      texts.put(
          INPUT_NAME,
          Source.ofStream(INPUT_NAME.toString(), terminal.in(), settings.encodingOf(INPUT_NAME))
              .text());
    }
    Project project = Project.open(settings, beyond(settings));
    for (Map.Entry<Path, String> text : texts.entrySet()) {
      project = project.with(text.getKey(), text.getValue());
    }
    Predicate<Path> chosen = chosen(settings);
    if (project.files().stream().map(SourceFile::path).noneMatch(chosen)
        && project.unreadable().isEmpty()) {
      throw new IOException(
          "There is no SQL and no JSON schema in "
              + (paths.isEmpty() ? "this folder" : Lists.immutable.ofAll(paths).makeString())
              + ". Hidden files, and those that git ignores, are read only if you name them.");
    }
    return project;
  }

  /** Everything on disk that the project is read from. */
  List<Path> places(ProjectSettings settings) {
    return Stream.of(
            settings.file() == null ? List.<Path>of() : List.of(settings.root()),
            beyond(settings),
            settings.paths(),
            settings.catalogs(),
            List.of(first()))
        .flatMap(List::stream)
        .toList();
  }

  /** The same project as it was, under its project file of that time. */
  Project openAt(Revision revision, ProjectSettings now) throws IOException {
    ProjectSettings given = given();
    ProjectSettings then =
        ProjectFile.above(revision.placeOf(first()))
            .overriddenBy(
                ProjectSettings.ofOptions(
                    given.spark(),
                    given.platforms(),
                    existing(given.catalogs(), revision),
                    given.functions(),
                    given.markers(),
                    given.layers()));
    return Project.open(
        then,
        existing(then.file() == null && now.file() != null ? now.paths() : beyond(now), revision));
  }

  /** The rest of the project only serves the files that are named. */
  Predicate<Path> chosen(ProjectSettings settings) {
    if (isIdle() || settings.file() == null) {
      return file -> true;
    }
    List<Path> named = named();
    Set<Path> places = named.stream().map(ProjectFiles::identity).collect(Collectors.toSet());
    return file ->
        texts.containsKey(file)
            || named.stream().anyMatch(file::startsWith)
            || Stream.iterate(ProjectFiles.identity(file), Objects::nonNull, Path::getParent)
                .anyMatch(places::contains);
  }

  private static List<Path> existing(List<Path> paths, Revision revision) {
    return paths.stream().map(revision::placeOf).filter(Files::exists).toList();
  }

  private ProjectSettings given() throws IOException {
    return options.settings(encoding.given(), new MarkerValues(parameters, positional));
  }

  /** The paths to read beside the project file's own. */
  private List<Path> beyond(ProjectSettings settings) {
    return isIdle() && settings.file() == null ? List.of(WORKING_FOLDER) : named();
  }

  private boolean isIdle() {
    return paths.isEmpty() && texts.isEmpty();
  }

  private Path first() {
    return named().isEmpty() ? WORKING_FOLDER : named().get(0);
  }

  private List<Path> named() {
    return paths.stream().filter(path -> !path.equals(STANDARD_INPUT)).toList();
  }
}
