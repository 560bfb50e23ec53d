package dev.touchstone.function.window;

import static dev.touchstone.error.Condition.FAILED_FUNCTION_CALL;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__BOOLEAN;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1035;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TypeCollection;
import org.eclipse.collections.api.factory.Lists;

/**
 * The functions that need OVER. A function that allows IGNORE NULLS keeps that flag as its last
 * argument.
 */
public final class WindowFunctions extends Family {

  private static final Parameter ANY_OR_NULL = ANY.orElse(Literal.of(null, AtomicType.NULL));
  private static final Parameter IGNORE_NULLS = BOOLEAN.orElse(false);

  @Override
  protected void declare() {
    window("row_number").demands(call -> WindowFrame.soFar(false)).returns(INT).neverNull();
    window("cume_dist").demands(call -> WindowFrame.soFar(true)).returns(DOUBLE).neverNull();
    rank("rank").returns(INT);
    rank("dense_rank").returns(INT);
    rank("percent_rank").returns(DOUBLE);
    window("ntile")
        .demands(call -> WindowFrame.soFar(false))
        .takes(ANY.orElse(1).called("buckets"))
        .checks(call -> call.requirePositive(0))
        .returns(INT)
        .neverNull();

    offset("lead")
        .demands(call -> oneRow(call.arguments().get(1), call))
        .shows("lead({0}, {1}, {2})");
    offset("lag")
        .prepares(call -> withNegatableOffset(withNullTreatment(call)))
        .demands(call -> oneRow(negatedOffset(call), call))
        .named("lag({0}, {1}, {2})")
        .prints(
            (call, text) ->
                text.call(
                    "lag",
                    Lists.immutable.of(
                        call.arguments().get(0), negatedOffset(call), call.arguments().get(2))));
    window("nth_value")
        .grewIn(V4_0, 2)
        .is(Property.PICKS_FROM_A_ROW)
        .takes(ANY, INT.called("offset"), IGNORE_NULLS)
        .prepares(WindowFunctions::withNullTreatment)
        .allows(Declaration.Clause.NULL_TREATMENT)
        .checks(call -> call.requirePositive(1))
        .nullable()
        .named(
            (call, text) ->
                text.call("nth_value", call.arguments().take(2))
                    .add(Interpreter.flag(call, 2) ? " ignore nulls" : ""));

    counterDiff().takes(NUMERIC.uncast());
    counterDiff()
        .takes(NUMERIC.uncast(), oneOf(AtomicType.TIMESTAMP, AtomicType.TIMESTAMP_NTZ).uncast())
        .prints("{name}({*}, {zone})");

    include(new GroupingFunctions());

    include(new TimeWindowFunctions());
  }

  private static WindowFrame oneRow(Expression offset, Call call) {
    return WindowFrame.of(false, offset, offset, call.origin());
  }

  private static Expression negatedOffset(Call call) {
    Integer rows = (Integer) Interpreter.fold(call.arguments().get(1));
    return Literal.of(rows == null ? null : -rows, AtomicType.INT);
  }

  /** Whatever arguments are written, the keys of the window's order take their place. */
  private Declaration rank(String name) {
    return window(name)
        .takes(ANY.optional().repeated())
        .is(Property.RANK)
        .demands(call -> WindowFrame.soFar(false))
        .neverNull()
        .named("{NAME}()");
  }

  private Declaration offset(String name) {
    return window(name)
        .is(Property.PICKS_FROM_A_ROW)
        .takes(ANY_OR_NULL, INT.constant().orElse(1).called("offset"), ANY_OR_NULL, IGNORE_NULLS)
        .grewIn(V4_0, 3)
        .prepares(WindowFunctions::withNullTreatment)
        .checks(WindowFunctions::requireUncastOffset)
        .collates(Collating.ONE)
        .allows(Declaration.Clause.NULL_TREATMENT)
        .binds(call -> withDefaultLikeValue(call.coerced()).call(call.type(0)))
        .nullableWith(0, 2);
  }

  private Declaration counterDiff() {
    return window("counter_diff").since(V4_3).demands(call -> WindowFrame.soFar(false)).nullable();
  }

  private static Invocation withDefaultLikeValue(Invocation call) {
    AbstractDataType expected = TypeCollection.of(call.type(0), AtomicType.NULL);
    Invocation cast = call.castImplicitly(2, expected);
    cast.requireType(2, expected);
    return cast;
  }

  /** Spark negates the constant offset of {@code lag} before it looks at its type. */
  private static Invocation withNegatableOffset(Invocation call) {
    DataType type = call.type(1);
    boolean negates = type.isNumeric() || type.isInterval() || type.isVoid();
    if (!negates && call.argument(1).isFoldable()) {
      throw call.rejected(FAILED_FUNCTION_CALL, "needs an INT as its offset");
    }
    return call;
  }

  /** Spark makes the frame before it casts the offset, and then finds that the two differ. */
  private static void requireUncastOffset(Invocation call) {
    if (call.argument(1) instanceof Cast cast && cast.author() == Cast.Author.BINDING) {
      throw call.rejected(_LEGACY_ERROR_TEMP_1035, call.signature().name());
    }
  }

  private static Invocation withNullTreatment(Invocation call) {
    int last = call.count() - 1;
    if (!(call.argument(last) instanceof Literal flag && flag.value() instanceof Boolean written)) {
      throw call.rejected(
          INVALID_PARAMETER_VALUE__BOOLEAN,
          Quote.id("ignoreNulls"),
          call.argument(last),
          call.count());
    }
    return call.with(
        last, Literal.of(call.clauses().ignoreNulls().orElse(written), AtomicType.BOOLEAN));
  }
}
