package dev.touchstone.engine;

import dev.touchstone.engine.spark.ChildProgram;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Request;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A child process that talks to a Spark Connect server. It sends whatever it is given. */
final class ConnectClient implements Engine {
  private static final Pattern ADDRESS =
      Pattern.compile("sc://(\\[[^]]+]|[^:/;]+)(?::(\\d{1,5}))?(?:/.*)?");
  private static final int DEFAULT_PORT = 15002;
  private static final int MILLISECONDS_TO_CONNECT = 10_000;
  private final String address;
  private final Engine process;
  private @Nullable String release;

  ConnectClient(String address) {
    this.address = address;
    requireListening(address);
    try {
      ChildProgram program = ChildProgram.connectClient();
      process = new ProcessEngine(program.command(), program::deleteFiles);
    } catch (IOException e) {
      throw new EngineUnavailableException("Cannot start the Spark Connect client", e);
    }
  }

  /** Spark's client would try again for ten minutes. */
  private static void requireListening(String address) {
    Matcher parts = ADDRESS.matcher(address);
    if (!parts.matches()) {
      throw new EngineUnavailableException(
          "Write a Spark Connect server as connect:sc://HOST:PORT.");
    }
    int port = parts.group(2) == null ? DEFAULT_PORT : Integer.parseInt(parts.group(2));
    try (Socket socket = new Socket()) {
      socket.connect(new InetSocketAddress(parts.group(1), port), MILLISECONDS_TO_CONNECT);
    } catch (IOException | IllegalArgumentException e) {
      throw new EngineUnavailableException(
          "Cannot reach a Spark Connect server at " + parts.group(1) + ":" + port, e);
    }
  }

  /** The Spark that the server says it is, such as {@code 4.1.2}. */
  String release() {
    if (release == null) {
      Answer answer = process.answer(Request.of("", address));
      if (answer instanceof Answer.Rejected rejected) {
        throw new EngineUnavailableException(
            "The Spark Connect server refuses: "
                + Objects.requireNonNullElse(
                    rejected.error().message(), rejected.error().condition()));
      }
      release = String.valueOf(answer.note());
    }
    return release;
  }

  @Override
  public Answer answer(Request request) {
    release();
    return process.answer(request);
  }

  @Override
  public void close() {
    process.close();
  }
}
