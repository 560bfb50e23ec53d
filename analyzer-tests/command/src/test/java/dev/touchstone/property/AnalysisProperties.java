package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.analyzer.Analyzer;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.analyzer.Session;
import dev.touchstone.check.PlanValidator;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Plan;
import dev.touchstone.print.PlanPrinter;
import dev.touchstone.rewrite.ReferenceExecutor;
import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.transcript.AnswerText;
import dev.touchstone.transcript.Responder;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;

/** The laws of rewriting, over nested CTEs, subqueries in HAVING and any query, a third each. */
@AddLifecycleHook(value = FewDiscards.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class AnalysisProperties {
  @Provide
  Arbitrary<GeneratedQuery> queries() {
    return Arbitraries.oneOf(Focus.nestedCtes(), Focus.havingSubqueries(), Focus.anyQuery());
  }

  @Property(seed = "11", tries = 240)
  void bothExecutorsAgree(@ForAll("queries") GeneratedQuery query) {
    Session session = new Workbench(query.catalog()).session();

    Outcome reference = session.withStrategy(ReferenceExecutor::new).analyze(query.sql());

    assertThat(withoutIds(reference)).isEqualTo(withoutIds(session.analyze(query.sql())));
  }

  /** The reference executor skips nothing, so every rule sees the resolved plan. */
  @Property(seed = "12", tries = 240)
  void analysisIsIdempotent(@ForAll("queries") GeneratedQuery query) {
    Environment environment = environmentOf(query);
    Plan resolved = resolve(parse(query), environment);

    Analyzer.Result again =
        new Analyzer(ReferenceExecutor::new, null).analyze(resolved, environment);

    assertThat(again.faults().castToList()).isEmpty();
    assertThat(again.plan()).isSameAs(resolved);
  }

  @Property(seed = "13", tries = 240)
  void theValidatorPasses(@ForAll("queries") GeneratedQuery query) {
    Plan resolved = resolve(parse(query), environmentOf(query));

    assertThat(PlanValidator.violations(resolved).castToList()).isEmpty();
  }

  @Property(seed = "14", tries = 120)
  void theInputTreeIsUntouched(@ForAll("queries") GeneratedQuery query) {
    Plan input = parse(query);

    String first = PlanPrinter.print(resolve(input, environmentOf(query)));

    assertThat(input).isEqualTo(parse(query));
    assertThat(PlanPrinter.print(resolve(input, environmentOf(query)))).isEqualTo(first);
  }

  private static Environment environmentOf(GeneratedQuery query) {
    Session session = new Workbench(query.catalog()).session();
    return Environment.of(session.catalog(), session.settings(), new Ids());
  }

  private static Plan parse(GeneratedQuery query) {
    Assume.that(query.mistake().isEmpty());
    return Parser.parse(query.sql(), Settings.of(Dialect.LATEST)).queries().getOnly();
  }

  private static Plan resolve(Plan parsed, Environment environment) {
    Analyzer.Result result = new Analyzer(SettlingExecutor::new, null).analyze(parsed, environment);
    Assume.that(result.faults().isEmpty());
    return result.plan();
  }

  private static String withoutIds(Outcome outcome) {
    return AnswerText.withoutIds(AnswerText.of(Responder.answerOf(outcome, true)));
  }
}
