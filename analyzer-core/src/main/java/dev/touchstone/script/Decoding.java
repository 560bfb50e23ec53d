package dev.touchstone.script;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Which encoding some bytes are in. ICU4J is asked about all that are not UTF-8. */
record Decoding(Charset charset, boolean isGuess) {
  /** ICU4J gives this much where nothing speaks against an encoding, and nothing for it. */
  private static final int NO_EVIDENCE = 10;

  private static final int TELLING_BYTES = 16;
  private static final int WINDOW = 1 << 12;

  /** The named encoding serves where the bytes are not Unicode, unless it is UTF-8. */
  static Decoding of(byte[] bytes, int length, Charset named) {
    int odd = firstOddByte(ByteBuffer.wrap(bytes, 0, length));
    if (odd < 0) {
      return new Decoding(StandardCharsets.UTF_8, false);
    }
    byte[] window =
        Arrays.copyOfRange(
            bytes, odd / WINDOW * WINDOW, Math.min(length, (odd / WINDOW + 2) * WINDOW));
    CharsetMatch match = new CharsetDetector().setText(window).detect();
    String found = match == null || match.getConfidence() <= NO_EVIDENCE ? "none" : match.getName();
    if (found.matches("UTF-(16|32).*")) {
      return new Decoding(Charset.forName(found), false);
    }
    if (!named.equals(StandardCharsets.UTF_8)) {
      return new Decoding(named, false);
    }
    // From one é it would conclude Russian.
    boolean isTelling =
        Charset.isSupported(found)
            && !found.equals("UTF-8")
            && IntStream.range(0, window.length).filter(i -> window[i] < 0).count()
                >= TELLING_BYTES;
    return new Decoding(Charset.forName(isTelling ? found : "windows-1252"), true);
  }

  /** The first that no text in UTF-8 holds, or -1. */
  private static int firstOddByte(ByteBuffer bytes) {
    CharsetDecoder utf8 = StandardCharsets.UTF_8.newDecoder();
    CharBuffer text = CharBuffer.allocate(Math.min(WINDOW, bytes.limit() + 2));
    CoderResult result;
    do {
      int start = bytes.position();
      result = utf8.decode(bytes, text.clear(), false);
      if (result.isError() || text.flip().toString().indexOf(0) >= 0) {
        return start;
      }
    } while (result.isOverflow());
    return -1;
  }
}
