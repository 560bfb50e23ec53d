package dev.touchstone.script;

import dev.touchstone.parse.StatementSplitter;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** SQL text with a name to report it under: a file, a stream or a string. */
public final class Source {
  /** Receives the statements of a script, in order. */
  @FunctionalInterface
  public interface StatementAction {
    void accept(SourceStatement statement) throws IOException;
  }

  @FunctionalInterface
  private interface Bytes {
    InputStream open() throws IOException;
  }

  private static final int LEAST_LOOKED_AT = 1 << 12;
  private static final int MOST_LOOKED_AT = 16 << 20;

  private final String name;
  private final Bytes bytes;
  private final Charset encoding;
  private volatile @Nullable Charset guess;

  private Source(String name, Bytes bytes, Charset encoding) {
    this.name = name;
    this.bytes = bytes;
    this.encoding = encoding;
  }

  /** A file that is not Unicode is in the given encoding or, if that is UTF-8, in a guessed one. */
  public static Source ofFile(Path file, Charset encoding) {
    return new Source(file.toString(), () -> open(file), encoding);
  }

  /** A stream, which can be read once. */
  public static Source ofStream(String name, InputStream stream, Charset encoding) {
    return new Source(name, () -> stream, encoding);
  }

  public static Source ofText(String name, String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    return new Source(name, () -> new ByteArrayInputStream(encoded), StandardCharsets.UTF_8);
  }

  public String name() {
    return name;
  }

  /** Once it has been read: the encoding, if that had to be guessed. */
  public Optional<Charset> guessedEncoding() {
    return Optional.ofNullable(guess);
  }

  /** The whole text, with every line ending as LF. */
  public String text() throws IOException {
    StringWriter text = new StringWriter();
    try (Reader reader = open()) {
      reader.transferTo(text);
    }
    return text.toString();
  }

  /** Hands over each line, and keeps none. */
  public void forEachLine(Consumer<String> action) throws IOException {
    try (BufferedReader reader = new BufferedReader(open())) {
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        action.accept(line);
      }
    }
  }

  private Reader open() throws IOException {
    InputStream in = bytes.open();
    try {
      // One read, so that a pipe is not waited on. Of a file it takes all, or the most that we look
      // at.
      byte[] start =
          new byte[Math.min(MOST_LOOKED_AT, Math.max(LEAST_LOOKED_AT, in.available() + 1))];
      int length = Math.max(0, in.read(start));
      Decoding decoding = Decoding.of(start, length, encoding);
      guess = decoding.isGuess() ? decoding.charset() : null;
      return new PlainLines(
          name,
          new SequenceInputStream(new ByteArrayInputStream(start, 0, length), in),
          decoding.charset());
    } catch (IOException e) {
      in.close();
      throw e;
    }
  }

  /** Hands over each statement as soon as it has been read, and keeps none. */
  public void forEachStatement(StatementAction action) throws IOException {
    try (Reader reader = open()) {
      StatementSplitter splitter = new StatementSplitter(reader);
      for (StatementSplitter.Piece piece = splitter.next();
          piece != null;
          piece = splitter.next()) {
        action.accept(new SourceStatement(name, piece.text(), piece.line(), piece.column()));
      }
    }
  }

  /** All statements at once, for a job that needs them more than once. */
  public List<SourceStatement> statements() throws IOException {
    List<SourceStatement> statements = new ArrayList<>();
    forEachStatement(statements::add);
    return statements;
  }

  private static InputStream open(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new UnreadableInputException(file.toString(), "this is a folder, not a file");
    }
    try {
      return Files.newInputStream(file);
    } catch (NoSuchFileException e) {
      throw new UnreadableInputException(file.toString(), "there is no such file");
    } catch (AccessDeniedException e) {
      throw new UnreadableInputException(file.toString(), "permission to read it is denied");
    }
  }
}
