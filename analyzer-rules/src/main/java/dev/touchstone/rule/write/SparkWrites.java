package dev.touchstone.rule.write;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.RowLevelCommand;
import dev.touchstone.scope.Environment;
import dev.touchstone.type.DataType;

/** Spark's own tables. It analyzes UPDATE, DELETE and MERGE this far before it refuses them. */
final class SparkWrites extends WriteRules {
  @Override
  protected Expression stored(Assignment assignment, Environment environment) {
    Expression value = assignment.value();
    DataType type = assignment.assigned().dataType();
    Settings settings = environment.settings();
    Casts.explicit(value, type, Cast.Mode.of(settings), settings, value.origin());
    return Cast.implicit(value, type, settings);
  }

  @Override
  public void check(RowLevelCommand command, Settings settings) {
    Plan plan = (Plan) command;
    requireDeterministic(plan.expressions(), plan.origin());
  }
}
