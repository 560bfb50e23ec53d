package dev.touchstone.script;

import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** Tells from a file's first bytes how it is encoded, or that it is not text. */
final class Encodings {
  static final int TELLING_BYTES = 4;

  /** What a file is whose first bytes, in hexadecimal, match the pattern. */
  private record Signature(String pattern, String meaning) {}

  private static final List<Signature> NOT_TEXT =
      List.of(
          new Signature("1f8b.*", "compressed with gzip"),
          new Signature("28b52ffd", "compressed with Zstandard"),
          new Signature("504b0304", "a ZIP archive or an office document"),
          new Signature("25504446", "a PDF document"),
          new Signature("50415231", "a Parquet file"),
          new Signature("00000000", "binary"));

  /** Without a mark, the zero bytes of a first ASCII character tell. */
  private static final List<Signature> UNICODE =
      List.of(
          new Signature("efbbbf.*", "UTF-8"),
          new Signature("fffe0000|..000000", "UTF-32LE"),
          new Signature("0000feff|000000..", "UTF-32BE"),
          new Signature("fffe.*|..00..00", "UTF-16LE"),
          new Signature("feff.*|00..00..", "UTF-16BE"));

  private Encodings() {}

  static Charset detect(String source, ByteBuffer start, Charset otherwise)
      throws UnreadableInputException {
    byte[] first = new byte[Math.min(TELLING_BYTES, start.remaining())];
    start.get(0, first);
    String bytes = HexFormat.of().formatHex(first);
    Optional<String> kind = meaning(NOT_TEXT, bytes);
    if (kind.isPresent()) {
      throw new UnreadableInputException(source, "this is not a text file: it is " + kind.get());
    }
    return meaning(UNICODE, bytes).map(Charset::forName).orElse(otherwise);
  }

  private static Optional<String> meaning(List<Signature> signatures, String bytes) {
    return signatures.stream()
        .filter(signature -> bytes.matches(signature.pattern()))
        .map(Signature::meaning)
        .findFirst();
  }
}
