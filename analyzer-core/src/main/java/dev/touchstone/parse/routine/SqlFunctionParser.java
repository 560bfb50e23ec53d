package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_COLUMN_CONSTRAINTS;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_GENERATED_COLUMNS_AS_PARAMETERS;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__NOT_NULL_ON_FUNCTION_PARAMETERS;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_BODY_MUST_BE_A_QUERY;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads CREATE FUNCTION with a body in SQL, from its parameters on. */
final class SqlFunctionParser {
  private final Cursor in;
  private final QualifiedName name;
  private final Map<String, Origin> seen = new HashMap<>();
  private Optional<Boolean> readsData = Optional.empty();
  private boolean hasNotNull;

  SqlFunctionParser(Cursor in, QualifiedName name) {
    this.in = in;
    this.name = name;
  }

  Statement create(boolean isTemporary, IfExists ifExists) {
    ImmutableList<SqlFunction.Parameter> parameters = columns(true);
    boolean isTable = in.accept("RETURNS", "TABLE");
    Optional<DataType> result = Optional.empty();
    if (isTable && in.at(Token.LEFT_PAREN)) {
      result =
          Optional.of(
              new StructType(
                  columns(false)
                      .collect(column -> new StructField(column.name(), column.type(), true))));
    } else if (!isTable && !in.at(1, "NULL") && in.accept("RETURNS")) {
      result = Optional.of(TypeParser.dataType(in));
    }
    while (!in.accept("RETURN")) {
      Origin origin = in.here();
      Clauses.once(in, seen, characteristic(), origin);
    }
    int start = in.start();
    Expression body = body(isTable);
    return new FunctionStatement.Create(
        name,
        isTemporary,
        ifExists,
        parameters,
        result,
        isTable,
        readsData,
        body,
        in.from(start).written(),
        Clauses.statement(in));
  }

  private ImmutableList<SqlFunction.Parameter> columns(boolean areParameters) {
    in.open();
    int start = in.start();
    ImmutableList<SqlFunction.Parameter> columns =
        areParameters && in.at(Token.RIGHT_PAREN)
            ? Lists.immutable.empty()
            : in.list(() -> column(areParameters, start));
    if (hasNotNull) {
      in.report(
          Fault.resolution(
              USER_DEFINED_FUNCTIONS__NOT_NULL_ON_FUNCTION_PARAMETERS,
              Origin.NONE,
              in.from(start).written()));
    }
    in.close();
    return columns;
  }

  private SqlFunction.Parameter column(boolean isParameter, int listStart) {
    String column = Names.declared(in);
    DataType type = TypeParser.dataType(in);
    Optional<Expression> fallback = Optional.empty();
    while (true) {
      if (in.accept("NOT", "NULL")) {
        hasNotNull = true;
      } else if (isParameter && in.accept("DEFAULT")) {
        fallback = Optional.of(ExpressionParser.expression(in));
      } else if (isParameter && (in.at("GENERATED") || startsConstraint())) {
        in.report(
            in.at("GENERATED")
                ? INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_GENERATED_COLUMNS_AS_PARAMETERS
                : INVALID_SQL_SYNTAX__CREATE_FUNC_WITH_COLUMN_CONSTRAINTS,
            in.from(listStart));
        while (!in.at(Token.COMMA) && !in.at(Token.RIGHT_PAREN) && !in.atEnd()) {
          in.skip(in.afterGroup(0));
        }
      } else if (!Strings.acceptAfter(in, "COMMENT")) {
        return new SqlFunction.Parameter(column, type, fallback);
      }
    }
  }

  private boolean startsConstraint() {
    return in.settings().has(Capability.FUNCTION_DATA_ACCESS)
        && in.text().matches("(?i)constraint|check|unique|primary|references");
  }

  /** Reads one, and gives the name under which it may not be repeated. */
  private String characteristic() {
    if (in.accept("LANGUAGE")) {
      String language = Names.identifier(in);
      if (!language.equalsIgnoreCase("SQL")) {
        refuse("LANGUAGE " + language);
      }
      return "LANGUAGE";
    }
    if (in.accept("DETERMINISTIC") || in.accept("NOT", "DETERMINISTIC")) {
      return "DETERMINISTIC";
    }
    if (Strings.acceptAfter(in, "COMMENT")) {
      return "COMMENT";
    }
    if (in.at("CONTAINS") || in.at("READS")) {
      readsData = Optional.of(in.at("READS"));
      in.skip(1);
      in.expect("SQL");
      if (readsData.get()) {
        in.expect("DATA");
      }
      return "SQL DATA ACCESS";
    }
    if (in.accept("CALLED", "ON", "NULL", "INPUT")) {
      return "NULL CALL";
    }
    if (in.accept("SQL", "SECURITY", "DEFINER")) {
      return "SQL SECURITY";
    }
    if (in.accept("SPECIFIC")) {
      Names.declared(in);
      return refuse("SPECIFIC");
    }
    for (String refused :
        List.of(
            "NO SQL", "MODIFIES SQL DATA", "RETURNS NULL ON NULL INPUT", "SQL SECURITY INVOKER")) {
      if (in.accept(refused.split(" ", -1))) {
        return refuse(refused);
      }
    }
    throw in.syntaxError("RETURN");
  }

  private String refuse(String clause) {
    in.report(
        _LEGACY_ERROR_TEMP_0035, Origin.NONE, "A function in SQL cannot have " + clause + ".");
    return clause;
  }

  private Expression body(boolean isTable) {
    int start = in.start();
    Plan query = null;
    if (in.at(Token.LEFT_PAREN)) {
      query = QueryParser.opensQuery(in) ? in.attempt(this::wholeQuery) : null;
    } else if (QueryParser.startsQuery(in) && !in.at(Token.MAP) && !in.at("REDUCE")) {
      query = QueryParser.query(in);
    }
    if (query == null) {
      Expression value = ExpressionParser.expression(in);
      if (isTable) {
        in.report(
            Fault.resolution(
                USER_DEFINED_FUNCTIONS__SQL_TABLE_UDF_BODY_MUST_BE_A_QUERY,
                Origin.NONE,
                name.parts().getLast()));
      }
      return value;
    }
    // A select list of one item over nothing is taken for that item.
    if (!isTable
        && query instanceof Project project
        && project.child() instanceof OneRowRelation
        && project.projectList().size() == 1) {
      Expression item = project.projectList().getOnly();
      return item instanceof UnresolvedAlias alias ? alias.child() : item;
    }
    return SubqueryExpression.unresolved(
        isTable ? SubqueryExpression.Kind.LATERAL : SubqueryExpression.Kind.SCALAR,
        query,
        in.from(start));
  }

  /** {@code (SELECT 1) + 1} only begins as a query. */
  private Plan wholeQuery() {
    Plan query = QueryParser.query(in);
    if (!in.atEnd()) {
      throw in.syntaxError("the end of the statement");
    }
    return query;
  }
}
