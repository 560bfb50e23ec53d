package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__MAP_ZIP_WITH_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_RETURN_TYPE;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.StructField;
import dev.touchstone.type.TypeFamily;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The higher-order functions. */
public final class LambdaFunctions extends Family {
  private static final Parameter LIST = ARRAY.typed();
  private static final Parameter TABLE = MAP.typed();
  private static final Parameter LAMBDA = Parameter.lambda(TypeFamily.ANY);
  private static final Parameter TEST = Parameter.lambda(AtomicType.BOOLEAN);

  @Override
  protected void declare() {
    higherOrder("transform")
        .takes(LIST, LAMBDA)
        .passes(LambdaFunctions::elementAndIndex)
        .returns(call -> arrayOf(call.argument(1)))
        .evaluates(LambdaEvaluation::transform);
    higherOrder("filter")
        .takes(LIST, TEST)
        .passes(LambdaFunctions::elementAndIndex)
        .evaluates(LambdaEvaluation::filter);
    quantifier("exists", true);
    quantifier("forall", false);
    higherOrder("aggregate", "reduce")
        .takes(LIST, ANY, LAMBDA, LAMBDA.orElse(lambda(name("id"), "id")))
        .passes(LambdaFunctions::accumulator)
        .returns(LambdaFunctions::foldedType)
        .nullableWith(0, 3)
        .evaluatesNulls(LambdaEvaluation::fold);
    higherOrder("array_sort")
        .takes(LIST, LAMBDA.orElse(naturalOrder()))
        .passes((call, position, count) -> Lists.immutable.of(element(call, 0), element(call, 0)))
        .returns(LambdaFunctions::sortedType)
        .prints("{name}({*}, false)")
        .evaluates(LambdaEvaluation::sort);
    higherOrder("zip_with")
        .takes(LIST, LIST, LAMBDA)
        .passes(
            (call, position, count) ->
                call.arguments()
                    .take(2)
                    .collect(array -> variable(Elements.type(array.dataType()), true)))
        .returns(call -> arrayOf(call.argument(2)))
        .evaluates(LambdaEvaluation::zip);
    onMaps();
  }

  private void onMaps() {
    onEntries("map_filter").takes(TABLE, TEST).evaluates(LambdaEvaluation::filterMap);
    onEntries("transform_keys")
        .takes(TABLE, LAMBDA)
        .returns(LambdaFunctions::rekeyedType)
        .evaluates(LambdaEvaluation::transformKeys);
    onEntries("transform_values")
        .takes(TABLE, LAMBDA)
        .returns(call -> mapOf(map(call, 0).key(), call.argument(1)))
        .evaluates(LambdaEvaluation::transformValues);
    higherOrder("map_zip_with")
        .takes(TABLE, TABLE, LAMBDA)
        .prepares(LambdaFunctions::unifyKeys)
        .passes(
            (call, position, count) ->
                Lists.immutable.of(
                    variable(map(call, 0).key(), false),
                    variable(map(call, 0).value(), true),
                    variable(map(call, 1).value(), true)))
        .returns(call -> mapOf(map(call, 0).key(), call.argument(2)))
        .evaluates(LambdaEvaluation::zipMaps);
  }

  /** The result may be NULL if an argument that is not a lambda may. */
  private Declaration higherOrder(String... names) {
    return scalar(names)
        .nullableIf(
            call ->
                call.arguments().anySatisfy(a -> a.nullable() && !(a instanceof LambdaFunction)));
  }

  private void quantifier(String name, boolean decisive) {
    scalar(name)
        .takes(LIST, TEST)
        .passes((call, position, count) -> Lists.immutable.of(element(call, 0)))
        .returns(BOOLEAN)
        .nullableIf(
            call ->
                isTwoValued(decisive, call.settings())
                    ? call.arguments().getFirst().nullable()
                    : Signature.anyNullable(call))
        .evaluates(
            v ->
                isTwoValued(decisive, v.settings())
                    ? (Object) Objects.equals(LambdaEvaluation.quantify(v, decisive), true)
                    : LambdaEvaluation.quantify(v, decisive));
  }

  private static boolean isTwoValued(boolean isExists, Settings settings) {
    return isExists && !settings.get(SqlConf.THREE_VALUED_EXISTS);
  }

  private Declaration onEntries(String name) {
    return higherOrder(name)
        .passes(
            (call, position, count) ->
                Lists.immutable.of(
                    variable(map(call, 0).key(), false),
                    variable(map(call, 0).value(), map(call, 0).valueContainsNull())));
  }

  private static StructField variable(DataType type, boolean nullable) {
    return new StructField("", type, nullable);
  }

  private static StructField element(Invocation call, int position) {
    return variable(Elements.type(call.type(position)), Elements.containsNull(call.type(position)));
  }

  private static MapType map(Invocation call, int position) {
    return (MapType) call.type(position);
  }

  private static ImmutableList<StructField> elementAndIndex(
      Invocation call, int position, int count) {
    return count == 2
        ? Lists.immutable.of(element(call, 0), variable(AtomicType.INT, false))
        : Lists.immutable.of(element(call, 0));
  }

  private static ImmutableList<StructField> accumulator(Invocation call, int position, int count) {
    StructField accumulator = variable(call.type(1), true);
    return position == 2
        ? Lists.immutable.of(accumulator, element(call, 0))
        : Lists.immutable.of(accumulator);
  }

  private static DataType arrayOf(Expression lambda) {
    return new ArrayType(lambda.dataType(), lambda.nullable());
  }

  private static DataType mapOf(DataType key, Expression lambda) {
    return new MapType(key, lambda.dataType(), lambda.nullable());
  }

  private static DataType foldedType(Invocation call) {
    if (!Shapes.same(call.type(1), call.type(2))) {
      throw call.unexpectedType(
          2, call.type(1).quote().reading("a lambda that gives " + call.type(1).sql()));
    }
    return call.type(3);
  }

  private static DataType sortedType(Invocation call) {
    if (call.type(1) != AtomicType.INT) {
      throw Fault.check(
              DATATYPE_MISMATCH__UNEXPECTED_RETURN_TYPE,
              call.origin(),
              call.quote(),
              Quote.id("lambdafunction"),
              AtomicType.INT,
              call.type(1))
          .raise();
    }
    return call.type(0);
  }

  private static DataType rekeyedType(Invocation call) {
    Elements.requireKeyType(call, call.type(1));
    return new MapType(call.type(1), map(call, 0).value(), map(call, 0).valueContainsNull());
  }

  private static Invocation unifyKeys(Invocation call) {
    if (!(call.type(0) instanceof MapType left && call.type(1) instanceof MapType right)) {
      return call;
    }
    DataType key =
        call.coercion()
            .widerTypeForTwo(left.key(), right.key())
            .filter(
                wider -> keepsKeys(call, left.key(), wider) && keepsKeys(call, right.key(), wider))
            .orElseThrow(
                () ->
                    call.mismatch(
                        DATATYPE_MISMATCH__MAP_ZIP_WITH_DIFF_TYPES, left.key(), right.key()));
    TypeCoercion coercion = call.coercion();
    return call.with(
            0,
            coercion.castIfNotSameType(
                call.argument(0), new MapType(key, left.value(), left.valueContainsNull())))
        .with(
            1,
            coercion.castIfNotSameType(
                call.argument(1), new MapType(key, right.value(), right.valueContainsNull())))
        .requireOrderable(key);
  }

  /** Whether the cast of a key can never give NULL. */
  private static boolean keepsKeys(Invocation call, DataType from, DataType to) {
    Expression key = LambdaVariable.of("", from, false, 0, Origin.NONE);
    return !Cast.implicit(key, to, call.settings()).nullable();
  }

  private static Expression lambda(Expression body, String... parameters) {
    return UnresolvedLambda.of(body, Lists.immutable.of(parameters), Origin.NONE);
  }

  private static Expression name(String name) {
    return UnresolvedAttribute.of(Lists.immutable.of(name), Origin.NONE);
  }

  /** The comparator that sorts in ascending order, with NULL last. */
  private static Expression naturalOrder() {
    Expression left = name("left");
    Expression right = name("right");
    Expression leftIsNull = operation(Operator.IS_NULL, left);
    Expression rightIsNull = operation(Operator.IS_NULL, right);
    Expression order =
        choice(operation(Operator.GREATER, left, right), 1, Literal.of(0, AtomicType.INT));
    order = choice(operation(Operator.LESS, left, right), -1, order);
    order = choice(leftIsNull, 1, choice(rightIsNull, -1, order));
    return lambda(
        choice(operation(Operator.AND, leftIsNull, rightIsNull), 0, order), "left", "right");
  }

  private static Expression operation(Operator operator, Expression... operands) {
    return UnresolvedOperator.of(operator, Lists.immutable.of(operands), Origin.NONE);
  }

  private static Expression choice(Expression condition, int result, Expression otherwise) {
    ImmutableList<Expression> arguments =
        Lists.immutable.of(condition, Literal.of(result, AtomicType.INT), otherwise);
    return UnresolvedFunction.of("if", arguments, Origin.NONE);
  }
}
