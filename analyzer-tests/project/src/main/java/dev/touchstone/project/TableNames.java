package dev.touchstone.project;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.NearNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Tells a table that is made elsewhere from a misspelt one, and finds the names near it. */
public final class TableNames {
  private static final int MOST = 3;

  /** How many names on either side are compared. A typo keeps a name's start or its end. */
  private static final int NEIGHBOURS = 40;

  private final Set<String> listed = new HashSet<>();
  private final List<Pattern> patterns = new ArrayList<>();
  private final Map<ImmutableList<String>, TreeSet<String>> byStart = new HashMap<>();
  private final Map<ImmutableList<String>, TreeSet<String>> byEnd = new HashMap<>();
  private final Map<String, List<Location>> byName = new HashMap<>();

  TableNames(Collection<Location> defined, List<String> external) {
    for (Location location : defined) {
      byStart.computeIfAbsent(location.namespace(), unused -> new TreeSet<>()).add(location.name());
      byEnd
          .computeIfAbsent(location.namespace(), unused -> new TreeSet<>())
          .add(reversed(location.name()));
      byName.computeIfAbsent(location.name(), unused -> new ArrayList<>()).add(location);
    }
    for (String name : external) {
      String plain =
          name.replace("`", "")
              .toLowerCase(Locale.ROOT)
              .replaceFirst("^(spark_catalog\\.)?(default\\.)?", "");
      if (plain.contains("*")) {
        patterns.add(
            Pattern.compile(Pattern.quote(plain.replaceAll("\\*+", "*")).replace("*", "\\E.*\\Q")));
      } else {
        listed.add(plain);
      }
    }
  }

  /** The shortest name that means the location in a new session. */
  public static String written(Location location) {
    return location.qualified().makeString(".").replaceFirst("^spark_catalog\\.(default\\.)?", "");
  }

  /** The name that a fault says is not found. */
  public static ImmutableList<String> partsOf(Fault fault) {
    String quoted = fault.arguments().getFirst().parameter();
    return quoted.startsWith("`")
        ? Names.multipart(new Cursor(quoted, Settings.of(Dialect.LATEST)))
        : Lists.immutable.of(quoted);
  }

  /** Whether the project lists the table, or a variable keeps us from finding it. */
  boolean isExternal(Location location) {
    if (location.namespace().equals(Catalog.TEMPORARY) || location.name().contains("/")) {
      return false;
    }
    String name = written(location).toLowerCase(Locale.ROOT);
    return listed.contains(name)
        || patterns.stream().anyMatch(pattern -> pattern.matcher(name).matches())
        || (Holes.occurIn(name) && !isLikelyTypo(location));
  }

  /** Whether the project defines a table in the same database whose name is a slip away. */
  public boolean isLikelyTypo(Location location) {
    return !Holes.occurIn(location.name())
        && neighbours(location).stream().anyMatch(other -> isSlip(location.name(), other));
  }

  /** Names that differ in a number, or in a short word between underscores, are meant to differ. */
  public static boolean isSlip(String name, String other) {
    int allowed = name.length() >= 5 && (other.length() >= 5 || name.startsWith(other)) ? 2 : 1;
    return Math.abs(name.length() - other.length()) <= allowed
        && name.length() < 256
        && !withoutTags(name).equals(withoutTags(other))
        && NearNames.distance(name, other) <= allowed;
  }

  private static String withoutTags(String name) {
    return name.replaceAll("(?<![a-z])[a-z]{1,2}(?![a-z])|[\\d_]", "");
  }

  /** With the near names of the same database, or else with the same name in other databases. */
  Fault suggestedFor(Fault notFound, Location wanted) {
    Fault misspelt = notFound.suggesting(wanted.name(), neighbours(wanted));
    if (misspelt.suggestions().notEmpty()) {
      return misspelt;
    }
    Stream<Location> elsewhere =
        byName.getOrDefault(wanted.name(), List.of()).stream()
            .filter(other -> !other.equals(wanted));
    return notFound.suggesting(
        Lists.immutable.fromStream(elsewhere.limit(MOST).map(Location::toString)));
  }

  private Set<String> neighbours(Location location) {
    Set<String> near = new LinkedHashSet<>();
    for (ImmutableList<String> namespace : List.of(location.namespace(), Catalog.TEMPORARY)) {
      around(byStart.get(namespace), location.name()).forEach(near::add);
      around(byEnd.get(namespace), reversed(location.name()))
          .map(TableNames::reversed)
          .forEach(near::add);
    }
    return near;
  }

  private static Stream<String> around(@Nullable NavigableSet<String> names, String name) {
    if (names == null) {
      return Stream.empty();
    }
    // A stream of a subset would count it first.
    return Stream.of(
            names.headSet(name, false).descendingIterator(), names.tailSet(name, false).iterator())
        .flatMap(
            side ->
                StreamSupport.stream(
                        Spliterators.spliteratorUnknownSize(side, Spliterator.ORDERED), false)
                    .limit(NEIGHBOURS));
  }

  private static String reversed(String name) {
    return new StringBuilder(name).reverse().toString();
  }
}
