package dev.touchstone.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.transcript.Exchange;
import dev.touchstone.transcript.InvalidLineException;
import dev.touchstone.transcript.TranscriptReader;
import dev.touchstone.transcript.TranscriptWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Each line of a transcript is read or refused, and what is read is written as a line that reads
 * back.
 */
public final class TranscriptTarget {
  private TranscriptTarget() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    TranscriptReader reader = new TranscriptReader(new ByteArrayInputStream(input));
    while (reader.hasNext()) {
      Exchange exchange;
      try {
        exchange = reader.nextExchange();
      } catch (InvalidLineException refused) {
        continue;
      }
      ByteArrayOutputStream line = new ByteArrayOutputStream();
      TranscriptWriter writer = new TranscriptWriter(line);
      writer.write(exchange.request(), exchange.answer());
      writer.flush();
      assertThat(
              new TranscriptReader(new ByteArrayInputStream(line.toByteArray()))
                  .nextExchange()
                  .answer())
          .hasSameClassAs(exchange.answer());
    }
  }

  /** Lines of the corpus. */
  static List<String> seeds() throws IOException {
    List<String> seeds = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of("src/test/resources/corpus"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jsonl")).sorted().toList()) {
        Files.readAllLines(file).stream().limit(20).forEach(seeds::add);
      }
    }
    return seeds;
  }
}
