package dev.touchstone.function.math;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__LONG;
import static dev.touchstone.error.Condition.SEED_EXPRESSION_IS_UNFOLDABLE;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Template;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;

/** The functions that draw random values. A call that gives no seed gets a fixed one. */
public final class RandomFunctions extends Family {
  private static final Parameter SEED =
      oneOf(AtomicType.INT, AtomicType.LONG).uncast().constant().called("seed");
  private static final String ANY_NUMBER = "integer or floating-point";
  private static final Parameter BOUND = NUMERIC.uncast().constant().statedAs(ANY_NUMBER);

  @Override
  protected void declare() {
    distribution("rand", "random");
    distribution("randn");
    scalar("uniform")
        .since(V4_0)
        .takes(BOUND.called("min"), BOUND.called("max"), SEED.optional().statedAs(ANY_NUMBER))
        .returns(RandomFunctions::uniformType)
        .neverNull()
        .nondeterministic()
        .prints((call, text) -> seeded(call, 3, ", {zone})", text));
    scalar("randstr")
        .since(V4_0)
        .takes(
            INT.constant().called("length").statedAs("integer"),
            SEED.optional().statedAs("integer"))
        .checks(RandomFunctions::checkLength)
        .returns(STRING)
        .neverNull()
        .nondeterministic()
        .prints((call, text) -> seeded(call, 2, ")", text));
    scalar("uuid")
        .grewIn(V4_0, 0)
        .takes(SEED.optional())
        .prepares(call -> requireLiteralSeed(call, 0))
        .returns(STRING)
        .neverNull()
        .nondeterministic()
        .prints((call, text) -> text.add("uuid(Some(").add(seed(call, 0)).add("))"))
        .named("uuid()");
    scalar("shuffle")
        .grewIn(V4_0, 1)
        .takes(ARRAY.uncast(), SEED.optional())
        .prepares(call -> requireLiteralSeed(call, 1))
        .nullableWith(0)
        .nondeterministic()
        .prints(
            (call, text) ->
                text.add("shuffle(")
                    .add(call.arguments().get(0))
                    .add(", Some(")
                    .add(seed(call, 1))
                    .add("))"))
        .named("shuffle({0})");
  }

  private void distribution(String... names) {
    scalar(names)
        .takes(SEED.optional())
        .prepares(RandomFunctions::requireFoldableSeed)
        .returns(DOUBLE)
        .neverNull()
        .nondeterministic()
        .prints(
            (call, text) -> text.add(call.routine().name()).add("(").add(seed(call, 0)).add(")"))
        .named(names[0] + "({*})");
  }

  private static Expression seed(Call call, int position) {
    return position < call.arguments().size()
        ? call.arguments().get(position)
        : Literal.of(0L, AtomicType.LONG);
  }

  /** Writes the arguments, the seed, and whether the query left it out. */
  private static void seeded(Call call, int count, String ending, Text text) {
    boolean hidden = call.arguments().size() < count;
    new Template("{name}({*}" + (hidden ? ", 0, true" : ", false") + ending).accept(call, text);
  }

  private static Invocation requireFoldableSeed(Invocation call) {
    if (call.count() > 0 && !call.argument(0).isFoldable()) {
      throw call.mismatch(SEED_EXPRESSION_IS_UNFOLDABLE, call.argument(0), call.quote());
    }
    return call;
  }

  private static Invocation requireLiteralSeed(Invocation call, int position) {
    if (position < call.count()
        && !(call.argument(position) instanceof Literal seed
            && (seed.value() == null || SEED.type().accepts(seed.dataType())))) {
      throw call.rejected(INVALID_PARAMETER_VALUE__LONG, Quote.id("seed"), call.argument(position));
    }
    return call;
  }

  private static void checkLength(Invocation call) {
    if (call.constant(0) != null && call.settings().has(Capability.RANDSTR_LENGTH_CHECK)) {
      call.requireWithin(0, 0, Integer.MAX_VALUE);
    }
  }

  private static DataType uniformType(Invocation call) {
    ImmutableList<DataType> bounds = call.types().take(2);
    for (AtomicType floating : List.of(AtomicType.DOUBLE, AtomicType.FLOAT)) {
      if (bounds.contains(floating)) {
        return floating;
      }
    }
    if (bounds.allSatisfy(DataType::isIntegral)) {
      return call.coercion().widerType(bounds).orElseThrow();
    }
    ImmutableList<DecimalType> decimals = bounds.selectInstancesOf(DecimalType.class);
    return decimals.getFirst().isWiderThan(decimals.getLast())
        ? decimals.getFirst()
        : decimals.getLast();
  }
}
