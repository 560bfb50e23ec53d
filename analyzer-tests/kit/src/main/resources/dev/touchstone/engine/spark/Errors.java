package dev.touchstone.engine.spark;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.TreeMap;
import org.apache.spark.SparkThrowable;
import org.apache.spark.sql.AnalysisException;
import org.apache.spark.sql.catalyst.parser.ParseException;

/** Writes what Spark throws as a transcript has it. */
final class Errors {
  private static final ObjectMapper JSON = new ObjectMapper();

  private Errors() {}

  static ObjectNode describe(Throwable thrown) {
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
    if (error.get("condition").asText().matches("(INTERNAL_ERROR|FAILED_READ_FILE).*")) {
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
