package dev.touchstone.report;

import java.util.regex.Pattern;

/** Measures text as a terminal shows it. */
final class Cells {
  private static final Pattern COMBINING = Pattern.compile("[\\p{Mn}\\p{Me}\\p{Cf}]");
  private static final Pattern WIDE =
      Pattern.compile(
          "[\\p{IsHan}\\p{IsHangul}\\x{3000}-\\x{30FF}\\x{FF01}-\\x{FF60}\\x{1F300}-\\x{1FAFF}]");

  private Cells() {}

  /** How many cells the text fills. */
  static int width(String text) {
    if (isAscii(text)) {
      return text.length();
    }
    long wide = WIDE.matcher(text).results().count();
    long combining = COMBINING.matcher(text).results().count();
    return (int) (text.codePointCount(0, text.length()) + wide - combining);
  }

  private static boolean isAscii(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) >= 0x80) {
        return false;
      }
    }
    return true;
  }
}
