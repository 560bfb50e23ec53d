package dev.touchstone.project.settings;

import dev.touchstone.analyzer.Session;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.platform.PlatformName;
import dev.touchstone.report.Severity;
import dev.touchstone.script.Source;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.version.SparkVersion;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Finds and reads {@code touchstone.toml}. */
public final class ProjectFile {
  public static final String NAME = "touchstone.toml";

  /** The version of the file's own format. */
  public static final long VERSION = 1;

  private static final List<String> BY_FOLDER =
      List.of("encoding", "database", "variables", "conf");
  private static final List<String> AT_THE_TOP =
      List.of(
          "version",
          "spark",
          "platform",
          "openlineage-namespace",
          "paths",
          "exclude",
          "catalogs",
          "functions",
          "external-tables",
          "parameters",
          "severities",
          "folders");

  private final Path file;
  private final TomlSection top;

  private ProjectFile(Path file, TomlTable table) {
    this.file = file;
    this.top = new TomlSection(file, table);
  }

  /** The settings of the nearest project file at or above a path, up to its repository's root. */
  public static ProjectSettings above(Path path) throws IOException {
    Path file = nearest(path);
    return file == null
        ? ProjectSettings.NONE
        : parse(file, Source.ofFile(file, StandardCharsets.UTF_8).text());
  }

  /** That project file, named from the working folder unless the path is absolute. */
  public static @Nullable Path nearest(Path path) {
    for (Path folder = path.toAbsolutePath().normalize();
        folder != null;
        folder = folder.getParent()) {
      Path file = folder.resolve(NAME);
      if (Files.isRegularFile(file)) {
        return path.isAbsolute() ? file : Path.of("").toAbsolutePath().relativize(file);
      }
      if (Files.exists(folder.resolve(".git"))) {
        break;
      }
    }
    return null;
  }

  public static ProjectSettings parse(Path file, String text) throws UnreadableInputException {
    TomlParseResult result = Toml.parse(text);
    if (result.hasErrors()) {
      TomlParseError error = result.errors().get(0);
      throw new UnreadableInputException(
          file + ":" + error.position().line(), "this is not valid TOML: " + error.getMessage());
    }
    return new ProjectFile(file, result).settings();
  }

  private ProjectSettings settings() throws UnreadableInputException {
    requireVersion();
    top.requireKeysAmong(Stream.concat(AT_THE_TOP.stream(), BY_FOLDER.stream()).toList());
    SparkVersion spark = spark();
    Session session = Session.empty(Objects.requireNonNullElse(spark, SparkVersion.LATEST));

    for (String function : top.strings("functions")) {
      if (!function.matches("[\\w.]+")) {
        Sessions.declare(session, top.place(List.of("functions")) + ": " + function, function);
      }
    }
    List<Path> paths =
        top.value("paths") == null ? List.of(file.resolveSibling("")) : paths("paths");
    return new ProjectSettings(
        file,
        spark,
        platforms(),
        top.string("openlineage-namespace"),
        paths,
        top.strings("exclude"),
        paths("catalogs"),
        top.strings("functions"),
        top.strings("external-tables"),
        new MarkerValues(top.section("parameters").texts(), List.of()),
        severities(),
        layers(session));
  }

  private void requireVersion() throws UnreadableInputException {
    Object version = top.value("version");
    if (version instanceof Long number && number > VERSION) {
      throw top.wrong(
          "version",
          "this file has format "
              + number
              + ", which needs a newer Touchstone. For Spark's version, write spark = \"4.0\".");
    }
    if (version != null && !version.equals(VERSION)) {
      throw top.wrong(
          "version",
          "'version' is that of this file's format, which is "
              + VERSION
              + ". For Spark's version, write spark = \""
              + version
              + "\".");
    }
  }

  private @Nullable SparkVersion spark() throws UnreadableInputException {
    Object number = top.value("spark");
    try {
      return number == null ? null : SparkVersion.of(number.toString());
    } catch (IllegalArgumentException e) {
      throw top.wrong("spark", String.valueOf(e.getMessage()));
    }
  }

  private Set<PlatformName> platforms() throws UnreadableInputException {
    Set<PlatformName> platforms = EnumSet.noneOf(PlatformName.class);
    for (String name :
        top.value("platform") instanceof String one ? List.of(one) : top.strings("platform")) {
      platforms.add(
          PlatformName.named(name)
              .orElseThrow(
                  () ->
                      top.wrong(
                          "platform",
                          "a platform is one of " + Arrays.toString(PlatformName.values()))));
    }
    return platforms;
  }

  private List<Path> paths(String key) throws UnreadableInputException {
    List<Path> paths = new ArrayList<>();
    for (String name : top.strings(key)) {
      paths.add(existing(name, top, key));
    }
    return paths;
  }

  private Path existing(String name, TomlSection section, String key)
      throws UnreadableInputException {
    try {
      Path path = file.resolveSibling(name).normalize();
      if (Files.exists(path)) {
        return path;
      }
    } catch (InvalidPathException e) {
      throw section.wrong(key, "'" + name + "' is no path: " + e.getReason());
    }
    throw section.wrong(key, "there is no file or folder '" + name + "'");
  }

  private Map<String, Severity> severities() throws UnreadableInputException {
    Map<String, Severity> severities = new HashMap<>();
    for (TomlSection.Entry entry : top.section("severities").entries()) {
      if (!List.of("error", "warning", "ignore").contains(entry.value())) {
        throw new UnreadableInputException(entry.place(), "a severity is error, warning or ignore");
      }
      if (!entry.key().matches("[A-Z0-9_.]+")) {
        throw new UnreadableInputException(
            entry.place(), "write a condition as the report does, such as UNRESOLVED_COLUMN");
      }
      severities.put(entry.key(), Severity.valueOf(entry.value().toUpperCase(Locale.ROOT)));
    }
    return severities;
  }

  /** The file's own, then those of folders, each after the folders around it. */
  private List<Layer> layers(Session session) throws UnreadableInputException {
    List<Layer> layers = new ArrayList<>(List.of(layer(null, top, session)));
    TomlSection folders = top.section("folders");
    for (String name : folders.table().keySet()) {
      TomlSection section = folders.section(name);
      section.requireKeysAmong(BY_FOLDER);
      // One that is gone is no fault: deleting a script must not stop the check of the others.
      if (name.indexOf(0) < 0) {
        layers.add(layer(file.resolveSibling(name).toAbsolutePath().normalize(), section, session));
      }
    }
    layers.sort(
        Comparator.comparingInt(
            layer -> layer.folder() == null ? -1 : layer.folder().getNameCount()));
    return layers;
  }

  private static Layer layer(@Nullable Path folder, TomlSection section, Session session)
      throws UnreadableInputException {
    for (String table : List.of("conf", "variables")) {
      for (TomlSection.Entry entry : section.section(table).entries()) {
        Sessions.set(session, entry.place(), entry.key(), entry.value());
      }
    }
    String database = section.string("database");
    if (database != null) {
      Sessions.use(session, section.place(List.of("database")), database);
    }
    return new Layer(
        folder,
        encoding(section),
        database,
        section.section("variables").texts(),
        section.section("conf").texts());
  }

  private static @Nullable Charset encoding(TomlSection section) throws UnreadableInputException {
    String name = section.string("encoding");
    try {
      return name == null ? null : Charset.forName(name);
    } catch (IllegalArgumentException unknown) {
      throw section.wrong("encoding", "there is no encoding named '" + name + "'");
    }
  }
}
