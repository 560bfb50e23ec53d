package dev.touchstone.command.variable;

import static dev.touchstone.error.Condition.ALL_PARAMETERS_MUST_BE_NAMED;
import static dev.touchstone.error.Condition.INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE;
import static dev.touchstone.error.Condition.INVALID_QUERY_MIXED_QUERY_PARAMETERS;
import static dev.touchstone.error.Condition.INVALID_SQL_ARG;
import static dev.touchstone.error.Condition.INVALID_STATEMENT_FOR_EXECUTE_INTO;
import static dev.touchstone.error.Condition.NESTED_EXECUTE_IMMEDIATE;
import static dev.touchstone.error.Condition.NULL_QUERY_STRING_EXECUTE_IMMEDIATE;
import static dev.touchstone.error.Condition.SQL_SCRIPT_IN_EXECUTE_IMMEDIATE;
import static dev.touchstone.error.Condition.UNBOUND_SQL_PARAMETER;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.UNSUPPORTED_EXPR_FOR_PARAMETER;

import dev.touchstone.catalog.Variable;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Commands;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.Variables;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.Parser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.MarkedText;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.statement.ExecuteImmediate;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Query;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.value.Utf8;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** EXECUTE IMMEDIATE. As in Spark, the values take their markers' places as text. */
public record ImmediateExecution(Context context) {
  /** A statement can execute itself, through a variable. */
  private static final int MOST_DEPTH = 50;

  private record Argument(@Nullable String name, Expression value) {}

  public Applied apply(ExecuteImmediate execute) {
    ImmutableList<Variable> targets = targets(execute);
    VariableScopes variables = context.catalog().variables();
    SessionState inside = context.state().with(variables.ofSession());
    String sql = sql(execute.text(), execute.arguments());
    boolean mayEndEarly =
        targets.notEmpty()
            && !context.settings().has(Capability.MARKERS_AS_TEXT)
            && context.settings().get(SqlConf.VIEWS_MAY_END_EARLY)
            && QueryParser.startsQuery(new Cursor(sql, context.settings()));
    Statement statement =
        mayEndEarly
            ? Parser.leadingQuery(sql, context.settings(), new Scalars(context).folder())
            : context.analyzer().parse(sql, inside);
    for (int depth = 0;
        statement instanceof ExecuteImmediate inner
            && inner.into().isEmpty()
            && context.settings().has(Capability.MARKERS_AS_TEXT);
        depth++) {
      if (depth == MOST_DEPTH) {
        throw Fault.unsupported(Feature.BUDGET, execute.origin(), MOST_DEPTH + " nested executions")
            .raise();
      }
      statement =
          context
              .analyzer()
              .parse(
                  new ImmediateExecution(new Context(inside, context.analyzer()))
                      .sql(inner.text(), inner.arguments()),
                  inside);
    }
    Quote quoted = Quote.of(sql.toUpperCase(Locale.ROOT));
    if (statement instanceof ExecuteImmediate
        && !context.settings().has(Capability.MARKERS_AS_TEXT)) {
      throw Refusals.failure(NESTED_EXECUTE_IMMEDIATE, quoted);
    }
    if (statement instanceof Script) {
      throw Refusals.failure(SQL_SCRIPT_IN_EXECUTE_IMMEDIATE, quoted);
    }
    if (targets.notEmpty() && !(statement instanceof Query)) {
      throw Refusals.failure(INVALID_STATEMENT_FOR_EXECUTE_INTO, quoted);
    }
    Applied applied = Commands.apply(statement, inside, context.analyzer());
    if (targets.notEmpty()) {
      return Applied.withoutEffect(
          new VariableCommands(context)
              .assign(targets, applied.result().orElseThrow(), execute.origin()));
    }
    return applied.with(
        applied.state().with(variables.within(applied.state().catalog().variables())));
  }

  /** Spark looks these names up as it does those of columns. */
  private ImmutableList<Variable> targets(ExecuteImmediate execute) {
    for (QualifiedName name : execute.into()) {
      if (context.settings().has(Capability.MARKERS_AS_TEXT)
          && context.catalog().variables().find(name.parts(), context.settings()) == null) {
        throw Fault.resolution(
                UNRESOLVED_COLUMN__WITHOUT_SUGGESTION, name.origin(), Quote.id(name.parts()))
            .raise();
      }
    }
    return new VariableCommands(context).targets(execute.into());
  }

  /** The statement that an expression holds, with the values in place. */
  String sql(Expression parsed, ImmutableList<Expression> arguments) {
    Expression text = constant(parsed);
    ImmutableList<Argument> values = arguments.collect(this::argument);
    if ((!text.dataType().isString() || text.dataType().isCollated()) && !text.has(Trait.UNKNOWN)) {
      throw Refusals.failure(INVALID_EXPR_TYPE_FOR_QUERY_EXECUTE_IMMEDIATE, text.dataType());
    }
    if (context.analyzer().isTolerant() && !isKnown(text)) {
      throw Gaps.unset(parsed.origin()).raise();
    }
    if (!(valueOf(text).value() instanceof String sql)) {
      throw Refusals.failure(
          NULL_QUERY_STRING_EXECUTE_IMMEDIATE,
          text instanceof VariableReference variable ? Quote.id(variable.name().getLast()) : text);
    }
    return bound(
        new MarkedText(
            Variables.substitute(Utf8.toJava(sql), context.settings()), context.settings()),
        values);
  }

  private String bound(MarkedText text, ImmutableList<Argument> arguments) {
    int named = text.markers().count(marker -> marker.name() != null);
    if (named > 0 && named < text.markers().size()) {
      throw Refusals.failure(INVALID_QUERY_MIXED_QUERY_PARAMETERS);
    }
    ImmutableList<Argument> unnamed = arguments.select(argument -> argument.name() == null);
    if (named > 0 && unnamed.notEmpty()) {
      throw Refusals.failure(ALL_PARAMETERS_MUST_BE_NAMED, unnamed.collect(Argument::value));
    }
    return text.filled(
        text.markers()
            .collectWithIndex(
                (marker, i) -> {
                  Argument argument =
                      marker.name() != null
                          ? arguments.detect(each -> Objects.equals(each.name(), marker.name()))
                          : i < arguments.size() ? arguments.get(i) : null;
                  if (argument == null) {
                    throw Refusals.failure(
                        UNBOUND_SQL_PARAMETER,
                        marker.name() == null ? "_" + marker.start() : marker.name());
                  }
                  return textOf(argument.value());
                }));
  }

  private String textOf(Expression value) {
    if (context.isLenient() && !isKnown(value)) {
      return value.has(Trait.UNKNOWN) ? "NULL" : "CAST(NULL AS " + value.dataType().sql() + ")";
    }
    Literal literal = valueOf(value);
    if (context.settings().has(Capability.MARKERS_AS_TEXT)) {
      return SqlText.of(literal);
    }
    // This Spark binds terms, so a marker stands only where any expression may.
    return "("
        + (literal.value() instanceof Float number && Float.isFinite(number)
            ? number + "F"
            : SqlText.of(literal))
        + ")";
  }

  private Argument argument(Expression item) {
    Expression parsed = item instanceof UnresolvedAlias alias ? alias.child() : item;
    if (!context.settings().has(Capability.MARKERS_AS_TEXT)
        && parsed instanceof UnresolvedAttribute name) {
      ImmutableList<Variable> unused =
          new VariableCommands(context)
              .targets(Lists.immutable.of(new QualifiedName(name.nameParts(), name.origin())));
    }
    Expression value = constant(parsed);
    String name =
        item instanceof UnresolvedAlias alias
            ? alias.name()
            : value instanceof VariableReference variable ? variable.name().getLast() : null;
    if (!context.settings().has(Capability.MARKERS_AS_TEXT) && !(value instanceof LeafExpression)) {
      if (!value.isFoldable() || !Scalars.variablesIn(Scalars.query(value)).isEmpty()) {
        throw notConstant(value);
      }
      if (!value.dataType().isComplex()) {
        throw Refusals.failure(INVALID_SQL_ARG, String.valueOf(name));
      }
    }
    return new Argument(name, value);
  }

  private Expression constant(Expression parsed) {
    Expression value = new Scalars(context).resolve(parsed);
    if (value.has(Trait.SUBQUERY | Trait.NONDETERMINISTIC | Trait.AGGREGATE | Trait.COLUMN)) {
      throw notConstant(value);
    }
    return value;
  }

  private static FaultException notConstant(Expression value) {
    return Fault.resolution(UNSUPPORTED_EXPR_FOR_PARAMETER, value.origin(), value).raise();
  }

  private boolean isKnown(Expression value) {
    return computed(value).isPresent();
  }

  private Literal valueOf(Expression value) {
    return computed(value)
        .orElseThrow(
            () ->
                Fault.unsupported(
                        Feature.FOLDING,
                        value.origin(),
                        value.origin().isKnown() ? value.origin().written() : value.prettyName())
                    .raise())
        .shownIn(context.settings().timeZone());
  }

  private Optional<Literal> computed(Expression value) {
    Expression item = Alias.of(value, "value", context.ids().next());
    return new Scalars(context)
        .value(Project.of(Lists.immutable.of(item), OneRowRelation.of(Origin.NONE), Origin.NONE));
  }
}
