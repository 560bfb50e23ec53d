package dev.touchstone.print.sql;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Sample;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.join.AsOfJoin;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.join.JoinType;
import dev.touchstone.plan.join.LateralJoin;
import dev.touchstone.plan.join.NearestByJoin;
import dev.touchstone.plan.limit.GlobalLimit;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.RelationChanges;
import dev.touchstone.plan.unresolved.RelationTimeTravel;
import dev.touchstone.plan.unresolved.UnresolvedBinBy;
import dev.touchstone.plan.unresolved.UnresolvedEventTimeWatermark;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.plan.unresolved.UnresolvedPivot;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedStream;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.plan.unresolved.UnresolvedUnnest;
import dev.touchstone.plan.unresolved.UnresolvedUnpivot;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.type.AtomicType;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Writes what stands in FROM: joins, lateral views, pivots and the relations between them. */
final class FromSql {
  private static final int MOST_BUCKETS = 1 << 20;

  private FromSql() {}

  /** Whether the plan can stand in FROM without becoming a subquery. */
  static boolean isRelation(Plan plan) {
    return isJoined(plan)
        || plan instanceof SubqueryAlias
        || plan instanceof UnresolvedSubqueryColumnAliases
        || (plan instanceof Sample && !PipeSql.isOperator(plan))
        || plan instanceof RelationTimeTravel
        || plan instanceof RelationChanges
        || plan instanceof UnresolvedEventTimeWatermark
        || isCall(plan)
        || plan instanceof InvalidPlan
        || plan instanceof UnresolvedLateralView
        || plan instanceof UnresolvedRelation
        || plan instanceof UnresolvedInlineTable
        || plan instanceof UnresolvedTableValuedFunction;
  }

  static boolean isInlineTable(Plan plan) {
    return plan instanceof UnresolvedInlineTable
        || (plan instanceof SubqueryAlias alias
            && !isGenerated(alias)
            && alias.child() instanceof UnresolvedInlineTable);
  }

  /** What stands between a select list and WHERE. */
  static String input(Plan plan) {
    if (plan instanceof UnresolvedLateralView view) {
      return input(view.child()) + lateralView(view);
    }
    return plan instanceof OneRowRelation ? "" : " FROM " + clause(plan);
  }

  static String clause(Plan plan) {
    if (plan instanceof UnresolvedLateralView view) {
      return clause(view.child()) + lateralView(view);
    }
    return joined(plan);
  }

  /** Whether a join can follow it in FROM. */
  static boolean isJoinable(Plan plan) {
    return plan instanceof GlobalLimit limit
        ? isJoinable(QuerySql.belowLimit(limit)) && !isInlineTable(QuerySql.belowLimit(limit))
        : isRelation(plan) && !(plan instanceof UnresolvedLateralView);
  }

  /** Whether it is what the FROM and WHERE of a SELECT make. */
  static boolean isInput(Plan plan) {
    return isJoinable(plan)
        || plan instanceof UnresolvedLateralView
        || plan instanceof OneRowRelation
        || (plan instanceof Filter && !PipeSql.isOperator(plan));
  }

  private static boolean isJoined(Plan plan) {
    return isExtension(plan) && !PipeSql.isOperator(plan);
  }

  /** Whether it is a join or a pivot. */
  static boolean isExtension(Plan plan) {
    return plan instanceof Join
        || plan instanceof NearestByJoin
        || plan instanceof AsOfJoin
        || plan instanceof UnresolvedUsingJoin
        || plan instanceof LateralJoin
        || plan instanceof UnresolvedPivot
        || plan instanceof UnresolvedUnpivot
        || plan instanceof UnresolvedBinBy;
  }

  private static boolean isGenerated(SubqueryAlias alias) {
    return alias.name().getLast().equals(SubqueryAlias.GENERATED_NAME);
  }

  private static String joined(Plan plan) {
    return isJoined(plan) ? joined(plan.children().getFirst()) + extensionOf(plan) : primary(plan);
  }

  /** What a join or a pivot adds to its first input. */
  static String extensionOf(Plan plan) {
    if (plan instanceof Join join) {
      return " " + words(join.type()) + primary(join.right()) + on(join.condition());
    }
    if (plan instanceof UnresolvedUsingJoin join) {
      String rest =
          join.match()
              .map(match -> asOf(join.type(), join.right(), match))
              .orElseGet(() -> words(join.type()) + primary(join.right()));
      return join.keys().isEmpty()
          ? " NATURAL " + rest
          : " " + rest + " USING " + NameSql.columns(join.keys());
    }
    if (plan instanceof LateralJoin join) {
      Plan right = join.rightPlan();
      String subquery =
          right instanceof SubqueryAlias alias ? aliased(alias, true) : primary(right);
      return " " + words(join.type()) + "LATERAL " + subquery + on(join.condition());
    }
    if (plan instanceof AsOfJoin join) {
      return " " + asOf(join.type(), join.right(), join.match()) + on(join.condition());
    }
    if (plan instanceof NearestByJoin join) {
      NearestByJoin.Search search = join.search();
      return " "
          + words(join.type())
          + primary(join.right())
          + (search.isApproximate() ? " APPROX" : " EXACT")
          + " NEAREST "
          + search.count()
          + (search.isByDistance() ? " BY DISTANCE " : " BY SIMILARITY ")
          + ExpressionSql.of(join.rank());
    }
    if (plan instanceof UnresolvedBinBy bins) {
      return TimeSql.binBy(bins);
    }
    return plan instanceof UnresolvedPivot pivot
        ? PivotSql.pivot(pivot)
        : PivotSql.unpivot((UnresolvedUnpivot) plan);
  }

  private static String asOf(JoinType type, Plan right, Expression match) {
    return (type == JoinType.INNER ? "" : "LEFT ")
        + "ASOF JOIN "
        + primary(right)
        + " MATCH_CONDITION ("
        + ExpressionSql.of(match)
        + ")";
  }

  private static String words(JoinType type) {
    return type == JoinType.INNER
        ? "JOIN "
        : type.name().replace("_OUTER", "").replace('_', ' ') + " JOIN ";
  }

  private static String on(Optional<Expression> condition) {
    return condition.map(test -> " ON " + ExpressionSql.of(test)).orElse("");
  }

  private static String primary(Plan plan) {
    if (plan instanceof UnresolvedRelation table) {
      return NameSql.dotted(table.nameParts());
    }
    if (plan instanceof InvalidPlan computed) {
      // The parser could not work out the name in this IDENTIFIER, and has kept the clause's text.
      return computed.origin().written();
    }
    if (plan instanceof RelationTimeTravel travel) {
      // The tree holds no version, since all have the same columns.
      return primary(travel.child())
          + travel
              .time()
              .map(time -> " TIMESTAMP AS OF " + ExpressionSql.of(time))
              .orElse(" VERSION AS OF 0");
    }
    if (plan instanceof RelationChanges changes) {
      return NameSql.dotted(changes.nameParts())
          + (changes.times().isEmpty()
              ? " CHANGES FROM VERSION 0"
              : changes
                  .times()
                  .collect(ExpressionSql::of)
                  .makeString(" CHANGES FROM TIMESTAMP ", " TO TIMESTAMP ", ""));
    }
    if (plan instanceof UnresolvedStream stream) {
      String source = primary(stream.child());
      return (stream.child() instanceof RelationChanges
              ? "STREAM " + source
              : "STREAM(" + source + ")")
          + stream.sourceName().map(name -> " IDENTIFIED BY " + Identifiers.quote(name)).orElse("");
    }
    if (plan instanceof UnresolvedEventTimeWatermark watermark) {
      Plan child = watermark.child();
      return (child instanceof UnresolvedTableValuedFunction
              ? primary(child)
              : "(" + joined(child) + ")")
          + TimeSql.watermark(watermark);
    }
    if (plan instanceof UnresolvedJsonTable table) {
      UnaryOperator<String> string = text -> LiteralSql.of(Literal.of(text, AtomicType.STRING));
      return "JSON_TABLE("
          + ExpressionSql.of(table.json())
          + ", "
          + string.apply(table.path())
          + table
              .columns()
              .collect(column -> column.sql(NameSql::of, string))
              .makeString(" COLUMNS (", ", ", table.fails() ? ") ERROR ON ERROR)" : "))");
    }
    if (plan instanceof UnresolvedUnnest unnest) {
      return "UNNEST("
          + ExpressionSql.list(unnest.arrays())
          + (unnest.isNumbered() ? ") WITH ORDINALITY" : ")");
    }
    if (plan instanceof SubqueryAlias alias) {
      return aliased(alias, false);
    }
    if (plan instanceof UnresolvedSubqueryColumnAliases) {
      return aliased(SubqueryAlias.of("t", plan, plan.origin()), false);
    }
    if (plan instanceof UnresolvedInlineTable table) {
      return table.rows().collect(ExpressionSql::row).makeString("VALUES ", ", ", "");
    }
    if (plan instanceof UnresolvedTableValuedFunction function) {
      return NameSql.function(function.nameParts())
          + "("
          + ExpressionSql.list(function.arguments())
          + ")";
    }
    if (plan instanceof Sample sample) {
      return sampled(sample.child()) + sample(sample);
    }
    if (plan instanceof GlobalLimit limit && isJoinable(limit)) {
      return sampled(QuerySql.belowLimit(limit))
          + " TABLESAMPLE ("
          + ExpressionSql.of(limit.count())
          + " ROWS)";
    }
    return "(" + (isJoined(plan) ? joined(plan) : QuerySql.query(plan)) + ")";
  }

  private static String sampled(Plan plan) {
    return isTable(plan) ? primary(plan) : "(" + joined(plan) + ")";
  }

  private static boolean isCall(Plan plan) {
    return plan instanceof UnresolvedUnnest
        || plan instanceof UnresolvedJsonTable
        || plan instanceof UnresolvedStream;
  }

  private static boolean isTable(Plan plan) {
    return plan instanceof UnresolvedRelation
        || plan instanceof RelationTimeTravel
        || plan instanceof RelationChanges
        || plan instanceof InvalidPlan;
  }

  private static String aliased(SubqueryAlias alias, boolean isLateral) {
    Plan child = alias.child();
    if (isGenerated(alias)) {
      return subquery(child);
    }
    String name = " AS " + NameSql.of(alias.name().getLast());
    Plan source =
        child instanceof UnresolvedEventTimeWatermark watermark ? watermark.child() : child;
    if (source instanceof UnresolvedTableValuedFunction function) {
      return primary(child) + name + NameSql.columns(function.columnNames());
    }
    if (child instanceof UnresolvedInlineTable table && !isLateral) {
      return primary(child) + name + NameSql.columns(table.names());
    }
    if (child instanceof UnresolvedSubqueryColumnAliases columns) {
      name += NameSql.columns(columns.names());
      child = columns.child();
    }
    if (child instanceof UnresolvedEventTimeWatermark) {
      return "(" + primary(child) + ")" + name;
    }
    boolean isPlain = isCall(child) || (!isLateral && (isTable(child) || isJoined(child)));
    return (isPlain ? primary(child) : subquery(child)) + name;
  }

  private static String subquery(Plan plan) {
    return plan instanceof Sample sample
        ? "(" + QuerySql.query(sample.child()) + ")" + sample(sample)
        : "(" + QuerySql.query(plan) + ")";
  }

  static String sample(Sample sample) {
    String seed =
        sample.seed().isPresent() ? " REPEATABLE (" + sample.seed().getAsLong() + ")" : "";
    return (sample.isSystem() ? " TABLESAMPLE SYSTEM (" : " TABLESAMPLE (")
        + size(sample.fraction())
        + ")"
        + seed;
  }

  /** Not every fraction is a hundredth of a double: then it came from a bucket. */
  private static String size(double fraction) {
    double near = fraction * 100;
    for (double percent :
        new double[] {Math.rint(near), near, Math.nextUp(near), Math.nextDown(near)}) {
      if (percent / 100 == fraction) {
        return BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString() + " PERCENT";
      }
    }
    for (int buckets = 1; buckets <= MOST_BUCKETS; buckets++) {
      long taken = Math.round(fraction * buckets);
      if ((double) taken / buckets == fraction) {
        return "BUCKET " + taken + " OUT OF " + buckets;
      }
    }
    return BigDecimal.valueOf(near).toPlainString() + " PERCENT";
  }

  private static String lateralView(UnresolvedLateralView view) {
    String columns = view.columnNames().isEmpty() ? "" : " AS " + NameSql.list(view.columnNames());
    return (view.outer() ? " LATERAL VIEW OUTER " : " LATERAL VIEW ")
        + ExpressionSql.of(view.generator())
        + " "
        + NameSql.of(view.qualifier())
        + columns;
  }
}
