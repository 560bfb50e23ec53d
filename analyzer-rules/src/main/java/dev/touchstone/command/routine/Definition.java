package dev.touchstone.command.routine;

import static dev.touchstone.error.Condition.DUPLICATE_ROUTINE_PARAMETER_NAMES;
import static dev.touchstone.error.Condition.DUPLICATE_ROUTINE_RETURNS_COLUMNS;
import static dev.touchstone.error.Condition.INVALID_SQL_FUNCTION_DATA_ACCESS;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_EXPRESSION;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_PARAMETER_POSITION;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__RETURN_COLUMN_COUNT_MISMATCH;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_MISSING_COLUMN_NAMES;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.command.Context;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.TemporaryObjects;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.routine.FunctionBody;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Checks the parameters and the body of a new SQL function, and finds the types that it leaves out.
 */
record Definition(FunctionStatement.Create create, Location location, Context context) {
  SqlFunction checked() {
    Faults faults = new Faults();
    faults.check(this::checkSignature);
    for (SqlFunction.Parameter parameter : create.parameters()) {
      parameter
          .fallback()
          .ifPresent(fallback -> faults.check(() -> checkDefault(parameter, fallback)));
    }

    Plan attempted = faults.attempt(this::body);
    faults.raise();
    Plan body = Objects.requireNonNull(attempted);
    DataType result =
        create.isTable()
            ? columns(body)
            : create.result().orElseGet(() -> body.output().getFirst().dataType());
    if (!location.isTemporary() && !context.isLenient()) {
      TemporaryObjects.refuse(body, "FUNCTION", FunctionCommands.quote(location));
    }
    boolean readsData = QueryTree.nodesOf(body).stream().anyMatch(Definition::readsData);
    if (readsData
        && !create.readsData().orElse(true)
        && context.settings().has(Capability.FUNCTION_DATA_ACCESS)) {
      throw Refusals.failure(INVALID_SQL_FUNCTION_DATA_ACCESS);
    }
    return function(
        create,
        location,
        context.state(),
        location.isTemporary() && create.isTable() ? result : asWritten(result),
        create.readsData().orElse(readsData));
  }

  /** The function as it is written, with what it leaves out unknown. */
  static SqlFunction unchecked(
      FunctionStatement.Create create, Location location, SessionState state) {
    return function(
        create,
        location,
        state,
        create
            .result()
            .map(DataType::withoutCharTypes)
            .orElse(create.isTable() ? anyColumns() : UnknownType.VALUE),
        false);
  }

  private static StructType anyColumns() {
    return new StructType(
        Lists.immutable.of(new StructField(UnknownValue.OTHER_COLUMNS, UnknownType.COLUMNS, true)));
  }

  private static SqlFunction function(
      FunctionStatement.Create create,
      Location location,
      SessionState state,
      DataType result,
      boolean readsData) {
    return new SqlFunction(
        location,
        location.isTemporary()
            ? Lists.immutable.of(create.name().parts().getLast())
            : location.qualified(),
        create.parameters(),
        result,
        create.isTable(),
        create.body(),
        readsData,
        state.catalog().currentNamespace(),
        state.settings());
  }

  private void checkSignature() {
    ImmutableList<SqlFunction.Parameter> parameters = create.parameters();
    requireDistinct(
        parameters.collect(SqlFunction.Parameter::name), DUPLICATE_ROUTINE_PARAMETER_NAMES);
    for (int i = 1; i < parameters.size(); i++) {
      if (parameters.get(i - 1).fallback().isPresent() && parameters.get(i).fallback().isEmpty()) {
        throw Refusals.failure(
            USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_PARAMETER_POSITION,
            simpleName(),
            parameters.get(i - 1).name(),
            parameters.get(i).name());
      }
    }
    if (parameters
        .collect(SqlFunction.Parameter::type)
        .newWithAll(Nodes.listOf(create.result()))
        .anySatisfy(type -> type.contains(CharType.class::isInstance))) {
      throw Refusals.failure(UNSUPPORTED_CHAR_OR_VARCHAR_AS_STRING, "A function");
    }
  }

  private void checkDefault(SqlFunction.Parameter parameter, Expression fallback) {
    if (fallback.has(Trait.SUBQUERY)) {
      throw Refusals.failure(
          USER_DEFINED_FUNCTIONS__NOT_A_VALID_DEFAULT_EXPRESSION, simpleName(), parameter.name());
    }
    Plan resolved =
        context.resolve(scalar(fallback, Optional.of(parameter.type()), Lists.immutable.empty()));
    for (Node node : QueryTree.nodesOf(resolved)) {
      if (node instanceof VariableReference variable && !context.isLenient()) {
        // A default sees no variable.
        throw Fault.check(
                UNRESOLVED_COLUMN__WITHOUT_SUGGESTION,
                variable.origin(),
                Quote.id(variable.written()))
            .raise();
      }
    }
  }

  /** Spark looks at the query as it is written, and only at a select list that is its top. */
  private void checkColumnNames() {
    if (create.result().isEmpty()
        && create.body() instanceof SubqueryExpression query
        && query.plan() instanceof Project select
        && select
            .projectList()
            .anySatisfy(
                item ->
                    item instanceof UnresolvedAlias alias
                        && alias.naming() == UnresolvedAlias.Naming.GENERATED)) {
      throw Refusals.failure(
          USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_MISSING_COLUMN_NAMES, Quote.id(simpleName()));
    }
  }

  /**
   * Spark looks the body's functions up in the catalog, and so words a missing one in another way.
   */
  private Plan body() {
    ImmutableList<Attribute> parameters =
        create
            .parameters()
            .collect(
                parameter ->
                    Attribute.of(
                            parameter.name(),
                            parameter.type().withoutCharTypes(),
                            true,
                            context.ids().next())
                        .withQualifier(Lists.immutable.of(simpleName())));
    try {
      return context.resolve(
          create.isTable()
              ? FunctionBody.over(
                  parameters,
                  create.body(),
                  Lists.immutable.of(location),
                  Optional.empty(),
                  create.origin())
              : scalar(create.body(), create.result(), parameters));
    } catch (Rejection e) {
      Fault first = e.faults().getFirst();
      if (context.isLenient()
          || !first.is(UNRESOLVED_ROUTINE)
          || first.argument("routineName").parameter().contains(".")) {
        throw e;
      }
      String name =
          Identifiers.quote(context.catalog().currentNamespace().getLast())
              + "."
              + first.argument("routineName").parameter();
      throw Fault.resolution(ROUTINE_NOT_FOUND, Origin.NONE, name)
          .suggesting(first.suggestions())
          .raise();
    }
  }

  private Plan scalar(Expression body, Optional<DataType> type, ImmutableList<Attribute> visible) {
    Expression value =
        type.<Expression>map(target -> UnresolvedCast.of(body, target, false, create.origin()))
            .orElse(body);
    return FunctionBody.over(
        visible,
        UnresolvedAlias.named(value, simpleName(), create.origin()),
        Lists.immutable.of(location),
        Optional.of(create.text()),
        create.origin());
  }

  private DataType columns(Plan body) {
    if (!(body instanceof FunctionBody function
        && function.body() instanceof SubqueryExpression query)) {
      return create.result().orElse(anyColumns());
    }
    checkColumnNames();
    ImmutableList<Attribute> output = query.plan().output();

    StructType columns = (StructType) create.result().orElse(query.plan().schema());
    if (UnknownColumns.hasUnknownWidth(query.plan())) {
      return columns;
    }
    requireDistinct(columns.fields().collect(StructField::name), DUPLICATE_ROUTINE_RETURNS_COLUMNS);
    if (columns.fields().size() != output.size()) {
      throw Refusals.failure(
          USER_DEFINED_FUNCTIONS__RETURN_COLUMN_COUNT_MISMATCH,
          output.size(),
          columns.fields().size(),
          location.toString());
    }
    return columns;
  }

  /**
   * But for a temporary table function, Spark keeps the type as text, in which only a field can be
   * NOT NULL.
   */
  private static DataType asWritten(DataType type) {
    if (type instanceof ArrayType array) {
      return new ArrayType(asWritten(array.element()), true);
    }
    if (type instanceof MapType map) {
      return new MapType(asWritten(map.key()), asWritten(map.value()), true);
    }
    return type instanceof StructType struct
        ? new StructType(
            struct
                .fields()
                .collect(
                    field ->
                        new StructField(field.name(), asWritten(field.type()), field.nullable())))
        : type;
  }

  private void requireDistinct(ImmutableList<String> names, Condition condition) {
    MutableList<String> repeated =
        names.countBy(context.settings()::nameKey).selectDuplicates().toSet().toSortedList();
    if (repeated.notEmpty()) {
      throw Refusals.failure(condition, simpleName(), Quote.ids(repeated));
    }
  }

  private static boolean readsData(Node node) {
    SqlFunction called = TemporaryObjects.functionOf(node);
    return node instanceof Relation
        || node instanceof View
        || (called != null && called.readsData());
  }

  private String simpleName() {
    return create.name().parts().getLast();
  }
}
