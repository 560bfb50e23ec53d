package dev.touchstone.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/**
 * Turns CRLF and CR into LF, drops the marks that editors leave at the ends of files, and refuses
 * what is not text.
 */
final class PlainLines extends Reader {
  private static final char BYTE_ORDER_MARK = '\uFEFF';
  private static final char END_OF_FILE_MARK = '\u001A';

  private final String source;
  private final Reader in;
  private final Charset encoding;
  private char previous = '\n';
  private int line = 1;

  PlainLines(String source, InputStream bytes, Charset encoding) {
    this.source = source;
    this.in = new InputStreamReader(bytes, encoding.newDecoder());
    this.encoding = encoding;
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    int kept = 0;
    while (kept == 0 && length > 0) {
      int count = decode(target, offset, length);
      if (count < 0) {
        return -1;
      }
      for (int i = offset; i < offset + count; i++) {
        char character = target[i];
        if (isKept(character)) {
          target[offset + kept++] = take(character);
        }
        previous = character;
      }
    }
    return kept;
  }

  private int decode(char[] target, int offset, int length) throws IOException {
    try {
      return in.read(target, offset, length);
    } catch (CharacterCodingException e) {
      throw new UnreadableInputException(
          source + ":" + line,
          "from here on, this is not a text file in "
              + encoding
              + ". Save it as UTF-8, or name its encoding with --encoding");
    }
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
      throw new UnreadableInputException(
          source + ":" + line, "this is not a text file: it holds a NUL byte");
    }
    if (character != '\r' && character != '\n') {
      return character;
    }
    line++;
    return '\n';
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
