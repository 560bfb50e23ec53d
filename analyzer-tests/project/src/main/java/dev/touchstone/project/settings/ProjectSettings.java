package dev.touchstone.project.settings;

import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.report.Severity;
import dev.touchstone.version.SparkVersion;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a project file says, what the options say, or both.
 *
 * @param file the project file, if there is one. All other paths lead from the working folder.
 * @param platforms none for all
 * @param namespace that of its tables in OpenLineage's formats
 * @param exclude patterns as in {@code .gitignore}, from the project file's folder
 * @param functions signatures, or just names
 * @param externalTables names of tables that are made elsewhere, in which {@code *} is any text
 * @param severities by condition, with or without its subcondition
 */
public record ProjectSettings(
    @Nullable Path file,
    @Nullable SparkVersion spark,
    Set<PlatformName> platforms,
    @Nullable String namespace,
    List<Path> paths,
    List<String> exclude,
    List<Path> catalogs,
    List<String> functions,
    List<String> externalTables,
    MarkerValues markers,
    Map<String, Severity> severities,
    List<Layer> layers) {
  public static final ProjectSettings NONE =
      ofOptions(null, Set.of(), List.of(), List.of(), MarkerValues.NONE, List.of());

  public static ProjectSettings ofOptions(
      @Nullable SparkVersion spark,
      Set<PlatformName> platforms,
      List<Path> catalogs,
      List<String> functions,
      MarkerValues markers,
      List<Layer> layers) {
    return new ProjectSettings(
        null, spark, platforms, null, List.of(), List.of(), catalogs, functions, List.of(), markers,
        Map.of(), layers);
  }

  /** Catalogs and functions add up. For all else the options win. */
  public ProjectSettings overriddenBy(ProjectSettings options) {
    Map<String, String> named = new HashMap<>(markers.named());
    named.putAll(options.markers.named());
    return new ProjectSettings(
        file,
        options.spark == null ? spark : options.spark,
        options.platforms.isEmpty() ? platforms : options.platforms,
        namespace,
        paths,
        exclude,
        both(catalogs, options.catalogs),
        both(functions, options.functions),
        externalTables,
        new MarkerValues(named, options.markers.positional()),
        severities,
        both(layers, options.layers));
  }

  /** The project file's folder, or else the working folder. */
  public Path root() {
    return file == null || file.getParent() == null ? Path.of("") : file.getParent();
  }

  public Charset encodingOf(Path source) {
    return layersOf(source).stream()
        .map(Layer::encoding)
        .filter(Objects::nonNull)
        .reduce(StandardCharsets.UTF_8, (earlier, later) -> later);
  }

  List<Layer> layersOf(Path source) {
    Path whole = source.toAbsolutePath().normalize();
    return layers.stream()
        .filter(layer -> layer.folder() == null || whole.startsWith(layer.folder()))
        .toList();
  }

  /** Whether the project lists a function without its signature. */
  public boolean listsFunction(String name) {
    return functions.stream()
        .anyMatch(listed -> listed.substring(listed.lastIndexOf('.') + 1).equalsIgnoreCase(name));
  }

  public Severity severityOf(String condition) {
    return severities.getOrDefault(
        condition, severities.getOrDefault(condition.replaceFirst("\\..*", ""), Severity.ERROR));
  }

  private static <T> List<T> both(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
