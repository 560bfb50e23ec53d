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
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.catalyst.plans.logical.CommandResult;
import org.apache.spark.sql.execution.QueryExecution;
import org.apache.spark.sql.types.StructField;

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
  private static final String HADOOP = "spark.hadoop.";
  private static final String SINGLE_PASS_ONLY = "spark.sql.analyzer.singlePassResolver.enabled";
  private static final String SINGLE_PASS_FIRST = SINGLE_PASS_ONLY + "Tentatively";

  private final boolean isProduction;
  private final boolean isSinglePass;
  private final boolean hasPlugin;
  private final Properties pluginSettings;
  private final SparkSession root;
  private SparkSession session;
  private String script;

  private SparkPipe(String mode, boolean hasPlugin, Properties pluginSettings) {
    this.isProduction = mode.equals("PRODUCTION");
    this.isSinglePass = mode.equals("SINGLE_PASS");
    this.hasPlugin = hasPlugin;
    this.pluginSettings = pluginSettings;
    this.root = start();
    this.session = root;
  }

  static void serve(String mode, boolean hasPlugin, Properties pluginSettings) throws IOException {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    SparkPipe pipe = new SparkPipe(mode, hasPlugin, pluginSettings);
    if (pipe.isProduction) {
      pipe.warmUp();
    }
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      ObjectNode answer = pipe.answerUnlessRefused(JSON.readTree(line));
      // Spark shuts down when a task is out of memory; later statements are not to blame.
      if (pipe.root.sparkContext().isStopped()
          || answer.path("runError").toString().contains("java.lang.OutOfMemoryError")) {
        System.err.println("Spark has stopped: " + answer.path("runError"));
        Runtime.getRuntime().halt(1);
      }
      out.println(JSON.writeValueAsString(answer));
    }
    Runtime.getRuntime().halt(0);
  }

  private SparkSession start() {
    SparkSession.Builder spark =
        SparkSession.builder()
            .config("spark.sql.debug.maxToStringFields", "100000")
            // The parser's cache otherwise grows by a gigabyte in 20,000 random queries.
            .config("spark.sql.parser.manageParserCaches", "true")
            .config("spark.sql.parser.parserDfaCacheFlushThreshold", "30000")
            // As in Spark 4. Spark 3.5 would refuse to write a date from before 1582.
            .config("spark.sql.parquet.datetimeRebaseModeInWrite", "CORRECTED")
            .config("spark.sql.parquet.int96RebaseModeInWrite", "CORRECTED")
            // These only make tiny queries run sooner. Two partitions still need a partitioner.
            .config("spark.sql.shuffle.partitions", isProduction ? "2" : "1")
            .config("spark.sql.artifact.isolation.enabled", "false")
            .config("spark.broadcast.compress", "false")
            .config("spark.buffer.pageSize", "64k");
    if (!isProduction) {
      spark
          .config("spark.shuffle.compress", "false")
          .config("spark.sql.codegen.wholeStage", "false")
          .config("spark.sql.codegen.factoryMode", "NO_CODEGEN");
    }
    pluginSettings.forEach((key, value) -> spark.config((String) key, (String) value));
    // These come last, so that no plug-in's file undoes them.
    return spark
        .master("local[1]")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .config("spark.ui.enabled", "false")
        .config("spark.local.dir", System.getProperty("java.io.tmpdir"))
        .config("spark.sql.warehouse.dir", System.getProperty("java.io.tmpdir") + "/warehouse")
        .config("spark.sql.session.timeZone", "UTC")
        .getOrCreate();
  }

  /** The first job loads thousands of classes, which on a busy machine would pass for a hang. */
  private void warmUp() {
    travelLight();
    analyze("CREATE TABLE warm USING parquet AS SELECT 1 AS a");
    Analysis query = analyze("SELECT a, count(*) FROM warm GROUP BY a");
    if (query.query() != null) {
      Execution.run(query.query(), JSON.createObjectNode());
    }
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
      if (isProduction) {
        Execution.run(analysis.query(), answer);
      } else {
        Execution.runWithoutAdapting(analysis.query(), answer);
      }
    }
    if (hasPlugin) {
      Execution.noteFallback(analysis.query(), answer);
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
    for (String key : pluginSettings.stringPropertyNames()) {
      if (key.startsWith(HADOOP)) {
        root.sparkContext()
            .hadoopConfiguration()
            .set(key.substring(HADOOP.length()), pluginSettings.getProperty(key));
      }
    }
    root.sparkContext().setLocalProperty("callSite.short", "touchstone");
    root.sparkContext().setLocalProperty("callSite.long", "touchstone");
  }

  private Analysis analyze(String sql) {
    try {
      return new Analysis(session.sql(sql).queryExecution(), null);
    } catch (Exception | StackOverflowError | AssertionError e) {
      return new Analysis(null, Errors.describe(e));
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
}
