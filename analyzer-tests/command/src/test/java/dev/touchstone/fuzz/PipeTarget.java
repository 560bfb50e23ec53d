package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.Pipe;
import dev.touchstone.transcript.Responder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Whatever bytes come before it, the next request on the pipe is answered. */
public final class PipeTarget {
  private static final byte[] LAST =
      "\n{\"script\": \"\\u0001last\", \"sql\": \"SELECT 7\"}\n".getBytes(StandardCharsets.UTF_8);

  private PipeTarget() {}

  /** Has the classes instrumented before the first input is timed. */
  public static void fuzzerInitialize() throws IOException {
    fuzzerTestOneInput(new byte[0]);
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    ByteArrayOutputStream requests = new ByteArrayOutputStream();
    requests.writeBytes(input);
    requests.writeBytes(LAST);
    ByteArrayOutputStream answers = new ByteArrayOutputStream();
    Pipe.serve(new Responder(), new ByteArrayInputStream(requests.toByteArray()), answers);
    assertThat(answers.toString(StandardCharsets.UTF_8).lines().toList())
        .last()
        .asString()
        .contains("Project [7 AS 7#0]");
  }
}
