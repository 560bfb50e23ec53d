package dev.touchstone.project;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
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
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Tells a table that is made elsewhere from a misspelt one, and finds the names near it. */
public final class TableNames {
  private static final int MOST = 3;
  private static final Pattern IMPLIED = Pattern.compile("^spark_catalog\\.(default\\.)?");

  private final Set<String> listed = new HashSet<>();
  private final List<Pattern> patterns = new ArrayList<>();
  private final Map<ImmutableList<String>, Spellings> byNamespace = new HashMap<>();
  private final Map<String, List<Location>> byName = new HashMap<>();

  TableNames(Collection<Location> defined, List<String> external) {
    for (Location location : defined) {
      byNamespace
          .computeIfAbsent(location.namespace(), unused -> new Spellings())
          .add(location.name());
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
    return IMPLIED.matcher(location.qualified().makeString(".")).replaceFirst("");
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
    // A path after a format's name is a query on files.
    if (location.namespace().equals(Catalog.TEMPORARY)
        || (location.name().contains("/")
            && !location.namespace().equals(Catalog.DEFAULT_NAMESPACE))) {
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
        && neighbours(location).stream()
            .anyMatch(other -> Spellings.isSlip(location.name(), other));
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
      Spellings names = byNamespace.get(namespace);
      if (names != null) {
        near.addAll(names.neighbours(location.name()));
      }
    }
    return near;
  }
}
