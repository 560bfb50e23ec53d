package dev.touchstone.generate;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.compare.Trial;
import dev.touchstone.generate.call.LoadedCatalog;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.reduce.Reducer;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.ShrinkingDistance;

/** Catalogs, data and queries for jqwik properties. They shrink, and stay valid as they do. */
public final class SqlArbitraries {
  private static final int MOST_DRAWS = 400;

  private SqlArbitraries() {}

  /** Tables with their rows, and views. */
  public static Arbitrary<GeneratedCatalog> catalogs(Profile profile) {
    return draws().map(draws -> Catalogs.catalog(Choices.replaying(draws), profile));
  }

  /** Queries, each with a catalog of its own. None is a script or another kind of statement. */
  public static Arbitrary<GeneratedQuery> queries(Profile profile) {
    return shrinking(
        random -> Catalogs.catalog(Choices.seeded(random.nextLong()), profile), profile, true);
  }

  /** Queries over a catalog, which may describe tables of your own. */
  public static Arbitrary<GeneratedQuery> queries(GeneratedCatalog catalog, Profile profile) {
    return shrinking(random -> catalog, profile, false);
  }

  private static Arbitrary<GeneratedQuery> shrinking(
      Function<Random, GeneratedCatalog> catalogs, Profile profile, boolean shrinksCatalog) {
    Profile ofQueries = profile.without(Feature.WRITES, Feature.EXECUTE_IMMEDIATE, Feature.SCRIPTS);
    return Arbitraries.fromGenerator(
        random -> {
          GeneratedCatalog catalog = catalogs.apply(random);
          List<Integer> draws = random.ints(MOST_DRAWS, 0, Choices.RANGE).boxed().toList();
          return Shrinking.of(catalog, ofQueries, draws, shrinksCatalog);
        });
  }

  /**
   * Shrinks a query first by its draws, which keeps its other spellings, and then as the reducer
   * would. Every step keeps the reference's verdict, and rows that were certain stay so.
   *
   * @param draws none once the text has been edited
   */
  private record Shrinking(
      GeneratedQuery value, Profile profile, List<Integer> draws, boolean shrinksCatalog)
      implements Shrinkable<GeneratedQuery> {
    private static final int RUN = 4;

    static Shrinking of(
        GeneratedCatalog catalog, Profile profile, List<Integer> draws, boolean shrinksCatalog) {
      return new Shrinking(
          new GeneratedQuery(
              catalog, spelling -> new Draft(Choices.replaying(draws), profile, spelling)),
          profile,
          draws,
          shrinksCatalog);
    }

    private Trial trial() {
      return new Trial(value.catalog().setUp(), value.sql());
    }

    @Override
    public ShrinkingDistance distance() {
      return ShrinkingDistance.of(Reducer.size(trial()));
    }

    @Override
    public Stream<Shrinkable<GeneratedQuery>> shrink() {
      Stream<Shrinking> redrawn =
          IntStream.iterate(
                  0, kept -> kept < draws.size(), kept -> kept + Math.max(RUN, kept / RUN))
              .mapToObj(
                  kept -> of(value.catalog(), profile, draws.subList(0, kept), shrinksCatalog));
      String verdict = verdictOn(trial());
      Stream<Shrinking> edited =
          Reducer.candidates(trial())
              .filter(
                  other ->
                      (shrinksCatalog || other.setUp().equals(trial().setUp()))
                          && verdictOn(other).equals(verdict))
              .map(
                  other ->
                      new Shrinking(
                          value.reducedTo(
                              shrinksCatalog
                                  ? GeneratedCatalog.of(other.setUp(), value.version())
                                  : value.catalog(),
                              other.statement()),
                          profile,
                          List.of(),
                          shrinksCatalog));
      return Stream.concat(redrawn, edited)
          .filter(other -> other.distance().compareTo(distance()) < 0)
          .map(other -> other);
    }

    private String verdictOn(Trial trial) {
      LoadedCatalog loaded = LoadedCatalog.of(trial.setUp(), value.version());
      Outcome outcome = loaded.analyze(trial.statement());
      String verdict =
          outcome instanceof Outcome.Resolved query
              ? "certain " + loaded.hasCertainRows(query)
              : outcome instanceof Outcome.Rejected rejected ? rejected.error().condition() : "";
      return loaded.isSound() + " " + verdict;
    }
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
