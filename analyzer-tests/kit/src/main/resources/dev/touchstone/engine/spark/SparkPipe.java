package dev.touchstone.engine.spark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.Cast;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.parser.ParseException;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.CommandResult;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructField;
import scala.Option;

/**
 * Answers transcript requests with a one-thread Spark on loopback. It is a resource, which is
 * compiled for the child process, so that Spark is never on the library's class path. It keeps to
 * what all of Spark 3.5 to 4.3 offer.
 */
final class SparkPipe {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern EXPRESSION_ID = Pattern.compile("(?<=#)\\d+");
  private static final Pattern CTE_ID =
      Pattern.compile("(?<=CTERelationDef |CTERelationRef |UnionLoop |UnionLoopRef )\\d+");
  private static final Pattern MAY_VARY = Pattern.compile("(?<![#\\d])\\d{5}|_\\d|\\d:\\d|Sample ");
  private static final int MOST_ROWS = 10_000;
  private static final String SINGLE_PASS_ONLY = "spark.sql.analyzer.singlePassResolver.enabled";
  private static final String SINGLE_PASS_FIRST = SINGLE_PASS_ONLY + "Tentatively";

  private final SparkSession root = start();
  private final boolean isSinglePass;
  private SparkSession session = root;
  private String script;

  private SparkPipe(boolean isSinglePass) {
    this.isSinglePass = isSinglePass;
  }

  static void serve(boolean isSinglePass) throws IOException {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    SparkPipe pipe = new SparkPipe(isSinglePass);
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      out.println(JSON.writeValueAsString(pipe.answerUnlessRefused(JSON.readTree(line))));
    }
    Runtime.getRuntime().halt(0);
  }

  private static SparkSession start() {
    return SparkSession.builder()
        .master("local[1]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir") + "/warehouse")
        .config("spark.sql.session.timeZone", "UTC")
        .config("spark.sql.debug.maxToStringFields", "100000")
        // The parser's cache otherwise grows by a gigabyte in 20,000 random queries.
        .config("spark.sql.parser.manageParserCaches", "true")
        .config("spark.sql.parser.parserDfaCacheFlushThreshold", "30000")
        // The rest only makes tiny queries run sooner.
        .config("spark.sql.shuffle.partitions", "1")
        .config("spark.sql.codegen.wholeStage", "false")
        .config("spark.sql.codegen.factoryMode", "NO_CODEGEN")
        .config("spark.sql.artifact.isolation.enabled", "false")
        .config("spark.broadcast.compress", "false")
        .config("spark.shuffle.compress", "false")
        .config("spark.buffer.pageSize", "64k")
        .getOrCreate();
  }

  /** What follows from a refusal is not Spark's own answer. */
  private ObjectNode answerUnlessRefused(JsonNode request) {
    enter(request.path("script").asText());
    Confinement.takeRefusal();
    ObjectNode answer = answer(request);
    String refused = Confinement.takeRefusal();
    return refused == null
        ? answer
        : answer.retain("script", "sql").put("unsupported", "stopped, as it reaches " + refused);
  }

  private ObjectNode answer(JsonNode request) {
    String sql = request.path("sql").asText();
    ObjectNode answer = JSON.createObjectNode().put("script", script).put("sql", sql);
    travelLight();
    Analysis analysis = analyze(sql);
    if (analysis.isCommand()) {
      return answer.put("command", true);
    }
    if (isSinglePass && !analysis.text().equals(analyzeWithoutFallback(sql).text())) {
      return answer.put("unsupported", "a feature that the single-pass analyzer hands back");
    }
    if (analysis.query() == null) {
      return answer.set("error", analysis.error());
    }
    answer.set("schema", schema(analysis.query()));
    String plan = request.path("plan").asBoolean(true) ? analysis.text() : null;
    // A plan that differs between two analyses (a random seed, the clock) is no reference.
    if (plan != null && (!MAY_VARY.matcher(plan).find() || plan.equals(analyze(sql).text()))) {
      answer.put("plan", plan);
    }
    if (request.path("run").asBoolean() && analysis.query().analyzed().deterministic()) {
      run(analysis.query(), answer);
    }
    return answer;
  }

  private void enter(String requested) {
    if (!requested.equals(script)) {
      script = requested;
      session.sessionState().catalog().reset();
      session = root.newSession();
      SparkSession.setActiveSession(session);
    }
    // For each statement, since a RESET in the script would bring the usual analyzer back.
    if (isSinglePass) {
      session.conf().set(SINGLE_PASS_FIRST, true);
    }
  }

  /**
   * Spares each job a walk of the stack, and each scan Hadoop's thousand default settings, which
   * come back whenever Hadoop loads another of its parts.
   */
  private void travelLight() {
    root.sparkContext().hadoopConfiguration().clear();
    root.sparkContext().setLocalProperty("callSite.short", "touchstone");
    root.sparkContext().setLocalProperty("callSite.long", "touchstone");
  }

  private Analysis analyze(String sql) {
    try {
      return new Analysis(session.sql(sql).queryExecution(), null);
    } catch (Exception | StackOverflowError | AssertionError e) {
      return new Analysis(null, describe(e));
    }
  }

  /** Spark does not say when it fell back, but then the single-pass analyzer alone disagrees. */
  private Analysis analyzeWithoutFallback(String sql) {
    session.conf().set(SINGLE_PASS_ONLY, true);
    try {
      return analyze(sql);
    } finally {
      session.conf().unset(SINGLE_PASS_ONLY);
    }
  }

  /** An analyzed statement, or else its error. */
  private record Analysis(QueryExecution query, ObjectNode error) {
    boolean isCommand() {
      return query != null
          && (query.commandExecuted() != query.analyzed()
              || query.analyzed().exists(n -> n instanceof Command || n instanceof CommandResult));
    }

    String text() {
      if (query == null) {
        return error.get("condition").asText();
      }
      String plan = query.analyzed().treeString().stripTrailing();
      return renumber(CTE_ID, renumber(EXPRESSION_ID, plan));
    }
  }

  private static String renumber(Pattern id, String text) {
    Map<String, String> seen = new HashMap<>();
    return id.matcher(text)
        .replaceAll(match -> seen.computeIfAbsent(match.group(), unused -> "" + seen.size()));
  }

  private static ArrayNode schema(QueryExecution query) {
    ArrayNode schema = JSON.createArrayNode();
    for (StructField field : query.analyzed().schema().fields()) {
      String type = field.dataType().catalogString();
      schema.addArray().add(field.name()).add(type).add(field.nullable());
    }
    return schema;
  }

  private static void run(QueryExecution query, ObjectNode answer) {
    // Adaptive execution only slows tiny queries down, but the analyzer reads the setting too.
    String adaptive = "spark.sql.adaptive.enabled";
    String wasAdaptive = query.sparkSession().conf().get(adaptive);
    query.sparkSession().conf().set(adaptive, "false");
    try {
      InternalRow[] rows = query.executedPlan().executeCollect();
      if (rows.length <= MOST_ROWS) {
        answer.set("rows", asStrings(rows, query.analyzed().schema().fields()));
      }
    } catch (Exception | StackOverflowError | AssertionError e) {
      answer.set("runError", describe(e));
    } finally {
      query.sparkSession().conf().set(adaptive, wasAdaptive);
    }
  }

  private static ArrayNode asStrings(InternalRow[] rows, StructField[] fields) {
    ArrayNode table = JSON.createArrayNode();
    for (InternalRow row : rows) {
      ArrayNode cells = table.addArray();
      for (int i = 0; i < fields.length; i++) {
        DataType type = fields[i].dataType();
        Literal value = new Literal(row.isNullAt(i) ? null : row.get(i, type), type);
        Object cell = new Cast(value, DataTypes.StringType, Option.apply("UTC")).eval(null);
        cells.add(cell == null ? null : cell.toString());
      }
    }
    return table;
  }

  private static ObjectNode describe(Throwable thrown) {
    ObjectNode error = JSON.createObjectNode().put("phase", "other");
    if (thrown instanceof SparkThrowable spark && spark.getErrorClass() != null) {
      error.put("condition", spark.getErrorClass()).put("sqlState", spark.getSqlState());
      error.set("parameters", JSON.valueToTree(new TreeMap<>(spark.getMessageParameters())));
    } else if (thrown.getCause() instanceof SparkThrowable) {
      // A broadcast or a subquery runs on another thread, which wraps what it throws.
      return describe(thrown.getCause());
    } else {
      error.put("condition", "INTERNAL_ERROR");
    }
    if (error.get("condition").asText().startsWith("INTERNAL_ERROR")) {
      Throwable cause = thrown.getCause() == null ? thrown : thrown.getCause();
      error.put("message", cause.toString().lines().findFirst().orElse(""));
    }
    if (thrown instanceof AnalysisException analysis) {
      error.put("phase", thrown instanceof ParseException ? "parse" : "analysis");
      if (analysis.line().isDefined() && analysis.startPosition().isDefined()) {
        error.put("line", (Integer) analysis.line().get());
        error.put("position", (Integer) analysis.startPosition().get());
      }
    }
    return error;
  }
}
