package dev.touchstone.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;

/** Talks to the server in the protocol's own bytes, as an editor does. */
final class Editor implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();

  private final OutputStream toServer;
  private final InputStream fromServer;
  private final FutureTask<Boolean> server;
  private final Map<String, JsonNode> diagnostics = new HashMap<>();

  /** The files whose diagnostics have come, in order. */
  final List<String> published = new ArrayList<>();

  private int id;

  Editor(Path root) throws IOException {
    Pipe requests = Pipe.open();
    Pipe answers = Pipe.open();
    toServer = Channels.newOutputStream(requests.sink());
    fromServer = Channels.newInputStream(answers.source());
    server =
        new FutureTask<>(
            () ->
                Server.serve(
                    Channels.newInputStream(requests.source()),
                    Channels.newOutputStream(answers.sink())));
    new Thread(server).start();
    ask("initialize", Map.of("rootUri", root.toUri().toString(), "capabilities", Map.of()));
    tell("initialized", Map.of());
  }

  /**
   * The text's {@code |}, if it has one, is the cursor, which is returned as a request's
   * parameters.
   */
  Map<String, Object> type(Path file, String text) throws IOException {
    String uri = file.toUri().toString();
    tell(
        "textDocument/didChange",
        Map.of(
            "textDocument",
            Map.of("uri", uri, "version", id),
            "contentChanges",
            List.of(Map.of("text", text.replace("|", "")))));
    String before = text.substring(0, Math.max(0, text.indexOf('|')));
    Map<String, Object> position =
        Map.of(
            "line",
            before.split("\n", -1).length - 1,
            "character",
            before.length() - before.lastIndexOf('\n') - 1);
    return Map.of(
        "textDocument",
        Map.of("uri", uri),
        "position",
        position,
        "range",
        Map.of("start", position, "end", position),
        "context",
        Map.of("includeDeclaration", true, "diagnostics", List.of(), "triggerKind", 1));
  }

  /** Once the server has done all that was sent. */
  JsonNode diagnosticsOf(Path file) throws IOException {
    ask(
        "textDocument/hover",
        Map.of(
            "textDocument",
            Map.of("uri", file.toUri().toString()),
            "position",
            Map.of("line", 1 << 20, "character", 0)));
    return diagnostics.getOrDefault(file.toUri().toString(), JSON.createArrayNode());
  }

  void tell(String method, Object parameters) throws IOException {
    send(JSON.writeValueAsString(Map.of("jsonrpc", "2.0", "method", method, "params", parameters)));
  }

  JsonNode ask(String method, Object parameters) throws IOException {
    send(
        JSON.writeValueAsString(
            Map.of("jsonrpc", "2.0", "id", ++id, "method", method, "params", parameters)));
    while (true) {
      JsonNode message = receive();
      assertThat(message.path("method").asText())
          .as("%s", message)
          .isNotEqualTo("window/logMessage");
      if (message.path("method").asText().endsWith("publishDiagnostics")) {
        diagnostics.put(message.at("/params/uri").asText(), message.at("/params/diagnostics"));
        published.add(message.at("/params/uri").asText().replaceFirst(".*/", ""));
      } else if (message.path("id").asInt() == id && !message.has("method")) {
        return message.path("result");
      }
    }
  }

  void send(String body) throws IOException {
    sendRaw("Content-Length: " + body.getBytes(StandardCharsets.UTF_8).length + "\r\n\r\n" + body);
  }

  void sendRaw(String bytes) throws IOException {
    toServer.write(bytes.getBytes(StandardCharsets.UTF_8));
  }

  private JsonNode receive() throws IOException {
    StringBuilder header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      header.append((char) fromServer.read());
    }
    return JSON.readTree(
        fromServer.readNBytes(Integer.parseInt(header.toString().replaceAll("\\D", ""))));
  }

  @Override
  public void close() throws IOException {
    ask("shutdown", Map.of());
    tell("exit", Map.of());
    assertThat(server).succeedsWithin(Duration.ofMinutes(1)).isEqualTo(true);
  }
}
