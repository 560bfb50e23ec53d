package dev.touchstone.evaluate;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.RECURSION_LEVEL_LIMIT_EXCEEDED;
import static dev.touchstone.error.Condition.RECURSION_ROW_LIMIT_EXCEEDED;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.UnionLoop;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.map.MutableMap;

/** Evaluates WITH, and recursion. */
final class Ctes {

  private Ctes() {}

  static List<Row> with(WithCte with, Frame frame, long wanted) {
    return Operators.rows(with.plan(), within(with, frame), wanted);
  }

  /** A definition is evaluated where it stands, when it is first read. */
  static Frame within(WithCte with, Frame frame) {
    Frame inner = frame;
    for (Plan definition : with.definitions()) {
      inner = inner.withCte(((CteRelationDef) definition).id(), once(definition, inner));
    }
    return inner;
  }

  private static LongFunction<List<Row>> once(Plan definition, Frame frame) {
    if (frame.choices().areOpen()) {
      // Spark inlines a definition, so each of its readers may see other choices.
      return wanted -> Operators.rows(definition, frame, wanted);
    }
    MutableMap<Long, List<Row>> known = Maps.mutable.empty();
    return wanted ->
        known.getIfAbsentPut(
            wanted, () -> Budget.lastingly(() -> Operators.rows(definition, frame, wanted)));
  }

  /** The anchor's rows, then what the step makes of each round's, until it makes none. */
  static List<Row> recursion(UnionLoop loop, Frame frame, long wanted) {
    if (!frame.settings().has(Capability.FULL_RECURSIVE_CTES)) {
      throw Fault.execution(
              INTERNAL_ERROR, "This Spark analyzes a recursive CTE, but cannot run one.")
          .raise();
    }
    long mostLevels = loop.maxDepth().orElse(frame.settings().get(SqlConf.RECURSION_LEVEL_LIMIT));
    long mostRows = frame.settings().get(SqlConf.RECURSION_ROW_LIMIT);
    List<Row> all = new ArrayList<>();
    List<Row> round = Operators.rows(loop.left(), frame);
    for (int level = 1; !round.isEmpty(); level++) {
      if (mostLevels >= 0 && level > mostLevels) {
        throw Fault.execution(RECURSION_LEVEL_LIMIT_EXCEEDED, mostLevels).raise();
      }
      round.forEach(row -> Row.add(all, Row.of(row.values())));
      if (mostRows >= 0 && wanted == Operators.ALL && all.size() > mostRows) {
        throw Fault.execution(RECURSION_ROW_LIMIT_EXCEEDED, mostRows).raise();
      }
      if (all.size() >= wanted) {
        break;
      }
      round = Operators.rows(loop.right(), frame.withLastRound(loop.id(), round));
    }
    return all;
  }
}
