package dev.touchstone.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The language server, through its protocol. */
@Timeout(60)
class ServerTest {
  private static final String DDL =
      "CREATE TABLE sales(shop INT NOT NULL, amount INT, item STRUCT<name: STRING>) USING delta;\n"
          + "CREATE FUNCTION twice(x INT) RETURNS INT RETURN x * 2;";

  private final Path ddl;
  private final Path view;
  private final Path report;
  private final Path scratch;
  private final Editor editor;

  ServerTest(@TempDir Path folder) throws IOException {
    Path root = folder.toRealPath();
    ddl = Files.writeString(root.resolve("ddl.sql"), DDL);
    view =
        Files.writeString(
            root.resolve("view.sql"), "CREATE VIEW v AS SELECT *, amount + 1 AS more FROM sales");
    report = Files.writeString(root.resolve("report.sql"), "SELECT shop, more FROM v");
    scratch = root.resolve("scratch.sql");
    Files.writeString(root.resolve("apart.sql"), "SELECT nope");
    Files.writeString(root.resolve("touchstone.toml"), "");
    editor = new Editor(root);
  }

  @AfterEach
  void stop() throws IOException {
    editor.close();
  }

  @Test
  void anEditReachesTheFilesThatDependOnItAndNoOthers() throws IOException {
    assertThat(editor.diagnosticsOf(report)).isEmpty();
    assertThat(editor.published).containsExactly("apart.sql");

    editor.type(ddl, DDL.replace("shop", "store"));
    assertThat(editor.diagnosticsOf(report).at("/0/code").asText()).startsWith("UNRESOLVED_COLUMN");
    assertThat(editor.published).containsOnlyOnce("apart.sql");

    editor.tell(
        "textDocument/didClose", Map.of("textDocument", Map.of("uri", ddl.toUri().toString())));
    assertThat(editor.diagnosticsOf(report)).isEmpty();
  }

  @Test
  void aFileThatIsDeletedOnDiskIsMissed() throws IOException {
    assertThat(editor.diagnosticsOf(report)).isEmpty();
    Files.delete(view);
    editor.tell(
        "workspace/didChangeWatchedFiles",
        Map.of("changes", List.of(Map.of("uri", view.toUri().toString(), "type", 3))));
    editor.diagnosticsOf(report);

    assertThat(editor.diagnosticsOf(report).at("/0/code").asText())
        .isEqualTo("TABLE_OR_VIEW_NOT_FOUND");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '"',
      textBlock =
          """
      SELECT '😀', am|ont FROM sales    # 13 # 18 # amount
      SELECT s.am|ont FROM sales s     # 7 # 14 # s.amount
      SELECT up|pr(item.name) FROM sales # 7 # 11 # upper
      SELECT item.na|em FROM sales     # 12 # 16 # name
      SELECT 1 FROM sa|le              # 14 # 18 # sales
      """)
  void aMisspeltNameHasAFixAtItsPlaceInUtf16(String text, int start, int end, String name)
      throws IOException {
    JsonNode edit =
        editor
            .ask("textDocument/codeAction", editor.type(scratch, text))
            .at("/0/edit/changes")
            .elements()
            .next()
            .get(0);

    assertThat(
            List.of(
                edit.at("/range/start/character").asInt(), edit.at("/range/end/character").asInt()))
        .containsExactly(start, end);
    assertThat(edit.get("newText").asText()).isEqualTo(name);
  }

  @Test
  void hoverGivesTypeAndNullability() throws IOException {
    assertThat(hover("SELECT '😀😀😀', sh|op FROM sales"))
        .contains("shop: INT NOT NULL", "of the table spark_catalog.default.sales");
    assertThat(hover("SELECT nope, mystery(am|ount) FROM sales ORDER BY"))
        .contains("amount: INT, nullable");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      SELECT am|ount FROM sales                      # ddl.sql:0:38
      WITH c AS (SELECT * FROM sales) SELECT am|ount FROM c # ddl.sql:0:38
      SELECT mo|re FROM v                            # view.sql:0:41
      SELECT * FROM sal|es                           # ddl.sql:0:13
      INSERT INTO sal|es(shop) VALUES (1)            # ddl.sql:0:13
      INSERT INTO sales(sh|op) VALUES (1)            # ddl.sql:0:19
      SELECT tw|ice(1)                               # ddl.sql:1:16
      WITH c AS (SELECT 1 AS one) SELECT * FROM |c   # scratch.sql:0:5
      WITH c AS (SELECT 1 AS one) SELECT o|ne FROM c # scratch.sql:0:23
      """)
  void goesToTheDefinition(String text, String place) throws IOException {
    assertThat(places(editor.ask("textDocument/definition", editor.type(scratch, text))))
        .containsExactly(place);
  }

  @Test
  void findsReferencesFromADeclaration() throws IOException {
    editor.type(scratch, "SELECT 1 AS amount FROM sales s WHERE s.amount > 0 ORDER BY amount");

    assertThat(
            places(
                editor.ask(
                    "textDocument/references", editor.type(ddl, DDL.replace("amount", "am|ount")))))
        .containsExactlyInAnyOrder("ddl.sql:0:38", "view.sql:0:27", "scratch.sql:0:38");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
      SELECT | FROM sales                           # amount # more
      SELECT shop, coalesce(am| FROM sales          # amount # more
      SELECT CASE WHEN | FROM v                     # more # sales
      SELECT * FROM v JOIN sales s ON s.|           # amount # more
      SELECT item.| FROM sales                      # name # shop
      SELECT shop AS k FROM sales ORDER BY |        # k # more
      SELECT * FROM v WHERE EXISTS (SELECT 1 FROM sales WHERE | # more # k
      SELECT transform(array(1), each -> |          # each # shop
      SELECT * FROM (SELECT shop FROM sales) WHERE | # shop # amount
      WITH c AS (SELECT 1) SELECT * FROM |          # c # shop
      INSERT INTO |                                 # sales # shop
      SELECT * FROM default.|                       # v # shop
      """)
  void completesFromTheRealScopeInTextThatDoesNotParse(String text, String offered, String hidden)
      throws IOException {
    assertThat(
            editor
                .ask("textDocument/completion", editor.type(scratch, text))
                .findValuesAsText("label"))
        .contains(offered)
        .doesNotContain(hidden);
  }

  @Test
  void everyPrefixOfAStatementIsServed() throws IOException {
    String whole =
        "WITH c AS (SELECT `shop`, '😀' /* x */ FROM sales) MERGE INTO sales USING c ON c.shop = ${x} WHEN MATCHED THEN DELETE";
    for (int end = 0; end <= whole.length(); end += 5) {
      Map<String, Object> cursor = editor.type(scratch, whole.substring(0, end) + "|");
      for (String method : List.of("completion", "definition", "codeAction")) {
        assertThat(editor.ask("textDocument/" + method, cursor).isArray()).isTrue();
      }
    }
  }

  @Test
  void malformedMessagesDoNotEndIt() throws IOException {
    for (String body :
        List.of(
            "{",
            "[]",
            "null",
            "{}",
            "[".repeat(100_000),
            "{\"id\": -1, \"method\": \"textDocument/hover\", \"params\": 7}",
            "{\"method\": \"textDocument/didChange\", \"params\": {}}",
            "{\"method\": \"nothing\"}")) {
      editor.send(body);
    }
    editor.sendRaw(
        "Content-Length: many\r\n\r\nno header\r\n\r\nContent-Length: 2147483647\r\n\r\n");

    assertThat(hover("SELECT sh|op FROM sales")).contains("INT NOT NULL");
  }

  private String hover(String text) throws IOException {
    return editor
        .ask("textDocument/hover", editor.type(scratch, text))
        .at("/contents/value")
        .asText();
  }

  private static List<String> places(JsonNode locations) {
    return StreamSupport.stream(locations.spliterator(), false)
        .map(
            each ->
                each.get("uri").asText().replaceFirst(".*/", "")
                    + ":"
                    + each.at("/range/start/line")
                    + ":"
                    + each.at("/range/start/character"))
        .toList();
  }
}
