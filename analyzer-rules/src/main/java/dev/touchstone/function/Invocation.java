package dev.touchstone.function;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INVALID_ORDERING_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NON_FOLDABLE_INPUT;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_NULL;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE;

import dev.touchstone.coercion.TypeCoercion;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.SqlText;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.Shapes;
import dev.touchstone.type.TypeFamily;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** A call on its way to being bound: what the strategies of a {@link Declaration} work on. */
public record Invocation(
    Signature signature,
    ImmutableList<Expression> arguments,
    Clauses clauses,
    Settings settings,
    Origin origin) {
  /** A bound call, to be worked on again. */
  public static Invocation of(Call call) {
    return new Invocation(
        (Signature) call.routine(), call.arguments(), Clauses.NONE, call.settings(), call.origin());
  }

  public int count() {
    return arguments.size();
  }

  public Expression argument(int position) {
    return arguments.get(position);
  }

  public DataType type(int position) {
    return arguments.get(position).dataType();
  }

  public ImmutableList<DataType> types() {
    return arguments.collect(Expression::dataType);
  }

  public TypeCoercion coercion() {
    return TypeCoercion.of(settings);
  }

  /** The value of an argument, which must be foldable. */
  public @Nullable Object constant(int position) {
    requireConstant(position);
    return Interpreter.fold(argument(position));
  }

  /** The value of an argument, which must be foldable and not NULL. */
  public Object requiredConstant(int position) {
    Object value = constant(position);
    if (value == null) {
      throw mismatch(DATATYPE_MISMATCH__UNEXPECTED_NULL, parameterName(position), position + 1);
    }
    return value;
  }

  public Invocation with(ImmutableList<Expression> changed) {
    return changed == arguments
        ? this
        : new Invocation(signature, changed, clauses, settings, origin);
  }

  public Invocation with(int position, Expression argument) {
    if (argument == argument(position)) {
      return this;
    }
    MutableList<Expression> changed = arguments.toList();
    changed.set(position, argument);
    return with(changed.toImmutable());
  }

  /** This call, with its faults placed elsewhere. */
  public Invocation at(Origin place) {
    return new Invocation(signature, arguments, clauses, settings, place);
  }

  /** Casts one argument, unless it has the type. */
  public Invocation cast(int position, DataType type) {
    Expression argument = argument(position);
    return argument.dataType().is(type)
        ? this
        : with(
            position,
            Cast.of(argument, type, Cast.Mode.of(settings), Cast.Author.BINDING, settings, origin));
  }

  /** Casts each argument whose type differs from the given one in more than nullability. */
  public Invocation castAll(DataType type) {
    TypeCoercion coercion = coercion();
    return with(Nodes.map(arguments, argument -> coercion.castIfNotSameType(argument, type)));
  }

  /** Casts one argument to meet an expectation, if that may be done implicitly. */
  public Invocation castImplicitly(int position, AbstractDataType expected) {
    if (expected.accepts(type(position))) {
      return this;
    }
    Optional<DataType> target = coercion().implicitCast(type(position), expected);
    if (target.isEmpty()) {
      return this;
    }
    // A value that has just become a string takes the collation of the others.
    Invocation cast = cast(position, target.get());
    return target.get().isString() ? cast.collated() : cast;
  }

  /** This call with the collations that its entry derives for the arguments. */
  Invocation collated() {
    Collating collating = signature.declaration().collating;
    for (int i = 0; collating != null && i < count(); i++) {
      if (type(i).isCollated()) {
        return collating.apply(this);
      }
    }
    return this;
  }

  /** This call after the standard steps: prepared, cast to its parameters' types, and checked. */
  public Invocation coerced() {
    Declaration declaration = signature.declaration();
    Invocation call = declaration.preparation == null ? this : declaration.preparation.apply(this);
    for (int i = 0; i < call.count(); i++) {
      call = call.meet(i, signature.parameter(i));
    }
    for (int i = 0; i < call.count(); i++) {
      if (signature.parameter(i).isConstant()) {
        call.requireConstant(i);
      }
    }
    if (declaration.check != null) {
      declaration.check.accept(call);
    }
    return call;
  }

  private Invocation meet(int position, Parameter parameter) {
    AbstractDataType expected = parameter.type();
    if (parameter.isLambda()) {
      return argument(position) instanceof LambdaFunction lambda
          ? meet(position, lambda, expected)
          : this;
    }
    if (parameter.isTyped()) {
      return requireType(position, expected);
    }
    return parameter.isUncast()
        ? requireTypeOrNull(position, expected)
        : castImplicitly(position, expected).requireType(position, expected);
  }

  /** Spark replaces a whole lambda that gives an untyped NULL with that value. */
  private Invocation meet(int position, LambdaFunction lambda, AbstractDataType expected) {
    if (!lambda.dataType().isVoid() || expected.accepts(AtomicType.NULL)) {
      return requireType(position, expected);
    }
    ImmutableList<LambdaVariable> unused =
        lambda
            .parameters()
            .take(type(0) instanceof ArrayType ? 1 : 2)
            .collectWithIndex(
                (v, i) ->
                    LambdaVariable.of("col" + i, v.dataType(), v.isNullable(), v.id(), v.origin()));
    Literal value = Literal.of(null, expected.defaultType());
    return with(position, LambdaFunction.of(value, unused, true, lambda.origin()));
  }

  /** The bound call, with the arguments as they stand. */
  public Call call(DataType type) {
    return Call.of(signature, arguments, type, settings, origin);
  }

  /** The bound call, whose type is that of all its arguments, with NULL wherever any has it. */
  public Call callOfMergedType() {
    return call(Shapes.merge(types()));
  }

  public Calls calls() {
    return new Calls(settings, origin);
  }

  /** Binds another routine in this call's place. */
  public Expression bind(String name, Expression... operands) {
    return calls().of(name, operands);
  }

  public Expression bind(Operator operator, Expression... operands) {
    return bind(operator.routineName(), operands);
  }

  public Invocation requireType(int position, AbstractDataType expected) {
    if (!expected.accepts(type(position))) {
      boolean isDeclared =
          signature.parameters().notEmpty() && signature.parameter(position).type() == expected;
      throw unexpectedType(position, isDeclared ? signature.parameter(position).quote() : expected);
    }
    return this;
  }

  /** Requires a type, or gives an untyped NULL that type. */
  public Invocation requireTypeOrNull(int position, AbstractDataType expected) {
    return type(position).isVoid() && !expected.accepts(AtomicType.NULL)
        ? with(position, Literal.of(null, expected.defaultType()))
        : requireType(position, expected);
  }

  /** The type that all the given ones convert to; if there is none, a mismatch of the subclass. */
  public DataType widerType(ListIterable<DataType> types, Condition mismatch) {
    return coercion().widerType(types).orElseThrow(() -> noCommonType(types, mismatch));
  }

  public FaultException noCommonType(ListIterable<DataType> types, Condition condition) {
    return mismatch(
        condition,
        signature.is(Property.LISTS_TYPES_WITH_OR)
            ? Quote.joined(types, " or ").parenthesized()
            : Quote.bracketed(types),
        "finds no common type for " + types.collect(DataType::sql).distinct().makeString());
  }

  public void requireConstant(int position) {
    if (!argument(position).isFoldable()) {
      throw mismatch(
          DATATYPE_MISMATCH__NON_FOLDABLE_INPUT,
          Quote.id(parameterName(position)),
          statedType(position),
          argument(position),
          position + 1);
    }
  }

  /** Of several types that a constant may have, Spark names the usual one. */
  private Quote statedType(int position) {
    Parameter parameter = signature.parameter(position);
    if (parameter.stated() != null) {
      return Quote.of(parameter.stated());
    }
    return (parameter.type() == TypeFamily.ANY ? AtomicType.INT : parameter.type().defaultType())
        .quote();
  }

  /** Requires a type whose values can be compared. */
  public Invocation requireOrderable(DataType type) {
    if (!type.isOrderable()) {
      throw mismatch(DATATYPE_MISMATCH__INVALID_ORDERING_TYPE, type);
    }
    return this;
  }

  /** Requires a constant integer between two bounds. */
  public Invocation requireWithin(int position, long least, long most) {
    long value = ((Number) requiredConstant(position)).longValue();
    if (value < least || value > most) {
      throw mismatch(
          DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE,
          parameterName(position),
          (least == 1 ? "(0" : "[" + least) + ", " + most + "]",
          SqlText.value(value, type(position)),
          "needs a value from %d to %d as argument %d".formatted(least, most, position + 1));
    }
    return this;
  }

  /** Requires an INT constant above zero. */
  public void requirePositive(int position) {
    requireConstant(position);
    requireType(position, AtomicType.INT);
    if (!(constant(position) instanceof Integer count) || count <= 0) {
      throw mismatch(
          DATATYPE_MISMATCH__VALUE_OUT_OF_RANGE,
          parameterName(position),
          "(0, " + Integer.MAX_VALUE + "]",
          String.valueOf(constant(position)),
          "needs a positive number as argument " + (position + 1));
    }
  }

  public FaultException unexpectedType(int position, Object expected) {
    return mismatch(
        DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE,
        Quote.ordinal(position),
        expected,
        argument(position),
        type(position));
  }

  /** A DATATYPE_MISMATCH, to throw. */
  public FaultException mismatch(Condition condition, Object... arguments) {
    return fault(Fault.Stage.CHECK, condition, arguments);
  }

  /** A fault that Spark raises as it builds the call, to throw. */
  public FaultException rejected(Condition condition, Object... arguments) {
    return fault(Fault.Stage.RESOLUTION, condition, arguments);
  }

  public FaultException unsupported(Feature feature) {
    return Fault.unsupported(feature, origin, signature.name()).raise();
  }

  /** The call as Spark quotes it in an error, though it may be ill typed. */
  public Quote quote() {
    return Quote.of(
        Call.of(signature.reported().unchecked(), arguments, AtomicType.NULL, settings, origin));
  }

  /** What Spark calls a parameter in its errors. */
  public String parameterName(int position) {
    return Objects.requireNonNullElse(
        signature.parameter(position).name(), "argument " + (position + 1));
  }

  private FaultException fault(Fault.Stage stage, Condition condition, Object... arguments) {
    Fault.Known known =
        name ->
            name.equals("sqlExpr")
                ? quote()
                : nameArgument(name, name.equals("function") ? signature : signature.reported());
    return Fault.of(stage, condition, origin, known, arguments).raise();
  }

  /** The routine's name, if that is what a condition's argument stands for. */
  static @Nullable Quote nameArgument(String argument, Routine routine) {
    return switch (argument) {
      case "function", "functionName", "funcName" -> Quote.id(routine.name());
      default -> null;
    };
  }
}
