package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.print.sql.SqlPrinter;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The SQL printer and the parser are inverses. */
class PrintingProperties {
  @Property(seed = "21", tries = 300)
  void printingAndParsingAgainGivesTheSameTree(@ForAll("queries") GeneratedQuery query) {
    Plan tree = Parser.parse(query.sql(), Settings.of(Dialect.LATEST)).queries().getOnly();

    String printed = SqlPrinter.print(tree);

    assertThat(Parser.parse(printed, Settings.of(Dialect.LATEST)).queries().getOnly())
        .as(printed)
        .isEqualTo(tree);
  }

  @Provide
  Arbitrary<GeneratedQuery> queries() {
    return SqlArbitraries.queries(Profile.SPARK.without(Feature.MISTAKES));
  }
}
