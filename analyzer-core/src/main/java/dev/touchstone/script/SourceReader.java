package dev.touchstone.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Locale;

/**
 * Decodes a file as an editor would. It finds the encoding, drops byte order marks at the start of
 * a line, and turns CRLF and CR into LF. What is not text is refused with its line.
 */
final class SourceReader extends Reader {
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char END_OF_FILE_MARK = '\u001A';

  private final String source;
  private final InputStream in;
  private final ByteBuffer bytes = ByteBuffer.allocate(1 << 13).flip();
  private final CharBuffer decoded = CharBuffer.allocate(1 << 13).flip();
  private final CharsetDecoder decoder;
  private boolean ended;
  private char previous = '\n';
  private int line = 1;

  /**
   * Reads the first bytes, to tell the encoding.
   *
   * @param encoding that of a file whose first bytes do not show UTF-16, UTF-32 or a mark
   */
  SourceReader(String source, InputStream in, Charset encoding) throws IOException {
    this.source = source;
    this.in = in;
    while (bytes.remaining() < Encodings.TELLING_BYTES && !ended) {
      readBytes();
    }
    this.decoder = Encodings.detect(source, bytes, encoding).newDecoder();
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    int count = 0;
    while (count < length && (decoded.hasRemaining() || (count == 0 && decodeMore()))) {
      char character = decoded.get();
      if (isKept(character)) {
        target[offset + count++] = take(character);
      }
      previous = character;
    }
    return count == 0 && length > 0 ? -1 : count;
  }

  private boolean isKept(char character) {
    boolean atLineStart = previous == '\n' || previous == '\r';
    return switch (character) {
      case '\n' -> previous != '\r';
      // Joining files with cat leaves their marks in the middle.
      case BYTE_ORDER_MARK -> !atLineStart;
      case END_OF_FILE_MARK -> !atLineStart && previous != ';';
      default -> true;
    };
  }

  private char take(char character) throws UnreadableInputException {
    if (character == 0) {
      throw unreadable("this is not a text file: it holds a NUL byte");
    }
    if (character != '\r' && character != '\n') {
      return character;
    }
    line++;
    return '\n';
  }

  /** Decodes at least one character, unless the input has ended. */
  private boolean decodeMore() throws IOException {
    decoded.clear();
    CoderResult result = decoder.decode(bytes, decoded, ended);
    while (decoded.position() == 0 && result.isUnderflow() && !ended) {
      readBytes();
      result = decoder.decode(bytes, decoded, ended);
    }
    decoded.flip();
    if (result.isError() && !decoded.hasRemaining()) {
      throw unreadable(
          String.format(
              Locale.ROOT,
              "this is not %s text: it holds the byte 0x%02X. Save it as UTF-8, or name its"
                  + " encoding, as in --encoding windows-1252",
              decoder.charset(),
              bytes.get(bytes.position())));
    }
    return decoded.hasRemaining();
  }

  private void readBytes() throws IOException {
    bytes.compact();
    int count = in.read(bytes.array(), bytes.position(), bytes.remaining());
    ended = count < 0;
    bytes.position(bytes.position() + Math.max(0, count)).flip();
  }

  private UnreadableInputException unreadable(String cause) {
    return new UnreadableInputException(source + ":" + line, cause);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
