package dev.touchstone.property;

import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import net.jqwik.api.Arbitrary;

/** The kinds of query over which the laws are tried. */
final class Focus {
  static final Profile VALID =
      Profile.SPARK.without(Feature.MISTAKES, Feature.ANY_FUNCTION, Feature.MODES);

  private Focus() {}

  static Arbitrary<GeneratedQuery> anyQuery() {
    return SqlArbitraries.queries(Profile.SPARK);
  }

  static Arbitrary<GeneratedQuery> nestedCtes() {
    return SqlArbitraries.queries(VALID.favouring(Feature.CTES))
        .filter(query -> query.sql().contains("WITH "));
  }

  static Arbitrary<GeneratedQuery> havingSubqueries() {
    return SqlArbitraries.queries(VALID.favouring(Feature.AGGREGATES, Feature.OUTER_AGGREGATES))
        .filter(query -> query.sql().matches(".* HAVING .*SELECT.*"));
  }
}
