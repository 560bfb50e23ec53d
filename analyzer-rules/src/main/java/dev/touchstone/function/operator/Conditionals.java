package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.COMPLEX_EXPRESSION_UNSUPPORTED_INPUT__NO_INPUTS;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** CASE and IF. */
final class Conditionals extends Family {

  @Override
  protected void declare() {
    operator(Operator.CASE)
        .fails(
            call ->
                call.rejected(
                    COMPLEX_EXPRESSION_UNSUPPORTED_INPUT__NO_INPUTS, Quote.text("CASE END")));
    operator(Operator.CASE)
        .reportedAs("casewhen")
        .takes(ANY.repeated())
        .binds(Conditionals::bindCase)
        .collates(Collating.ONE)
        .is(Property.ALTERNATES_CONDITIONS)
        .nullableIf(Conditionals::caseNullable)
        .shows(Conditionals::describeCase)
        .evaluatesNulls(Conditionals::firstMatch);
    scalar("if")
        .collates(Collating.ONE)
        .is(Property.FIRST_IS_CONDITION)
        .takes(BOOLEAN.uncast(), ANY, ANY)
        .binds(Conditionals::bindIf)
        .nullableWith(1, 2)
        .prints("if ({0}) {1} else {2}")
        .named("(IF({*}))")
        .evaluatesNulls(Conditionals::firstMatch);
  }

  /**
   * In CASE and IF, conditions and results take turns, and a last one without a partner is ELSE.
   */
  private static boolean isResult(int position, int count) {
    return position % 2 == 1 || position == count - 1;
  }

  private static Expression bindCase(Invocation call) {
    Call bound = widenResults(call);
    for (int i = 0; i + 1 < call.count(); i += 2) {
      call.requireType(i, AtomicType.BOOLEAN);
    }
    return bound;
  }

  private static Expression bindIf(Invocation call) {
    if (call.type(0).isVoid()) {
      return widenResults(
          call.argument(0) instanceof Literal
              ? call.with(0, Literal.of(null, AtomicType.BOOLEAN))
              : call.cast(0, AtomicType.BOOLEAN));
    }
    call.requireType(0, AtomicType.BOOLEAN);
    return widenResults(call);
  }

  private static Call widenResults(Invocation call) {
    MutableList<DataType> types = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i++) {
      if (isResult(i, call.count())) {
        types.add(call.type(i));
      }
    }
    TypeCoercion coercion = call.coercion();
    DataType type = call.widerType(types, DATATYPE_MISMATCH__DATA_DIFF_TYPES);
    return call.with(
            call.arguments()
                .collectWithIndex(
                    (argument, i) ->
                        isResult(i, call.count())
                            ? coercion.castIfNotSameType(argument, type)
                            : argument))
        .call(type);
  }

  /** What follows a branch whose condition is TRUE does not count. */
  private static boolean caseNullable(Call call) {
    ImmutableList<Expression> arguments = call.arguments();
    for (int i = 0; i + 1 < arguments.size(); i += 2) {
      if (arguments.get(i + 1).nullable()) {
        return true;
      }
      if (arguments.get(i) instanceof Literal condition
          && Objects.equals(condition.value(), true)
          && call.settings().has(Capability.CASE_ENDS_AT_TRUE)) {
        return false;
      }
    }
    return arguments.size() % 2 == 0 || arguments.getLast().nullable();
  }

  private static void describeCase(Call call, Text text) {
    ImmutableList<Expression> arguments = call.arguments();
    text.add("CASE");
    for (int i = 0; i < arguments.size(); i++) {
      text.add(i % 2 == 1 ? " THEN " : i == arguments.size() - 1 ? " ELSE " : " WHEN ")
          .add(arguments.get(i));
    }
    text.add(" END");
  }

  private static @Nullable Object firstMatch(Arguments values) {
    for (int i = 0; i + 1 < values.count(); i += 2) {
      if (!values.isNull(i) && values.bool(i)) {
        return values.get(i + 1);
      }
    }
    return values.count() % 2 == 1 ? values.get(values.count() - 1) : null;
  }
}
