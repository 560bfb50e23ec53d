package dev.touchstone.generate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.generate.value.Domains;
import dev.touchstone.version.SparkVersion;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Shrinkable;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** What jqwik's users may rely on. */
class SqlArbitrariesTest {
  private static final String DDL = "CREATE TABLE orders(id INT, item STRING)";
  private static final GeneratedCatalog OWN_CATALOG =
      new GeneratedCatalog(
          List.of(
              new GeneratedRelation(
                  "orders",
                  GeneratedRelation.Kind.TABLE,
                  List.of(new Column("id", ValueType.INT), new Column("item", ValueType.STRING)),
                  List.of(DDL))));
  private static final Session SESSION = Session.empty().apply(DDL);

  /** Shrinking leads to short runs of draws, followed by zeros. */
  @Property(seed = "31", tries = 100)
  void aShrunkQueryIsStillValid(
      @ForAll @Size(max = 40) List<@IntRange(max = Choices.RANGE - 1) Integer> draws) {
    GeneratedQuery query =
        new GeneratedQuery(
            OWN_CATALOG,
            spelling -> new Draft(Choices.replaying(draws), Profile.PORTABLE, spelling));

    assertThat(SESSION.analyze(query.sql())).as(query.sql()).isInstanceOf(Outcome.Resolved.class);
  }

  @Test
  void theSimplestChoicesGiveTheSimplestQuery() {
    GeneratedQuery query =
        new GeneratedQuery(
            OWN_CATALOG,
            spelling -> new Draft(Choices.replaying(List.of()), Profile.SPARK, spelling));

    assertThat(query.sql()).matches("SELECT id FROM orders( AS \\w+)?");
  }

  @Property(seed = "32", tries = 50)
  void aValueFitsAColumnOfItsType(@ForAll("types") ValueType type) {
    Session session = Session.empty().apply("CREATE TABLE t(a " + type.sql() + ")");

    assertThat(SqlArbitraries.values(type).sampleStream().limit(5))
        .allMatch(
            value ->
                session.analyze("INSERT INTO t VALUES (" + value + ")")
                    instanceof Outcome.Accepted);
  }

  @Provide
  Arbitrary<ValueType> types() {
    return Arbitraries.of(Domains.of(SparkVersion.LATEST).types())
        .map(domain -> ValueType.of(domain.type()));
  }

  @Example
  void aFailingQueryShrinksToAFewWords() {
    Predicate<GeneratedQuery> fails =
        query -> query.sql().contains("LEFT JOIN") && query.schema().isPresent();
    Shrinkable<GeneratedQuery> smallest =
        SqlArbitraries.queries(Profile.PORTABLE).generator(1).stream(new Random(1))
            .filter(each -> fails.test(each.value()))
            .findFirst()
            .orElseThrow();
    assertThat(smallest.value().toString()).hasSizeGreaterThan(500);
    for (Optional<Shrinkable<GeneratedQuery>> next = Optional.of(smallest);
        next.isPresent();
        next = smallest.shrink().filter(each -> fails.test(each.value())).findFirst()) {
      smallest = next.get();
    }
    assertThat(smallest.value().toString()).hasSizeLessThan(130);
  }
}
