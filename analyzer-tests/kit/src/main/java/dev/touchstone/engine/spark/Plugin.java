package dev.touchstone.engine.spark;

import dev.touchstone.resource.Resources;
import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a plug-in's file says: the Spark that it is built for, its jars, and its settings.
 *
 * @param spark the release to run it on, if the file names one
 * @param artifacts Maven coordinates, in which {@code ${spark}} and {@code ${scala}} are still to
 *     be filled
 */
record Plugin(
    @Nullable String spark,
    List<Path> files,
    List<String> artifacts,
    Map<String, String> settings) {
  static final Plugin NONE = new Plugin(null, List.of(), List.of(), Map.of());
  private static final Set<String> KEYS = Set.of("version", "spark", "jars", "maven");

  static Plugin builtIn(String name) throws IOException {
    return parse(Path.of(name), Resources.text(Plugin.class, name + ".plugin"));
  }

  static Plugin read(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IOException(file + ": there is no such file.");
    }
    return parse(file, Source.ofFile(file, StandardCharsets.UTF_8).text());
  }

  private static Plugin parse(Path file, String text) throws IOException {
    Map<String, String> values = new LinkedHashMap<>();
    List<String> lines = text.lines().map(String::strip).toList();
    for (int i = 0; i < lines.size(); i++) {
      if (lines.get(i).isEmpty() || lines.get(i).startsWith("#")) {
        continue;
      }
      String[] parts = lines.get(i).split("\\s*=\\s*|\\s+", 2);
      if (parts.length < 2 || !(KEYS.contains(parts[0]) || parts[0].startsWith("spark."))) {
        throw new IOException(
            file
                + ":"
                + (i + 1)
                + ": a line is KEY = VALUE, with the key version, spark, jars, maven or a Spark setting.");
      }
      if (values.put(parts[0], parts[1]) != null) {
        throw new IOException(file + ":" + (i + 1) + ": " + parts[0] + " stands twice.");
      }
    }
    if (!"1".equals(values.remove("version"))) {
      throw new IOException(file + ": the file must say \"version = 1\".");
    }
    List<Path> jars = new ArrayList<>();
    for (String name : items(values.remove("jars"))) {
      jars.addAll(jarsAt(file.resolveSibling(name), file));
    }
    return new Plugin(values.remove("spark"), jars, items(values.remove("maven")), values);
  }

  private static List<Path> jarsAt(Path place, Path file) throws IOException {
    List<Path> jars =
        Files.isRegularFile(place) ? List.of(place.toAbsolutePath()) : Distribution.jarsIn(place);
    if (jars.isEmpty()) {
      throw new IOException(file + ": " + place + " is neither a jar nor a folder of jars.");
    }
    return jars;
  }

  private static List<String> items(@Nullable String list) {
    return list == null || list.isEmpty() ? List.of() : List.of(list.split("\\s*,\\s*"));
  }

  /** The coordinates for one Spark. */
  List<String> artifactsFor(Distribution build) {
    String version = build.number().replaceFirst("^(\\d+\\.\\d+).*", "$1");
    return artifacts.stream()
        .map(text -> text.replace("${spark}", version).replace("${scala}", build.scala()))
        .toList();
  }
}
