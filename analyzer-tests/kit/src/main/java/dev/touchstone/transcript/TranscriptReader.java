package dev.touchstone.transcript;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads JSON Lines of requests or of answers. Each read takes exactly one line, also when it throws
 * {@link InvalidLineException}.
 */
public final class TranscriptReader {
  private static final JsonFactory REQUESTS = factory(Limit.STATEMENT_BYTES);
  private static final JsonFactory ANSWERS = factory(Limit.PLAN_TEXT);

  private final LineInput input;

  public TranscriptReader(InputStream source) {
    this.input = new LineInput(source);
  }

  /** Every line of a transcript file. */
  public static List<Exchange> readAll(Path file) throws IOException {
    List<Exchange> exchanges = new ArrayList<>();
    int line = 0;
    try (InputStream source = Files.newInputStream(file)) {
      TranscriptReader reader = new TranscriptReader(source);
      while (reader.hasNext()) {
        line = reader.input.line();
        exchanges.add(reader.nextExchange());
      }
    } catch (InvalidLineException e) {
      throw new IOException(file + ":" + line + ": " + e.getMessage(), e);
    }
    return exchanges;
  }

  /** Waits for the next line that is not blank to begin, or for the input to end. */
  public boolean hasNext() throws IOException {
    return input.hasLine();
  }

  /** Whether the next line has arrived whole. If not, reading it may block. */
  public boolean isLineWaiting() {
    return input.isLineWaiting();
  }

  public Request nextRequest() throws IOException {
    Line line = new Line(null);
    read(line, REQUESTS);
    String sql = line.sql;
    if (sql == null) {
      throw line.invalid("A request needs the key \"sql\".");
    }
    if (Limit.STATEMENT_BYTES.isPassedBy(sql)) {
      throw line.tooLong();
    }
    return new Request(line.script, sql, line.run, line.plan);
  }

  /**
   * Reads an answer and the request that it repeats, which asks for rows if the answer has them.
   * The statement is empty if the line leaves it out.
   */
  public Exchange nextExchange() throws IOException {
    AnswerFields fields = new AnswerFields();
    Line line = new Line(fields);
    read(line, ANSWERS);
    Answer answer = fields.answer();
    if (answer == null) {
      throw line.invalid("An answer needs \"command\", \"schema\", \"error\" or \"unsupported\".");
    }
    boolean run = answer instanceof Answer.Resolved resolved && resolved.evaluation() != null;
    String sql = Objects.requireNonNullElse(line.sql, "");
    return new Exchange(new Request(line.script, sql, run, true), answer);
  }

  private void read(Line line, JsonFactory factory) throws IOException {
    input.openLine();
    try (JsonParser json = factory.createParser(input)) {
      JsonValues.expect(json, json.nextToken() == JsonToken.START_OBJECT, "a JSON object");
      for (String key = JsonValues.nextKey(json); key != null; key = JsonValues.nextKey(json)) {
        line.read(key, json);
      }
      JsonValues.expect(json, json.nextToken() == null, "one object on the line");
    } catch (JsonProcessingException e) {
      throw line.invalid(e.getOriginalMessage());
    } catch (CharConversionException e) {
      throw line.invalid("The line is not UTF-8.");
    } finally {
      input.closeLine();
    }
  }

  private static JsonFactory factory(Limit longestString) {
    return new JsonFactoryBuilder()
        .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
        .streamReadConstraints(
            StreamReadConstraints.builder().maxStringLength(longestString.most()).build())
        .build();
  }

  /** The keys read so far from one line. */
  private static final class Line {
    private final @Nullable AnswerFields answer;
    private String script = "";
    private @Nullable String sql;
    private boolean run;
    private boolean plan = true;

    Line(@Nullable AnswerFields answer) {
      this.answer = answer;
    }

    void read(String key, JsonParser json) throws IOException {
      if (key.equals("script")) {
        script = JsonValues.string(json);
      } else if (key.equals("sql")) {
        sql = statement(json);
      } else if (answer != null) {
        answer.read(key, json);
      } else if (key.equals("run")) {
        run = JsonValues.flag(json);
      } else if (key.equals("plan") && !json.hasToken(JsonToken.VALUE_STRING)) {
        // A recorded line has the plan's text under this key, and serves as a request too.
        plan = JsonValues.flag(json);
      } else {
        json.skipChildren();
      }
    }

    private String statement(JsonParser json) throws IOException {
      try {
        return JsonValues.string(json);
      } catch (StreamConstraintsException e) {
        throw tooLong();
      }
    }

    InvalidLineException invalid(String message) {
      return new InvalidLineException(script, Failure.of(Failure.INVALID_REQUEST, message));
    }

    InvalidLineException tooLong() {
      Fault fault = Limit.STATEMENT_BYTES.exceeded(Origin.NONE);
      return new InvalidLineException(script, Failure.of(fault));
    }
  }
}
