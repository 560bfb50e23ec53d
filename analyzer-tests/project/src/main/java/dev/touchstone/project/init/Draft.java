package dev.touchstone.project.init;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.project.Spellings;
import dev.touchstone.project.TableNames;
import dev.touchstone.project.settings.ProjectFile;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.version.SparkVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;

/**
 * A first project file, for a person to review. It lists what is never defined, and hides no
 * mistake.
 */
public final class Draft {
  private static final String HIVEQL = "hiveql";
  private static final String OF_HIVEQL =
      "Some statements are Hive's own, and Spark refuses them. To see which, name the platform hive.";

  private final Path file;
  private final Placements placements = new Placements();
  private @Nullable String platform;
  private List<String> tables = List.of();
  private List<String> functions = List.of();
  private List<String> likelyTypos = List.of();
  private Set<Unknown> unknowns = Set.of();

  /** Surveys the folder of a project file that is yet to be written. */
  public Draft(Path file) throws IOException {
    this.file = file;
    Survey survey = survey();
    if (survey.project.files().isEmpty() && survey.project.unreadable().isEmpty()) {
      throw new UnreadableInputException(
          file.toAbsolutePath().resolveSibling("").toString(), "there is no SQL in this folder");
    }
    placements.readUsage(survey);
    Survey first = survey;
    survey = placements.variables.isEmpty() ? survey : survey();
    placements.inferDatabases(survey);
    survey = placements.databases.isEmpty() ? survey : survey();
    placements.noteMisfits(first, survey);
    survey = placements.misfits.isEmpty() ? survey : survey();
    platform = PlatformSigns.of(survey.platforms, placements.hasNotebooks);
    boolean hasHive = "hive".equals(platform);
    // Signs can mislead, as where one of two platforms leaves none.
    Survey named = platform == null ? survey : survey();
    platform = named.problems > survey.problems ? null : platform;
    list(hasHive && named.syntaxErrors > 0 ? asHiveQl(survey, named) : survey);
  }

  /** Files with syntax that only Hive reads are Hive's. */
  private Survey asHiveQl(Survey survey, Survey asSparks) throws IOException {
    String otherwise = platform;
    platform = HIVEQL;
    Survey asHives = survey();
    boolean fits =
        asHives.syntaxErrors < asSparks.syntaxErrors && asHives.problems <= survey.problems;
    platform = fits ? HIVEQL : otherwise;
    return fits ? asHives : survey;
  }

  private Survey survey() throws IOException {
    return new Survey(ProjectFile.parse(file, text()));
  }

  /** A name that only one file uses, and that is a slip away from a known one, stays an error. */
  private void list(Survey survey) {
    Set<Location> defined = Set.copyOf(survey.project.tables());
    ImmutableList<String> builtIn = FunctionTable.of(Dialect.LATEST).names();
    Set<String> typos = new TreeSet<>();
    tables = new ArrayList<>();
    functions = new ArrayList<>();
    survey.missingTables.forEach(
        (table, users) -> {
          if (!defined.contains(table)
              && !defined.contains(new Location(Catalog.TEMPORARY, table.name()))) {
            boolean isTypo = survey.project.tableNames().isLikelyTypo(table) && users.size() == 1;
            (isTypo ? typos : tables).add(TableNames.written(table));
          }
        });
    survey.missingFunctions.forEach(
        (name, users) -> {
          boolean isTypo =
              users.size() == 1 && builtIn.anySatisfy(known -> Spellings.isSlip(name, known));
          (isTypo || !name.matches("\\w+") ? typos : functions).add(name);
        });
    likelyTypos = List.copyOf(typos);
    unknowns = survey.unknowns;
  }

  /** What was found, in a few lines. */
  public List<String> findings() {
    List<String> lines = new ArrayList<>();
    lines.add("Platform: " + Objects.requireNonNullElse(platform, "any"));
    if (HIVEQL.equals(platform)) {
      lines.add("  " + OF_HIVEQL);
    }
    lines.add("Variables without a value: " + namesOf(Unknown.Kind.VARIABLE).size());
    lines.add("Tables that are never defined: " + tables.size());
    lines.add("Functions that are never defined: " + functions.size());
    if (!likelyTypos.isEmpty()) {
      lines.add("Not listed, since they look misspelt: " + String.join(", ", likelyTypos));
    }
    placements.misfits.forEach(
        path -> lines.add("Does not fit the tables that its comments name: " + path));
    return lines;
  }

  public String text() {
    StringBuilder text =
        new StringBuilder(
            "# The settings of touchstone check. Review the lists below.\nversion = "
                + ProjectFile.VERSION
                + "\n");
    text.append("# spark = \"" + SparkVersion.LATEST + "\"\n");
    text.append(HIVEQL.equals(platform) ? "# " + OF_HIVEQL + "\n" : "");
    text.append(
        platform == null ? "# platform = \"spark\"\n" : "platform = " + quoted(platform) + "\n");
    text.append(
        "\n# Read, and never defined here. Remove a name that is a mistake. To have its columns\n# checked, put a table's DDL under catalogs = [\"schemas\"].\n");
    text.append("external-tables = ").append(list(tables));
    text.append(
        "\n# Called, and never defined here. To have its calls checked, write a signature, such as\n# \"mask_email(STRING) RETURNS STRING\".\n");
    text.append("functions = ").append(list(functions));
    text.append(
        "\n# One without a value is unknown, and all around it is still checked.\n[variables]\n");
    namesOf(Unknown.Kind.VARIABLE).forEach(name -> text.append("# " + key(name) + " = \"\"\n"));
    List<String> parameters =
        namesOf(Unknown.Kind.PARAMETER).stream().filter(name -> name.startsWith(":")).toList();
    text.append(parameters.isEmpty() ? "" : "\n[parameters]\n");
    parameters.forEach(name -> text.append("# " + key(name.substring(1)) + " = \"\"\n"));
    return text.append(folders()).toString();
  }

  private String folders() {
    Set<Path> placed = new TreeSet<>(placements.databases.keySet());
    placed.addAll(placements.variables.keySet());
    StringBuilder text =
        new StringBuilder(
            placed.isEmpty()
                ? ""
                : "\n# From the comments that show how a file is run, and from how other files name its tables.");
    for (Path path : placed) {
      String name =
          file.toAbsolutePath()
              .normalize()
              .resolveSibling("")
              .relativize(path.toAbsolutePath().normalize())
              .toString();
      text.append("\n[folders." + quoted(name.replace(File.separatorChar, '/')) + "]\n");
      Optional.ofNullable(placements.databases.get(path))
          .ifPresent(database -> text.append("database = " + quoted(database) + "\n"));
      boolean misfits = placements.misfits.contains(path);
      text.append(
          misfits
              ? "# With these, check finds columns missing. Either the file or its comment is out of date.\n"
              : "");
      placements
          .variables
          .getOrDefault(path, Map.of())
          .forEach(
              (variable, value) ->
                  text.append(
                      (misfits ? "# " : "")
                          + "variables."
                          + key(variable)
                          + " = "
                          + quoted(value)
                          + "\n"));
    }
    return text.toString();
  }

  private List<String> namesOf(Unknown.Kind kind) {
    return unknowns.stream()
        .filter(each -> each.kind() == kind)
        .map(Unknown::name)
        .filter(name -> name.matches(":?[\\w.-]+"))
        .sorted()
        .toList();
  }

  private static String list(List<String> names) {
    return names.isEmpty()
        ? "[]\n"
        : names.stream()
            .sorted()
            .map(name -> "  " + quoted(name) + ",\n")
            .collect(Collectors.joining("", "[\n", "]\n"));
  }

  private static String key(String name) {
    return name.matches("[\\w-]+") ? name : quoted(name);
  }

  private static String quoted(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
