package dev.touchstone.generate.model;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.version.SparkVersion;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What to generate.
 *
 * @param allowed the features that may appear
 * @param favoured those of them that appear in most queries
 * @param version the Spark whose syntax and functions may appear
 * @param aim the functions, types and modes to keep to or to leave out
 */
public record Profile(Set<Feature> allowed, Set<Feature> favoured, SparkVersion version, Aim aim) {
  /** Everything. */
  public static final Profile SPARK = new Profile(EnumSet.allOf(Feature.class), Set.of());

  /** Integers and strings, in SQL that means the same to Spark, DuckDB and SQLite. */
  public static final Profile PORTABLE =
      of(
          Feature.CTES,
          Feature.RECURSION,
          Feature.VIEWS,
          Feature.SET_OPERATIONS,
          Feature.SUBQUERIES,
          Feature.AGGREGATES,
          Feature.WINDOWS);

  public Profile {
    allowed = Set.copyOf(allowed);
    favoured = Set.copyOf(favoured);
  }

  /** A profile for the latest Spark. */
  public Profile(Set<Feature> allowed, Set<Feature> favoured) {
    this(allowed, favoured, SparkVersion.LATEST, Aim.EVERYTHING);
  }

  /** This profile, with only what one version of Spark has. */
  public Profile on(SparkVersion other) {
    Settings spark = Settings.of(Dialect.of(other));
    return new Profile(allowed, favoured, other, aim)
        .without(
            Stream.of(Feature.values())
                .filter(feature -> !feature.isIn(spark))
                .toArray(Feature[]::new));
  }

  /**
   * This profile, kept to what the aim names and without what it leaves out. Features that it keeps
   * to are favoured.
   */
  public Profile aimedAt(Aim target) {
    Set<Feature> named = features(target.only()).collect(Collectors.toSet());
    Set<Feature> kept = new HashSet<>(allowed);
    if (!named.isEmpty()) {
      kept.removeIf(
          feature ->
              !named.contains(feature)
                  && feature != Feature.MODES
                  && named.stream().noneMatch(other -> other.needs().contains(feature)));
    }
    return new Profile(kept, named.isEmpty() ? favoured : named, version, target)
        .without(features(target.without()).toArray(Feature[]::new));
  }

  private static Stream<Feature> features(Set<String> names) {
    return names.stream().flatMap(name -> Feature.named(name).stream());
  }

  /** The core, and these features. */
  public static Profile of(Feature... features) {
    return new Profile(Set.copyOf(List.of(features)), Set.of());
  }

  /** This profile without the features, and without those that need one of them. */
  public Profile without(Feature... features) {
    List<Feature> leftOut = List.of(features);
    Set<Feature> rest = new HashSet<>(allowed);
    rest.removeIf(
        feature -> leftOut.contains(feature) || !Collections.disjoint(leftOut, feature.needs()));
    return new Profile(rest, favoured, version, aim);
  }

  /** This profile with the features, and no others, in most queries. */
  public Profile favouring(Feature... features) {
    return new Profile(allowed, Set.copyOf(List.of(features)), version, aim);
  }
}
