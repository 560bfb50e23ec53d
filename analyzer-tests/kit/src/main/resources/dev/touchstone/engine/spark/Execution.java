package dev.touchstone.engine.spark;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.BoundReference;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.execution.SQLExecution;
import org.apache.spark.sql.execution.SparkPlan;
import org.apache.spark.sql.execution.adaptive.AdaptiveSparkPlanExec;
import org.apache.spark.sql.execution.adaptive.QueryStageExec;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import scala.Option;

/** Runs a query, and tells which of its operators a plug-in has left to Spark. */
final class Execution {
  private static final int MOST_ROWS = 10_000;
  private static final String ADAPTIVE = "spark.sql.adaptive.enabled";

  /** Operators that only connect others, so that no plug-in has a reason to replace them. */
  private static final Pattern GLUE =
      Pattern.compile(
          ".*(Adaptive|QueryStage|WholeStage|InputAdapter|Columnar|Reused|AQE|Subquery|Empty).*");

  private Execution() {}

  /** Adaptive execution only slows tiny queries down, but the analyzer reads the setting too. */
  static void runWithoutAdapting(QueryExecution query, ObjectNode answer) {
    String wasAdaptive = query.sparkSession().conf().get(ADAPTIVE);
    query.sparkSession().conf().set(ADAPTIVE, "false");
    try {
      run(query, answer);
    } finally {
      query.sparkSession().conf().set(ADAPTIVE, wasAdaptive);
    }
  }

  static void run(QueryExecution query, ObjectNode answer) {
    try {
      InternalRow[] rows =
          SQLExecution.withSQLConfPropagated(
              query.sparkSession(), () -> query.executedPlan().executeCollect());
      if (rows.length <= MOST_ROWS) {
        answer.set("rows", asStrings(rows, query, answer.arrayNode()));
      }
    } catch (Exception | StackOverflowError | AssertionError | LinkageError e) {
      answer.set("runError", Errors.describe(e));
    }
  }

  private static ArrayNode asStrings(InternalRow[] rows, QueryExecution query, ArrayNode table) {
    StructField[] fields = query.analyzed().schema().fields();
    Option<String> zone = Option.apply(query.sparkSession().conf().get("spark.sql.session.timeZone"));
    Cast[] casts = new Cast[fields.length];
    for (int i = 0; i < fields.length; i++) {
      casts[i] =
          new Cast(new BoundReference(i, fields[i].dataType(), true), DataTypes.StringType, zone);
    }
    for (InternalRow row : rows) {
      ArrayNode cells = table.addArray();
      for (Cast cast : casts) {
        Object cell = cast.eval(row);
        cells.add(cell == null ? null : cell.toString());
      }
    }
    return table;
  }

  /** Names the operators that are Spark's own. That takes a plan, but no job. */
  static void noteFallback(QueryExecution query, ObjectNode answer) {
    Set<String> sparks = new TreeSet<>();
    try {
      gatherSparks(query.executedPlan(), sparks);
    } catch (Exception | StackOverflowError | AssertionError e) {
      // Running the query reports what keeps it from having a plan.
      return;
    }
    if (!sparks.isEmpty()) {
      answer.put("fallback", String.join(", ", sparks));
    }
  }

  private static void gatherSparks(SparkPlan plan, Set<String> names) {
    String name = plan.getClass().getSimpleName();
    if (jarOf(plan.getClass()).equals(jarOf(SparkPlan.class)) && !GLUE.matcher(name).matches()) {
      names.add(name.replace("Exec", ""));
    }
    if (plan instanceof AdaptiveSparkPlanExec adaptive) {
      gatherSparks(adaptive.executedPlan(), names);
    } else if (plan instanceof QueryStageExec stage) {
      gatherSparks(stage.plan(), names);
    }
    for (var parts : List.of(plan.children().iterator(), plan.subqueries().iterator())) {
      while (parts.hasNext()) {
        gatherSparks(parts.next(), names);
      }
    }
  }

  private static String jarOf(Class<?> type) {
    return String.valueOf(type.getProtectionDomain().getCodeSource().getLocation());
  }
}
