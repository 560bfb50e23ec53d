package dev.touchstone.analyzer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.rewrite.SettlingExecutor;
import dev.touchstone.scope.Scope;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** How the work grows with a statement, and what happens past the limits. */
class ScaleTest {
  @ParameterizedTest
  @EnumSource
  void tenTimesTheSizeVisitsAboutTenTimesTheNodes(Shape shape) {
    assertThat(visits(shape.ofSize(400))).isLessThan(11 * visits(shape.ofSize(40)));
  }

  @ParameterizedTest
  @CsvSource({
    "NESTED_SELECT, 999",
    "NESTED_WITH, 998",
    "NESTED_EXISTS, 999",
    "UNION_CHAIN, 20000",
    "CTE_DIAMOND, 5000"
  })
  void aDeepStatementResolvesFromAThreadWithTheDefaultStack(Shape shape, int size) {
    assertThat(Shape.SESSION.analyze(shape.ofSize(size)).getClass())
        .isEqualTo(Outcome.Resolved.class);
  }

  @ParameterizedTest
  @CsvSource({
    "NESTED_SELECT, 1001",
    "NESTED_EXISTS, 10000",
    "JOIN_CHAIN, 5001",
    "OR_CHAIN, 100001"
  })
  void pastALimitTheStatementIsRejected(Shape shape, int size) {
    assertThat(Shape.SESSION.analyze(shape.ofSize(size)))
        .isInstanceOfSatisfying(
            Outcome.Rejected.class,
            rejected -> assertThat(rejected.error().condition()).isEqualTo("LIMIT_EXCEEDED"));
  }

  private static long visits(String sql) {
    List<SettlingExecutor<Scope>> executors = new ArrayList<>();
    Session counting =
        Shape.SESSION.withStrategy(
            (batch, scoping, listener) -> {
              SettlingExecutor<Scope> executor = new SettlingExecutor<>(batch, scoping, listener);
              executors.add(executor);
              return executor;
            });
    assertThat(counting.analyze(sql).getClass()).isEqualTo(Outcome.Resolved.class);
    return executors.stream().mapToLong(SettlingExecutor::visits).sum();
  }
}
