package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.NON_DETERMINISTIC_CHECK_CONSTRAINT;
import static dev.touchstone.error.Condition.UNSUPPORTED_EXPRESSION_GENERATED_COLUMN;
import static dev.touchstone.error.Condition.UNSUPPORTED_EXPR_FOR_OPERATOR;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.command.Context;
import dev.touchstone.command.Faults;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Resolves the checks and the generated columns of a table against its columns. */
final class RowExpressionChecks {
  private RowExpressionChecks() {}

  static void check(
      ImmutableList<RowExpression> expressions,
      ImmutableList<StructField> columns,
      Context context) {
    Faults faults = new Faults();
    for (RowExpression expression : expressions) {
      faults.check(() -> check(expression, columns, context));
    }
    // The table's columns are known whatever these expressions mean.
    (context.isLenient() ? faults.withoutUnsupported() : faults).byStage().raise();
  }

  private static void check(
      RowExpression expression, ImmutableList<StructField> columns, Context context) {
    Origin origin = expression.value().origin();
    boolean isCheck = expression.role() == RowExpression.Role.CHECK;
    if (expression.value().has(Trait.SUBQUERY)) {
      throw isCheck
          ? Fault.unsupported(Feature.SUBQUERY_IN_CHECK, origin).raise()
          : Fault.resolution(
                  UNSUPPORTED_EXPRESSION_GENERATED_COLUMN,
                  origin,
                  "",
                  origin.written(),
                  "it holds a subquery")
              .raise();
    }
    Expression item = UnresolvedAlias.named(expression.value(), "value", origin);
    Plan resolved =
        context.resolve(Project.of(Lists.immutable.of(item), row(columns, context), origin));
    if (isCheck) {
      checkCondition(resolved, origin, context);
    }
  }

  private static void checkCondition(Plan resolved, Origin origin, Context context) {
    DataType type = resolved.output().getFirst().dataType();
    if (!(type instanceof UnknownType)
        && TypeCoercion.of(context.settings()).implicitCast(type, AtomicType.BOOLEAN).isEmpty()) {
      throw Fault.check(
              DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE,
              origin,
              Quote.text(origin.written()),
              Quote.ordinal(0),
              AtomicType.BOOLEAN,
              Quote.text(origin.written()),
              type,
              "CHECK")
          .raise();
    }
    if (resolved instanceof Aggregate) {
      throw Fault.check(
              UNSUPPORTED_EXPR_FOR_OPERATOR, origin, Quote.text(origin.written()), "CHECK")
          .raise();
    }
    if (resolved.has(Trait.NONDETERMINISTIC)) {
      throw Fault.check(NON_DETERMINISTIC_CHECK_CONSTRAINT, origin, origin.written()).raise();
    }
  }

  private static Plan row(ImmutableList<StructField> columns, Context context) {
    ImmutableList<Attribute> attributes =
        columns.collect(
            field ->
                Attribute.of(
                    field.name(), field.type().withoutCharTypes(), true, context.ids().next()));
    return LocalRelation.of(attributes, Lists.immutable.empty(), Origin.NONE);
  }
}
