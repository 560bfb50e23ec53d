package dev.touchstone.rule.routine;

import static dev.touchstone.error.Condition.CYCLIC_FUNCTION_REFERENCE;
import static dev.touchstone.error.Condition.NOT_A_SCALAR_FUNCTION;
import static dev.touchstone.error.Condition.NOT_A_TABLE_FUNCTION;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.catalog.UserFunction;
import dev.touchstone.coercion.Casts;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Metadata;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.function.UserFunctions;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Plans;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.scope.Environment;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.DataType;
import dev.touchstone.type.UnknownType;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** One call of a SQL function: its arguments as columns, and its body resolved over those. */
final class Instance {
  /** Each body is analyzed as a query of its own, which costs about as much as so many nodes. */
  private static final int NODES_OF_A_CALL = 100;

  private final SqlFunction function;
  private final ImmutableList<Location> callers;
  private final Environment environment;
  private final Origin origin;

  /** Each argument, cast to its parameter's type and under its name. */
  final ImmutableList<Alias> inputs;

  /**
   * The arguments are in the order of the parameters. The last ones may be left to their defaults.
   */
  Instance(
      SqlFunction function,
      ImmutableList<Expression> arguments,
      ImmutableList<Location> outerCallers,
      Environment environment,
      Origin origin) {
    this.function = function;
    this.callers = outerCallers.newWith(function.location());
    this.environment = environment;
    this.origin = origin;
    environment.ids().charge(NODES_OF_A_CALL + QueryTree.nodesOf(function.body()).size(), origin);
    this.inputs =
        function
            .parameters()
            .collectWithIndex(
                (parameter, i) ->
                    Alias.of(
                        cast(
                            i < arguments.size() ? arguments.get(i) : fallback(parameter),
                            parameter.type()),
                        parameter.name(),
                        environment.ids().next(),
                        Metadata.NONE,
                        origin));
  }

  /** The function that a call names, if it may be called from here and is of the kind. */
  static SqlFunction callable(
      UserFunction found, boolean isTable, Environment environment, Origin origin) {
    if (!(found instanceof SqlFunction function)) {
      throw Fault.unsupported(Feature.CREATE_FUNCTION, origin).neededBy(found.location()).raise();
    }
    if (environment.callers().contains(function.location())) {
      throw Fault.resolution(
              CYCLIC_FUNCTION_REFERENCE,
              origin,
              environment.callers().newWith(function.location()).makeString(" -> "))
          .raise();
    }
    if (function.isTable() != isTable) {
      Quote name = Quote.id(function.name());
      throw (isTable
              ? Fault.resolution(NOT_A_TABLE_FUNCTION, origin, name)
              : Fault.resolution(NOT_A_SCALAR_FUNCTION, origin, name, name))
          .raise();
    }
    return function;
  }

  /** The arguments in the order of the parameters, if there are neither too few nor too many. */
  static ImmutableList<Expression> arguments(
      SqlFunction function,
      ImmutableList<Expression> written,
      Environment environment,
      Origin origin) {
    ImmutableList<Expression> arguments =
        UserFunctions.inOrder(function, Nodes.map(written, Alias::strip), origin)
            .collect(argument -> typedIfDefault(argument, function, environment, origin));
    int most = function.parameters().size();
    int fewest = function.parameters().count(parameter -> parameter.fallback().isEmpty());
    if (arguments.size() < fewest || arguments.size() > most) {
      throw Fault.resolution(
              WRONG_NUM_ARGS__WITHOUT_SUGGESTION,
              origin,
              Quote.id(function.name()),
              most,
              arguments.size(),
              "takes "
                  + (fewest == most ? "" : fewest + " to ")
                  + most
                  + (most == 1 ? " argument" : " arguments")
                  + ", not "
                  + arguments.size())
          .raise();
    }
    return arguments;
  }

  ImmutableList<Attribute> columns() {
    return inputs.collect(
        input -> input.toAttribute().withQualifier(Lists.immutable.of(function.name().getLast())));
  }

  /** The body over {@link #columns}. It may hold faults, and calls that still wait. */
  Expression body() {
    boolean isCast = !function.isTable() && !(function.result() instanceof UnknownType);
    return resolve(
        isCast
            ? UnresolvedCast.of(function.body(), function.result(), false, origin)
            : function.body(),
        columns());
  }

  /**
   * Whether the signature must do for the body. A lenient catalog may lack what the body reads, and
   * its mistakes are those of the CREATE FUNCTION.
   */
  boolean isOpaque(Expression body) {
    return environment.catalog().isLenient()
        && (!body.isResolved() || function.result().contains(UnknownType.class::isInstance));
  }

  Expression cast(Expression value, DataType type) {
    return UnknownValue.isTypeOf(value)
        ? Cast.forced(value, type, function.settings())
        : Casts.explicit(
            value, type, Cast.Mode.of(function.settings()), function.settings(), origin);
  }

  /** A query of the body, with the arguments in the places of the parameters. */
  Plan withArguments(Plan query, UnaryOperator<Expression> adapt) {
    UnaryOperator<Expression> change =
        part -> {
          Expression argument = part instanceof OuterReference outer ? argumentFor(outer) : null;
          return argument == null ? part : adapt.apply(argument);
        };
    return Plans.replace(
        query,
        Trait.OUTER_REFERENCE,
        operator ->
            operator.mapExpressions(
                expression -> expression.replace(Trait.OUTER_REFERENCE, change)));
  }

  @Nullable Expression argumentFor(NamedExpression column) {
    Alias input = inputs.detect(each -> each.id() == column.id());
    return input == null ? null : input.child();
  }

  private Expression fallback(SqlFunction.Parameter parameter) {
    Expression parsed = parameter.fallback().orElseThrow();
    Expression value =
        resolve(
            function.isTable()
                ? parsed
                : UnresolvedCast.of(parsed, parameter.type(), false, origin),
            Lists.immutable.empty());
    if (value.isResolved()) {
      return value;
    }
    if (environment.catalog().isLenient()) {
      return Literal.of(null, parameter.type());
    }
    throw value.find(Trait.INVALID, InvalidExpression.class).getFirst().fault().raise();
  }

  private Expression resolve(Expression parsed, ImmutableList<Attribute> visible) {
    return ((FunctionBody)
            environment.resolve(
                FunctionBody.over(visible, parsed, callers, Optional.empty(), origin), function))
        .body();
  }

  /**
   * Beside named arguments a default gets a cast of its own, which the column's name does not show.
   */
  private static Expression typedIfDefault(
      Expression argument, SqlFunction function, Environment environment, Origin origin) {
    SqlFunction.Parameter parameter =
        function.parameters().detect(each -> each.fallback().orElse(null) == argument);
    if (parameter == null) {
      return argument;
    }
    Plan body =
        FunctionBody.over(
            Lists.immutable.empty(),
            argument,
            environment.callers().newWith(function.location()),
            Optional.empty(),
            origin);
    Expression value = ((FunctionBody) environment.resolve(body, function)).body();
    return value.isResolved()
        ? Cast.forced(value, parameter.type(), function.settings())
        : argument;
  }
}
