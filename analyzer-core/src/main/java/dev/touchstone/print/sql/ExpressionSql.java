package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.SortOrder;
import dev.touchstone.expression.TableArgument;
import dev.touchstone.expression.UnaryExpression;
import dev.touchstone.expression.unresolved.GroupingSets;
import dev.touchstone.expression.unresolved.IdentifierClause;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.expression.unresolved.ParameterMarker;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedLambda;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.expression.unresolved.UnresolvedWindowExpression;
import dev.touchstone.plan.InSubquery;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.pipe.PipeExpression;
import dev.touchstone.plan.source.OneRowRelation;
import org.eclipse.collections.api.list.ImmutableList;

/** Writes expressions, operators aside. */
final class ExpressionSql {
  private ExpressionSql() {}

  static String of(Expression expression) {
    if (expression instanceof UnresolvedOperator call) {
      return OperatorSql.of(call);
    }
    if (expression instanceof UnresolvedFunction function) {
      return function(function);
    }
    if (expression instanceof UnresolvedWindowExpression window) {
      return of(window.function()) + " OVER " + WindowSql.specification(window.specification());
    }
    if (expression instanceof SubqueryExpression subquery) {
      if (subquery.kind() == SubqueryExpression.Kind.EXISTS) {
        return "EXISTS (" + QuerySql.query(subquery.plan()) + ")";
      }
      return subquery(subquery);
    }
    if (expression instanceof InSubquery membership) {
      return membership(membership);
    }
    if (expression instanceof UnresolvedExtractValue extract) {
      return OperatorSql.primary(extract.base()) + "[" + OperatorSql.value(extract.key()) + "]";
    }
    if (expression instanceof TableArgument table) {
      return "TABLE("
          + QuerySql.query(((SubqueryExpression) table.child()).plan().children().getOnly())
          + ")";
    }
    if (expression instanceof GroupingSets sets) {
      return groupingSets(sets);
    }
    return expression instanceof UnaryExpression unary
        ? around(unary, of(unary.child()))
        : leaf(expression);
  }

  static String list(ImmutableList<Expression> expressions) {
    return expressions.collect(ExpressionSql::of).makeString(", ");
  }

  /** Values in parentheses. A lone row is wrapped, or its fields would be taken for the values. */
  static String row(ImmutableList<Expression> values) {
    return (values.size() == 1 && UnresolvedOperator.isRow(values.getFirst()) ? "struct(" : "(")
        + list(values)
        + ")";
  }

  private static String leaf(Expression expression) {
    if (expression instanceof UnresolvedAttribute column) {
      return NameSql.dotted(column.nameParts());
    }
    if (expression instanceof Literal literal) {
      return LiteralSql.of(literal);
    }
    if (expression instanceof UnresolvedOrdinal ordinal) {
      return Integer.toString(ordinal.position());
    }
    if (expression instanceof InvalidExpression refused && refused.origin().isKnown()) {
      // As in trim(FROM *), which a plain call would not spell.
      return refused.origin().written();
    }
    if (expression instanceof ParameterMarker marker) {
      return marker.name().matches("_\\d+") ? "?" : ":" + NameSql.of(marker.name());
    }
    if (expression instanceof UnresolvedStar star) {
      String sql = star.target().isEmpty() ? "*" : NameSql.dotted(star.target()) + ".*";
      return star.excepted().isEmpty()
          ? sql
          : sql + star.excepted().collect(NameSql::dotted).makeString(" EXCEPT (", ", ", ")");
    }
    throw SqlPrinter.notParsed(expression);
  }

  private static String around(UnaryExpression expression, String child) {
    if (expression instanceof UnresolvedAlias alias) {
      return alias.naming() == UnresolvedAlias.Naming.EXPLICIT
          ? child + " AS " + NameSql.of(alias.name())
          : child;
    }
    if (expression instanceof PipeExpression) {
      return child;
    }
    if (expression instanceof MultiAlias alias) {
      return alias.names().isEmpty() ? child : child + " AS " + NameSql.columns(alias.names());
    }
    if (expression instanceof UnresolvedCast cast) {
      return (cast.isTry() ? "TRY_CAST(" : "CAST(") + child + " AS " + cast.target().sql() + ")";
    }
    if (expression instanceof SortOrder order) {
      String nulls = order.nullsFirst() ? " NULLS FIRST" : " NULLS LAST";
      return child
          + (order.ascending() ? "" : " DESC")
          + (order.nullsFirst() == order.ascending() ? "" : nulls);
    }
    if (expression instanceof IdentifierClause) {
      return "IDENTIFIER(" + child + ")";
    }
    if (expression instanceof NamedArgument argument) {
      return NameSql.of(argument.name()) + " => " + child;
    }
    if (expression instanceof UnresolvedLambda lambda) {
      ImmutableList<String> parameters = lambda.parameters();
      return (parameters.size() == 1 ? NameSql.list(parameters) : NameSql.columns(parameters))
          + " -> "
          + child;
    }
    throw SqlPrinter.notParsed(expression);
  }

  private static String function(UnresolvedFunction call) {
    StringBuilder sql = new StringBuilder(NameSql.function(call.nameParts()));
    sql.append(call.distinct() ? "(DISTINCT " : "(").append(arguments(call)).append(')');
    if (call.withinGroup().notEmpty()) {
      sql.append(" WITHIN GROUP (ORDER BY ").append(list(call.withinGroup())).append(')');
    }
    call.filter().ifPresent(filter -> sql.append(" FILTER (WHERE ").append(of(filter)).append(')'));
    call.ignoreNulls()
        .ifPresent(ignores -> sql.append(ignores ? " IGNORE NULLS" : " RESPECT NULLS"));
    return sql.toString();
  }

  /** In three functions the first argument is a bare word. */
  private static String arguments(UnresolvedFunction call) {
    ImmutableList<Expression> arguments = call.arguments();
    if (arguments.size() > 1
        && arguments.getFirst() instanceof Literal first
        && first.value() instanceof String word) {
      String name = call.nameParts().makeString();
      if (name.equals("extract") && arguments.size() == 2) {
        return NameSql.of(word) + " FROM " + OperatorSql.value(arguments.getLast());
      }
      if ((name.equals("timestampadd") || name.equals("timestampdiff")) && arguments.size() == 3) {
        return NameSql.of(word)
            + ", "
            + arguments.drop(1).collect(OperatorSql::value).makeString(", ");
      }
    }
    return list(arguments);
  }

  private static String membership(InSubquery membership) {
    ImmutableList<Expression> values = membership.values();
    String left =
        values.size() == 1 && !UnresolvedOperator.isRow(values.getFirst())
            ? OperatorSql.value(values.getFirst())
            : row(values);
    return left + " IN " + of(membership.query());
  }

  /** Spark reads {@code IN (SELECT -1)}, {@code (SELECT a, b)} and their like as expressions. */
  private static String subquery(SubqueryExpression subquery) {
    Plan plan = subquery.plan();
    String sql = QuerySql.query(plan);
    boolean isList = subquery.kind() == SubqueryExpression.Kind.LIST;
    if (FromSql.isInlineTable(plan) && (isList || sql.contains(","))) {
      return "(FROM " + sql + ")";
    }
    if (plan instanceof Project project && project.child() instanceof OneRowRelation) {
      String items = sql.substring("SELECT ".length());
      boolean isAmbiguous =
          project.projectList().size() > 1 || (isList && "('+-*".indexOf(items.charAt(0)) >= 0);
      return isAmbiguous ? "(SELECT ALL " + items + ")" : "(" + sql + ")";
    }
    return "(" + sql + ")";
  }

  private static String groupingSets(GroupingSets sets) {
    String keys = sets.groupBy().isEmpty() ? "" : list(sets.groupBy()) + " ";
    String kind = sets.kind() == GroupingSets.Kind.SETS ? "GROUPING SETS " : sets.kind().name();
    return keys + kind + sets.sets().collect(ExpressionSql::set).makeString("(", ", ", ")");
  }

  private static String set(ImmutableList<Expression> keys) {
    boolean isBare =
        keys.size() == 1
            && (keys.getFirst() instanceof LeafExpression
                || keys.getFirst() instanceof GroupingSets);
    return isBare ? list(keys) : "(" + list(keys) + ")";
  }
}
