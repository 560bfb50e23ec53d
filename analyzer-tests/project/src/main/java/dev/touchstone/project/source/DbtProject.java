package dev.touchstone.project.source;

import static dev.touchstone.project.source.JsonTrees.object;
import static dev.touchstone.project.source.JsonTrees.string;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.FaultException;
import dev.touchstone.parse.Parser;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** Reads a dbt project from the manifest that dbt has written, and its catalog if there is one. */
final class DbtProject {
  static final String MANIFEST = "target/manifest.json";

  private static final Pattern FOR_SPARK = Pattern.compile("|.*spark.*|databricks|glue|hive");
  private static final Set<String> SECTIONS = Set.of("metadata", "nodes", "sources");
  private static final Set<String> WITH_QUERY = Set.of("model", "snapshot", "analysis", "test");

  private static final List<String> SNAPSHOT_COLUMNS =
      List.of("dbt_scd_id", "dbt_updated_at", "dbt_valid_from", "dbt_valid_to", "dbt_is_deleted");

  private final Path root;
  private final Path manifestFile;
  private final Charset encoding;
  private final Map<String, Object> manifest;
  private final Map<String, Object> catalog;

  /** By what a template calls it, such as {@code ref orders} or {@code source shop orders}. */
  private final Map<String, String> relations = new HashMap<>();

  private DbtProject(Path manifestFile, Charset encoding) throws IOException {
    this.root = manifestFile.resolveSibling("..").normalize();
    this.manifestFile = manifestFile;
    this.encoding = encoding;
    this.manifest = sections(manifestFile);
    Path catalogFile = manifestFile.resolveSibling("catalog.json");
    this.catalog = Files.isRegularFile(catalogFile) ? sections(catalogFile) : Map.of();
  }

  static boolean isManifest(Path file) throws IOException {
    if (!file.endsWith("manifest.json") || !Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(1 << 13), StandardCharsets.ISO_8859_1)
              .contains("dbt_schema_version")
          || Files.exists(file.resolveSibling("../dbt_project.yml"));
    }
  }

  /** The manifest itself, which defines the tables that have no query, and then each model. */
  static List<SourceFile> read(Path manifestFile, Charset encoding) throws IOException {
    return new DbtProject(manifestFile, encoding).files();
  }

  /** Most of a manifest is macros, which are passed over. */
  private static Map<String, Object> sections(Path file) throws IOException {
    Map<String, Object> sections = new HashMap<>();
    try (JsonParser json = new JsonFactory().createParser(Files.newInputStream(file))) {
      json.nextToken();
      for (String name = json.nextFieldName(); name != null; name = json.nextFieldName()) {
        json.nextToken();
        if (SECTIONS.contains(name)) {
          sections.put(name, JsonTrees.read(json));
        } else {
          json.skipChildren();
        }
      }
    } catch (JsonProcessingException e) {
      throw JsonTrees.invalid(file.toString(), e);
    }
    return sections;
  }

  private List<SourceFile> files() throws IOException {
    String adapter = string(manifest.get("metadata"), "adapter_type");
    if (!FOR_SPARK.matcher(adapter).matches()) {
      throw new UnreadableInputException(
          manifestFile.toString(),
          "this dbt project is for "
              + adapter
              + ", not for Spark. Exclude its folder in touchstone.toml");
    }
    Map<Object, Object> nodes = new LinkedHashMap<>(object(manifest, "sources"));
    nodes.putAll(object(manifest, "nodes"));
    nodes.values().stream()
        .filter(node -> !relationOf(node).isEmpty())
        .forEach(node -> relations.put(callOf(node), relationOf(node)));
    List<Piece> tables = new ArrayList<>();
    Map<Path, List<DbtModel>> models = new LinkedHashMap<>();
    nodes.forEach(
        (id, node) -> {
          Path file = fileOf(node);
          if (file != null) {
            models.computeIfAbsent(file, unused -> new ArrayList<>()).add(modelOf(id, node));
          }
          if (!relationOf(node).isEmpty() && (file == null || isKeptSnapshot(id, node))) {
            tables.add(table(id.toString(), relationOf(node)));
          }
        });
    List<SourceFile> files =
        new ArrayList<>(
            List.of(
                SourceFile.of(
                    manifestFile,
                    Source.ofText(manifestFile.toString(), ""),
                    tables,
                    text -> tables)));
    for (Path file : FileOrder.sorted(List.copyOf(models.keySet()))) {
      files.add(read(file, models.getOrDefault(file, List.of())));
    }
    return files;
  }

  private SourceFile read(Path file, List<DbtModel> models) throws IOException {
    Source source =
        Files.isRegularFile(file)
            ? Source.ofFile(file, encoding)
            : Source.ofText(file.toString(), models.get(0).raw());
    SourceFile.Reader reader =
        text ->
            models.stream()
                .flatMap(model -> model.pieces(new FileText(file.toString(), text)).stream())
                .toList();
    return SourceFile.of(file, source, reader.read(source.text()), reader);
  }

  /** A snapshot that has been built keeps the columns that its query has since lost. */
  private boolean isKeptSnapshot(Object id, Object node) {
    return isSnapshot(node) && !object(object(catalog, "nodes"), id.toString()).isEmpty();
  }

  private static boolean isSnapshot(Object node) {
    return string(node, "resource_type").equals("snapshot");
  }

  private static String snapshotColumns(Map<?, ?> config) {
    Map<?, ?> renamed = object(config, "snapshot_meta_column_names");
    List<String> items = new ArrayList<>();
    for (String column : SNAPSHOT_COLUMNS) {
      String type =
          column.equals("dbt_scd_id") || column.equals("dbt_is_deleted") ? "STRING" : "TIMESTAMP";
      String name = string(renamed, column).isEmpty() ? column : string(renamed, column);
      if (!column.equals("dbt_is_deleted") || string(config, "hard_deletes").equals("new_record")) {
        items.add("CAST(NULL AS " + type + ") AS " + Identifiers.quote(name));
      }
    }
    return String.join(", ", items);
  }

  private DbtModel modelOf(Object id, Object node) {
    return new DbtModel(
        isKeptSnapshot(id, node) ? "" : relationOf(node),
        string(object(node, "config"), "materialized"),
        isSnapshot(node) ? snapshotColumns(object(node, "config")) : "",
        string(node, "raw_code", "raw_sql").replace("\r\n", "\n"),
        string(node, "compiled_code", "compiled_sql").replace("\r\n", "\n"),
        relations::get);
  }

  /** The file of a node with a query, if it is the project's own and not an installed package's. */
  private @Nullable Path fileOf(Object node) {
    String project = string(manifest.get("metadata"), "project_name");
    String path = string(node, "original_file_path").replace('\\', '/');
    if (!WITH_QUERY.contains(string(node, "resource_type"))
        || !path.matches("(?i)[^\\x00]*\\.sql")) {
      return null;
    }
    Path file = root.resolve(path).normalize();
    boolean isOwn =
        project.isEmpty() ? Files.exists(file) : project.equals(string(node, "package_name"));
    return isOwn && file.toAbsolutePath().normalize().startsWith(root.toAbsolutePath().normalize())
        ? file
        : null;
  }

  private static String callOf(Object node) {
    return string(node, "resource_type").equals("source")
        ? "source " + string(node, "source_name") + " " + string(node, "name")
        : "ref " + string(node, "name");
  }

  /** Empty for a node that leaves nothing in the database. */
  private static String relationOf(Object node) {
    if (!Set.of("model", "snapshot", "seed", "source").contains(string(node, "resource_type"))
        || string(object(node, "config"), "materialized").equals("ephemeral")) {
      return "";
    }
    String name = string(node, "relation_name");
    return name.isEmpty()
        ? Identifiers.quoted(
            Lists.immutable
                .of(
                    string(node, "database"),
                    string(node, "schema"),
                    string(node, "alias", "identifier", "name"))
                .reject(String::isEmpty))
        : name;
  }

  /** With the columns that the catalog lists, or else with any. */
  private Piece table(String id, String relation) {
    Map<?, ?> columns =
        object(
            object(object(catalog, id.startsWith("source.") ? "sources" : "nodes"), id), "columns");
    String list =
        columns.values().stream()
            .map(column -> Identifiers.quote(string(column, "name")) + " " + string(column, "type"))
            .collect(Collectors.joining(", "));
    String sql = "CREATE TABLE IF NOT EXISTS " + relation + " (" + list + ")";
    try {
      Parser.parse(sql, Settings.of(Dialect.LATEST));
      return SourceFiles.inScript(new SourceStatement(manifestFile.toString(), sql, 1, 1));
    } catch (FaultException noColumnsOrCutShort) {
      return new Piece.Made(
          Subject.Kind.NEW_TABLE,
          new SourceStatement(manifestFile.toString(), relation, 1, 1),
          true);
    }
  }
}
