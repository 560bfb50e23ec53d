package dev.touchstone.project.init;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.config.Holes;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.tree.Identifiers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;

/** Finds the database in which a file runs, and the tables that its variables stand for. */
final class Placements {
  private static final String NAME = "[\"']?([\\w.]++)[\"']?(?=[\\s\\\\]|$)";
  private static final Pattern VALUE =
      Pattern.compile("(?m)\\s--?(?:d|define|hivevar|hiveconf)\\s++(\\w++)=" + NAME);
  private static final Pattern DATABASE = Pattern.compile("(?m)\\s--database\\s++" + NAME);
  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+--.*+");

  /** By file. */
  final Map<Path, String> databases = new HashMap<>();

  final Map<Path, Map<String, String>> variables = new HashMap<>();
  boolean hasNotebooks;

  /** The files whose columns do not fit the tables that their comments name. */
  final Set<Path> misfits = new TreeSet<>();

  private final Map<Path, String> shownDatabases = new HashMap<>();
  private final Map<Path, Set<String>> commentWords = new HashMap<>();

  /** From a comment that shows how to run the file, as {@code spark-sql -d source=raw.events}. */
  void readUsage(Survey survey) throws IOException {
    for (SourceFile file : survey.project.files()) {
      String text = file.text().text();
      hasNotebooks |=
          text.lines().limit(1).anyMatch(line -> line.endsWith("Databricks notebook source"));
      String comments =
          COMMENT.matcher(text).results().map(MatchResult::group).collect(Collectors.joining("\n"));
      Survey.Uses uses = survey.usesOf(file.path());
      if (!uses.defined.isEmpty()) {
        commentWords.put(
            file.path(),
            Pattern.compile("\\W+")
                .splitAsStream(comments.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet()));
      }
      DATABASE
          .matcher(comments)
          .results()
          .map(found -> found.group(1))
          .filter(Placements::isName)
          .findFirst()
          .ifPresent(name -> shownDatabases.put(file.path(), name));
      VALUE
          .matcher(comments)
          .results()
          .filter(
              found ->
                  uses.tableVariables.contains(found.group(1).toLowerCase(Locale.ROOT))
                      && isName(found.group(2)))
          .forEach(
              found ->
                  variables
                      .computeIfAbsent(file.path(), unused -> new TreeMap<>())
                      .putIfAbsent(found.group(1), found.group(2)));
    }
  }

  /** A comment may be out of date, so a value under which columns go missing is only proposed. */
  void noteMisfits(Survey without, Survey with) {
    variables.keySet().stream()
        .filter(file -> with.usesOf(file).unknownColumns > without.usesOf(file).unknownColumns)
        .forEach(misfits::add);
  }

  private static boolean isName(String text) {
    return !("." + text + ".").matches(".*\\.\\d*\\..*");
  }

  /**
   * A file with no USE runs in the database that lets its tables be found: the one under which the
   * others read what it defines, or in which they define what it reads. Its comments settle a
   * doubt.
   */
  void inferDatabases(Survey survey) {
    Map<String, List<Location>> defined =
        survey.project.tables().stream()
            .filter(table -> !table.isTemporary())
            .collect(Collectors.groupingBy(Location::name));
    Map<String, List<Location>> missing =
        survey.missingTables.keySet().stream().collect(Collectors.groupingBy(Location::name));
    Set<Location> shared =
        survey.files.values().stream()
            .flatMap(uses -> uses.borrowed.stream())
            .collect(Collectors.toSet());
    survey.files.forEach(
        (file, uses) -> {
          if (Stream.concat(uses.borrowed.stream(), uses.defined.stream().filter(shared::contains))
              .noneMatch(Placements::isUnplaced)) {
            Set<ImmutableList<String>> candidates =
                Stream.concat(elsewhere(uses.defined, missing), elsewhere(uses.missing, defined))
                    .collect(Collectors.toCollection(HashSet::new));
            if (candidates.size() > 1) {
              candidates.removeIf(
                  namespace ->
                      !commentWords.getOrDefault(file, Set.of()).contains(namespace.getLast()));
            }
            if (candidates.size() != 1) {
              Optional.ofNullable(shownDatabases.get(file))
                  .ifPresent(shown -> databases.put(file, shown));
            } else {
              ImmutableList<String> namespace = candidates.iterator().next();
              databases.put(
                  file,
                  Identifiers.dotted(
                      namespace.getFirst().equals(Catalog.SESSION_CATALOG)
                          ? namespace.drop(1)
                          : namespace));
            }
          }
        });
  }

  private static Stream<ImmutableList<String>> elsewhere(
      Set<Location> own, Map<String, List<Location>> byName) {
    return own.stream()
        .filter(Placements::isUnplaced)
        .flatMap(table -> byName.getOrDefault(table.name(), List.of()).stream())
        .filter(other -> !isUnplaced(other) && !other.isTemporary())
        .map(Location::namespace);
  }

  private static boolean isUnplaced(Location table) {
    return table.namespace().equals(Catalog.DEFAULT_NAMESPACE) && !Holes.fill(table.name());
  }
}
