package dev.touchstone.generate.model;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.version.SparkVersion;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What to generate.
 *
 * @param allowed the features that may appear
 * @param favoured those of them that appear in most queries
 * @param version the Spark whose syntax and functions may appear
 */
public record Profile(Set<Feature> allowed, Set<Feature> favoured, SparkVersion version) {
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
    this(allowed, favoured, SparkVersion.LATEST);
  }

  /** This profile, with only what one version of Spark has. */
  public Profile on(SparkVersion other) {
    Profile moved = new Profile(allowed, favoured, other);
    return Dialect.of(other).has(Capability.RECURSIVE_CTES)
        ? moved
        : moved.without(Feature.RECURSION);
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
    return new Profile(rest, favoured, version);
  }

  /** This profile with the features, and no others, in most queries. */
  public Profile favouring(Feature... features) {
    return new Profile(allowed, Set.copyOf(List.of(features)), version);
  }
}
