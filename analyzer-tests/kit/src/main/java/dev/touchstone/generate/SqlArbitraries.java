package dev.touchstone.generate;

import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;

/** Catalogs, data and queries for jqwik properties. They shrink, and stay valid as they do. */
public final class SqlArbitraries {
  private static final int MOST_DRAWS = 400;

  private SqlArbitraries() {}

  /** Tables with their rows, and views. */
  public static Arbitrary<GeneratedCatalog> catalogs(Profile profile) {
    return draws().map(draws -> Catalogs.catalog(Choices.replaying(draws), profile));
  }

  /** Queries, each with a catalog of its own. */
  public static Arbitrary<GeneratedQuery> queries(Profile profile) {
    return catalogs(profile).flatMap(catalog -> queries(catalog, profile));
  }

  /** Queries over a catalog, which may describe tables of your own. */
  public static Arbitrary<GeneratedQuery> queries(GeneratedCatalog catalog, Profile profile) {
    return draws()
        .map(
            draws ->
                new GeneratedQuery(
                    catalog, spelling -> new Draft(Choices.replaying(draws), profile, spelling)));
  }

  /** Conditions for {@code SELECT … FROM relation WHERE}, where the relation is in the catalog. */
  public static Arbitrary<String> predicates(
      GeneratedCatalog catalog, GeneratedRelation relation, Profile profile) {
    return expressions(catalog, relation, ValueType.BOOLEAN, profile);
  }

  /** Expressions of a type over the columns of one of the catalog's relations. */
  public static Arbitrary<String> expressions(
      GeneratedCatalog catalog, GeneratedRelation relation, ValueType type, Profile profile) {
    From from = From.of(relation.name(), relation.name(), relation.columns());
    return draws()
        .map(draws -> new Draft(Choices.replaying(draws), profile, CteSpelling.ORIGINAL))
        .map(draft -> Site.over(Context.of(draft, catalog.relations()), from).withSubqueries())
        .map(site -> Expressions.compound(site, type, 2));
  }

  /** Values for a column of the type, as SQL, NULL among them. */
  public static Arbitrary<String> values(ValueType type) {
    return draws().map(draws -> Catalogs.value(Choices.replaying(draws), type));
  }

  private static Arbitrary<List<Integer>> draws() {
    return Arbitraries.integers()
        .between(0, Choices.RANGE - 1)
        .withDistribution(RandomDistribution.uniform())
        .withoutEdgeCases()
        .list()
        .ofSize(MOST_DRAWS)
        .withoutEdgeCases();
  }
}
