package dev.touchstone.command;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StringType;
import dev.touchstone.type.StructField;
import java.util.Locale;

/** Gives the DEFAULT COLLATION of a view or a table to the strings that its query makes itself. */
public record CollationDefaults(Collation collation, Settings settings) {
  /** A parsed query, whose constants, casts and plain results have the collation. */
  public Plan in(Plan query) {
    return collation.isBinary() ? query : query.mapChildren(this::in).mapExpressions(this::in);
  }

  public ParsedQuery in(ParsedQuery body) {
    return body.under(collation, in(body.plan()));
  }

  private Expression in(Expression written) {
    if (written instanceof SubqueryExpression subquery) {
      return subquery.withPlan(in(subquery.plan()));
    }
    if (written instanceof Literal literal && literal.dataType().isString()) {
      return Literal.of(
          literal.value(), literal.dataType().withDefaultCollation(collation), literal.origin());
    }
    if (written instanceof UnresolvedOperator path && path.operator() == Operator.VARIANT_PATH) {
      return path.mapChildren(part -> part instanceof Literal ? part : in(part));
    }
    Expression value = written.mapChildren(this::in);
    if (value instanceof UnresolvedCast cast) {
      return UnresolvedCast.of(cast.child(), in(cast.target()), cast.isTry(), cast.origin());
    }
    return value instanceof UnresolvedFunction function && givesPlainString(function)
        ? UnresolvedOperator.of(
            Operator.DEFAULT_COLLATION,
            function,
            Literal.of(null, StringType.of(collation)),
            function.origin())
        : value;
  }

  /**
   * A declared type with the collation, which in an older Spark does not reach CHAR and VARCHAR.
   */
  public DataType in(DataType declared) {
    boolean reachesChars = settings.has(Capability.COLLATED_CHARS);
    return declared.mapLeaves(
        leaf -> leaf.isString() || reachesChars ? leaf.withDefaultCollation(collation) : leaf);
  }

  public ColumnDefinition in(ColumnDefinition column) {
    StructField field = column.field();
    return new ColumnDefinition(
        new StructField(field.name(), in(field.type()), field.nullable()), column.defaultValue());
  }

  private boolean givesPlainString(UnresolvedFunction function) {
    return FunctionTable.of(settings)
        .overloads(function.nameParts().getLast().toLowerCase(Locale.ROOT))
        .anySatisfy(entry -> entry.kind() == Routine.Kind.SCALAR && entry.givesPlainString());
  }
}
