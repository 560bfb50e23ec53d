package dev.touchstone.function.collation;

import static dev.touchstone.error.Condition.INDETERMINATE_COLLATION;

import com.ibm.icu.text.SearchIterator;
import com.ibm.icu.text.StringSearch;
import dev.touchstone.error.Fault;
import dev.touchstone.type.Collation;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.CollatedText;
import java.text.StringCharacterIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Finds one string in another under a collation, where a match may be longer or shorter than it.
 */
public final class Matches {
  /** Where a match starts and ends, in Java's characters. */
  record Span(int start, int end) {}

  private Matches() {}

  /** Every match, from the left, overlapping ones too. An empty string has none. */
  static List<Span> all(String text, String wanted, Collation collation) {
    List<Span> spans = new ArrayList<>();
    if (text.isEmpty() || wanted.isEmpty()) {
      return spans;
    }
    if (collation.isIndeterminate()) {
      throw Fault.execution(INDETERMINATE_COLLATION).raise();
    }
    Budget.steps((long) text.length() * wanted.length());
    if (collation.isBytewise() || collation.isLowerCase()) {
      UnaryOperator<String> seen =
          collation.isLowerCase() ? CollatedText::lowered : UnaryOperator.identity();
      String pattern = seen.apply(wanted);
      for (int start = 0; start < text.length(); start = text.offsetByCodePoints(start, 1)) {
        int end = endOfMatch(text, start, pattern, seen);
        if (end >= 0) {
          spans.add(new Span(start, end));
        }
      }
      return spans;
    }
    StringSearch search =
        new StringSearch(
            wanted, new StringCharacterIterator(text), CollatedText.collator(collation));
    // ICU's own overlapping search never gets past a match that starts with a surrogate pair.
    int start = search.first();
    while (start != SearchIterator.DONE) {
      Budget.step();
      spans.add(new Span(start, start + search.getMatchLength()));
      start = search.following(text.offsetByCodePoints(start, 1));
    }
    return spans;
  }

  /** The text between the matches that do not overlap an earlier one. */
  public static List<String> split(
      String text, String delimiter, Collation collation, int mostParts) {
    List<String> parts = new ArrayList<>();
    int done = 0;
    for (Span span : all(text, delimiter, collation)) {
      if (span.start() >= done && parts.size() + 1 < mostParts) {
        parts.add(text.substring(done, span.start()));
        done = span.end();
      }
    }
    parts.add(text.substring(done));
    return parts;
  }

  /** A match is made of whole characters, though one may be two in lower case. */
  private static int endOfMatch(
      String text, int start, String pattern, UnaryOperator<String> seen) {
    int end = start;
    for (int matched = 0; matched < pattern.length(); end = text.offsetByCodePoints(end, 1)) {
      String character =
          end < text.length() ? seen.apply(Character.toString(text.codePointAt(end))) : null;
      if (character == null || !pattern.startsWith(character, matched)) {
        return -1;
      }
      matched += character.length();
    }
    return end;
  }
}
