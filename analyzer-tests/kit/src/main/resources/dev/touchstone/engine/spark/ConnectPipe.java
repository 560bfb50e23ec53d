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
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.connect.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;

/**
 * Passes transcript requests to a Spark Connect server. It is a resource, which is compiled for a
 * child process. It judges nothing: a command, too, is answered with a schema and rows.
 */
public final class ConnectPipe {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int MOST_ROWS = 10_000;

  /** What the client makes up for an error that the server sent without a condition. */
  private static final Pattern MADE_UP =
      Pattern.compile("_LEGACY_ERROR_TEMP_31(0[0-9])|CONNECT_CLIENT_.*|INTERNAL_ERROR");

  private ConnectPipe() {}

  /** The first request holds the address, which may hold a token. Its answer is the version. */
  public static void main(String[] arguments) throws IOException {
    PrintStream out = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err);
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    String address = null;
    String script = null;
    SparkSession session = null;
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      JsonNode request = JSON.readTree(line);
      String sql = request.path("sql").asText();
      ObjectNode answer = JSON.createObjectNode().put("sql", sql);
      boolean isFirst = address == null;
      address = isFirst ? sql : address;
      try {
        if (!request.path("script").asText().equals(script)) {
          end(session);
          session = SparkSession.builder().remote(address).create();
          script = request.path("script").asText();
        }
        if (isFirst) {
          answer.put("note", session.version()).putArray("schema");
        } else {
          answer(session.sql(sql), request.path("run").asBoolean(), answer);
        }
      } catch (Exception e) {
        answer.set("error", describe(e));
      }
      out.println(JSON.writeValueAsString(answer));
    }
    end(session);
    Runtime.getRuntime().halt(0);
  }

  private static void end(SparkSession session) {
    try {
      if (session != null) {
        session.close();
      }
    } catch (Exception e) {
      // A server that cannot release a session lets it expire.
    }
  }

  private static void answer(Dataset<Row> query, boolean run, ObjectNode answer) {
    StructField[] fields = query.schema().fields();
    ArrayNode schema = answer.putArray("schema");
    for (StructField field : fields) {
      // The protocol names even the default collation, which the client then takes for a choice.
      String type = field.dataType().catalogString().replace(" collate UTF8_BINARY", "");
      schema.addArray().add(field.name()).add(type).add(field.nullable());
    }
    if (run && fields.length > 0) {
      try {
        run(query, fields.length, answer);
      } catch (Exception e) {
        answer.set("runError", describe(e));
      }
    }
  }

  /** The server casts each cell to a string, so that the client need not know every type. */
  private static void run(Dataset<Row> query, int width, ObjectNode answer) {
    String[] names = IntStream.range(0, width).mapToObj(i -> "c" + i).toArray(String[]::new);
    Column[] texts =
        Stream.of(names).map(name -> functions.col(name).cast("string")).toArray(Column[]::new);
    List<Row> rows = query.toDF(names).select(texts).collectAsList();
    if (rows.size() <= MOST_ROWS) {
      ArrayNode table = answer.putArray("rows");
      for (Row row : rows) {
        ArrayNode cells = table.addArray();
        IntStream.range(0, width).forEach(i -> cells.add(row.getString(i)));
      }
    }
  }

  private static ObjectNode describe(Exception thrown) {
    ObjectNode error = Errors.describe(thrown);
    if (MADE_UP.matcher(error.get("condition").asText()).matches()) {
      error.retain("phase");
      error.put("message", String.valueOf(thrown.getMessage()).lines().findFirst().orElse(""));
    }
    return error;
  }
}
