package dev.touchstone.function.window;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TypeCollection;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;

/**
 * The functions that need OVER, and those that describe grouping sets. A function that allows
 * IGNORE NULLS keeps that flag as its last argument.
 */
public final class WindowFunctions extends Family {
  @Override
  protected void declare() {
    window("row_number").returns(INT).neverNull();
    window("cume_dist").returns(DOUBLE).neverNull();
    rank("rank").returns(INT);
    rank("dense_rank").returns(INT);
    rank("percent_rank").returns(DOUBLE);
    window("ntile")
        .takes(ANY.orElse(1))
        .checks(call -> requirePositive(call, 0))
        .returns(INT)
        .neverNull();

    offset("lead").shows("lead({0}, {1}, {2})");
    offset("lag")
        .named("lag({0}, {1}, {2})")
        .prints(
            (call, text) ->
                text.call(
                    "lag",
                    Lists.immutable.of(
                        call.arguments().get(0), rowsAhead(call), call.arguments().get(2))));
    window("nth_value")
        .takes(ANY, INT)
        .allows(Declaration.Clause.NULL_TREATMENT)
        .checks(call -> requirePositive(call, 1))
        .binds(call -> withNullTreatment(call.coerced()))
        .nullable()
        .named(
            (call, text) ->
                text.call("nth_value", call.arguments().take(2))
                    .add(ignoresNulls(call) ? " ignore nulls" : ""));

    counterDiff().takes(NUMERIC);
    counterDiff()
        .takes(NUMERIC, oneOf(AtomicType.TIMESTAMP, AtomicType.TIMESTAMP_NTZ).uncast())
        .prints("{name}({*}, {zone})");

    grouping("grouping").takes(ANY).returns(AtomicType.BYTE);
    grouping("grouping_id").takes(ANY.optional().repeated()).returns(LONG);

    include(new TimeWindowFunctions());
  }

  /** How far from the current row a call of {@code lead} or {@code lag} looks. */
  public static Expression rowsAhead(Call call) {
    Expression offset = call.arguments().get(1);
    if (call.routine().name().equals("lead")) {
      return offset;
    }
    Integer rows = (Integer) Interpreter.fold(offset);
    return Literal.of(rows == null ? null : -rows, AtomicType.INT);
  }

  /** Whatever arguments are written, the keys of the window's order take their place. */
  private Declaration rank(String name) {
    return window(name).takes(ANY.optional().repeated()).neverNull().named("{NAME}()");
  }

  private Declaration offset(String name) {
    return window(name)
        .takes(ANY, INT.constant().orElse(1), ANY.orElse(Literal.of(null, AtomicType.NULL)))
        .allows(Declaration.Clause.NULL_TREATMENT)
        .binds(call -> withNullTreatment(withDefaultLikeValue(call.coerced())))
        .nullableIf(
            call -> call.arguments().get(0).nullable() || call.arguments().get(2).nullable());
  }

  private Declaration counterDiff() {
    return window("counter_diff").nullable();
  }

  private Declaration grouping(String name) {
    return scalar(name).neverNull().has(Trait.GROUPING | Trait.PENDING | Trait.NOT_FOLDABLE);
  }

  private static Invocation withDefaultLikeValue(Invocation call) {
    AbstractDataType expected = TypeCollection.of(call.type(0), AtomicType.NULL);
    Invocation cast = call.castImplicitly(2, expected);
    cast.requireType(2, expected);
    return cast;
  }

  private static Call withNullTreatment(Invocation call) {
    Expression flag = Literal.of(call.clauses().ignoreNulls().orElse(false), AtomicType.BOOLEAN);
    return call.with(call.arguments().newWith(flag)).call(call.type(0));
  }

  private static boolean ignoresNulls(Call call) {
    return Objects.equals(Interpreter.fold(call.arguments().getLast()), true);
  }

  /** Requires an INT constant above zero. */
  public static void requirePositive(Invocation call, int position) {
    call.requireConstant(position);
    call.requireType(position, AtomicType.INT);
    if (!(call.constant(position) instanceof Integer count) || count <= 0) {
      throw call.mismatch(
          "VALUE_OUT_OF_RANGE", "needs a positive number as argument " + (position + 1));
    }
  }
}
