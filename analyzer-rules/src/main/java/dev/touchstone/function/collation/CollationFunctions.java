package dev.touchstone.function.collation;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_NULL;
import static dev.touchstone.error.Condition.NON_FOLDABLE_ARGUMENT;
import static dev.touchstone.error.Condition.UNEXPECTED_INPUT_TYPE;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Property;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Collation;
import dev.touchstone.type.Collations;
import dev.touchstone.type.StringType;
import dev.touchstone.version.SparkVersion;
import java.util.List;

/** The functions that give a string a collation, and that name collations. */
public final class CollationFunctions extends Family {
  @Override
  protected void declare() {
    scalar("collate")
        .since(SparkVersion.V4_0)
        .is(Property.SETS_COLLATION)
        .takes(STRING.uncast(), ANY)
        .binds(CollationFunctions::bindCollate)
        .shows(
            (call, text) ->
                text.add("collate(").add(call.arguments().get(0)).add(", " + shownName(call) + ")"))
        .nullableWith(0)
        .evaluates(v -> v.get(0));
    scalar("collation")
        .since(SparkVersion.V4_0)
        .takes(STRING.uncast())
        .replaceable()
        .returns(STRING)
        .neverNull()
        .evaluatesNulls(
            v ->
                Precedence.isIndeterminate(v.type(0))
                    ? "null"
                    : "SYSTEM.BUILTIN." + v.type(0).collation().name());
    generator("collations")
        .since(SparkVersion.V4_0)
        .is(Property.ONLY_IN_FROM)
        .returns(call -> CollationList.TYPE)
        .evaluates(v -> CollationList.rows(v));
    operator(Operator.DEFAULT_COLLATION)
        .internal()
        .takes(ANY, ANY)
        .binds(
            call ->
                Cast.implicit(
                    call.argument(0),
                    call.type(0).withDefaultCollation(call.type(1).collation()),
                    call.settings()));
  }

  /** A bound call has the name without its qualifier. */
  private static Expression bindCollate(Invocation written) {
    if (!written.type(1).isString()) {
      throw written.rejected(
          UNEXPECTED_INPUT_TYPE,
          Quote.ordinal(0),
          AtomicType.STRING,
          written.argument(1),
          written.type(1));
    }
    if (!written.argument(1).isFoldable()) {
      throw written.rejected(NON_FOLDABLE_ARGUMENT, Quote.id("collationName"), AtomicType.STRING);
    }
    if (!(written.constant(1) instanceof String name)) {
      throw Fault.resolution(
              DATATYPE_MISMATCH__UNEXPECTED_NULL,
              written.origin(),
              written.argument(1),
              Quote.id("collation"),
              Quote.id("collate"),
              2)
          .raise();
    }
    List<String> parts = List.of(name.split("\\.", -1));
    Collation collation = Collations.named(parts, written.settings(), written.origin());
    return written
        .with(1, Literal.of(parts.get(parts.size() - 1), AtomicType.STRING))
        .coerced()
        .call(StringType.named(collation, written.settings()));
  }

  private static String shownName(Call call) {
    Expression name = call.arguments().get(1);
    return name instanceof Literal literal
        ? String.valueOf(literal.value())
        : name.prettyName().replace("'", "");
  }
}
