package dev.touchstone.function.collation;

import static dev.touchstone.error.Condition.INVALID_INDEX_OF_ZERO;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.CaseMap;
import com.ibm.icu.util.ULocale;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.collation.Matches.Span;
import dev.touchstone.type.Collation;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CollatedText;
import dev.touchstone.type.value.Utf8;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Computes the string functions under a collation other than UTF8_BINARY. */
public final class CollatedStrings {
  private CollatedStrings() {}

  public static Object upper(Arguments v) {
    return UCharacter.toUpperCase(localeUnlessAscii(v), Utf8.repaired(v.raw(0)));
  }

  public static Object lower(Arguments v) {
    return UCharacter.toLowerCase(localeUnlessAscii(v), Utf8.repaired(v.raw(0)));
  }

  /** Words end where Unicode says, and not only at a space, unless bytes are compared. */
  public static Object capitalize(Arguments v) {
    if (!collation(v).isBytewise()) {
      return UCharacter.toTitleCase(
          locale(v), Utf8.repaired(v.raw(0)), BreakIterator.getWordInstance(locale(v)));
    }
    return Arrays.stream(Utf8.repaired(v.raw(0)).split(" ", -1))
        .map(
            word ->
                CaseMap.toTitle().wholeString().noBreakAdjustment().apply(Locale.ROOT, null, word))
        .collect(Collectors.joining(" "));
  }

  public static Object contains(Arguments v) {
    return hasMatch(v, span -> true);
  }

  public static Object startsWith(Arguments v) {
    return hasMatch(v, span -> span.start() == 0);
  }

  public static Object endsWith(Arguments v) {
    int end = significant(v, 0).length();
    return hasMatch(v, span -> span.end() == end);
  }

  private static boolean hasMatch(Arguments v, Predicate<Span> test) {
    return significant(v, 1).isEmpty()
        || Matches.all(significant(v, 0), significant(v, 1), collation(v)).stream().anyMatch(test);
  }

  public static Object instr(Arguments v) {
    if (v.count() > 2) {
      throw v.unsupported("from a position, under a collation");
    }
    return position(v.string(0), significant(v, 1), 1, collation(v));
  }

  public static @Nullable Object locate(Arguments v) {
    if (v.isNull(2)) {
      return 0;
    }
    return v.isNull(0) || v.isNull(1)
        ? null
        : (Object) position(v.string(1), significant(v, 0), v.integer(2), collation(v));
  }

  private static int position(String text, String wanted, int from, Collation collation) {
    if (from < 1 || wanted.isEmpty()) {
      return from < 1 ? 0 : 1;
    }
    return Matches.all(text, wanted, collation).stream()
        .mapToInt(span -> text.codePointCount(0, span.start()) + 1)
        .filter(position -> position >= from)
        .findFirst()
        .orElse(0);
  }

  public static Object findInSet(Arguments v) {
    List<Bytes> keys =
        Arrays.stream(v.string(1).split(",", -1))
            .map(item -> CollatedText.key(item, collation(v)))
            .toList();
    return v.string(0).contains(",")
        ? 0
        : keys.indexOf(CollatedText.key(v.string(0), collation(v))) + 1;
  }

  public static Object replace(Arguments v) {
    List<String> parts = Matches.split(v.string(0), v.string(1), collation(v), Integer.MAX_VALUE);
    Budget.characters((long) parts.size() * v.string(2).length());
    return String.join(v.string(2), parts);
  }

  public static Object splitPart(Arguments v) {
    if (v.integer(2) == 0) {
      throw v.error(INVALID_INDEX_OF_ZERO);
    }
    List<String> parts =
        Matches.split(v.string(0), significant(v, 1), collation(v), Integer.MAX_VALUE);
    int index = v.integer(2) < 0 ? parts.size() + v.integer(2) : v.integer(2) - 1;
    return index >= 0 && index < parts.size() ? parts.get(index) : "";
  }

  public static Object substringIndex(Arguments v) {
    String text = v.string(0);
    long count = v.bigint(2);
    if (count == 0 || significant(v, 1).isEmpty()) {
      return "";
    }
    List<Span> spans = Matches.all(text, significant(v, 1), collation(v));
    if (Math.abs(count) > spans.size()) {
      return text;
    }
    return count > 0
        ? text.substring(0, spans.get((int) count - 1).start())
        : text.substring(spans.get(spans.size() + (int) count).end());
  }

  /** At each place, the longest text that equals one of the characters is replaced. */
  public static Object translate(Arguments v) {
    String text = v.string(0);
    List<String> from = characters(v.string(1));
    List<String> to = characters(v.string(2));
    Map<Integer, Integer> ends = new HashMap<>();
    Map<Integer, String> replacements = new HashMap<>();
    for (int i = 0; i < from.size(); i++) {
      for (Span span : Matches.all(text, from.get(i), collation(v))) {
        if (ends.getOrDefault(span.start(), -1) == span.end()
            && from.subList(0, i).stream().noneMatch(sameButForCase(from.get(i)))) {
          throw v.unsupported("of characters that its collation takes for one");
        }
        if (span.end() > ends.getOrDefault(span.start(), span.start())) {
          ends.put(span.start(), span.end());
          replacements.put(span.start(), i < to.size() ? to.get(i) : "");
        }
      }
    }
    StringBuilder result = new StringBuilder();
    for (int start = 0; start < text.length(); start = ends.getOrDefault(start, start + 1)) {
      result.append(replacements.getOrDefault(start, text.substring(start, start + 1)));
    }
    return result.toString();
  }

  /**
   * Of two characters that differ in case alone the first counts. Among other equals, Spark's hash
   * table decides.
   */
  private static Predicate<String> sameButForCase(String character) {
    return other -> other.toLowerCase(Locale.ROOT).equals(character.toLowerCase(Locale.ROOT));
  }

  /**
   * Under a collation that trims, the characters before the last spaces go, and the spaces stay.
   */
  public static String trim(Arguments v, boolean leading, boolean trailing) {
    String text = v.string(1);
    String removed = v.string(0);
    Collation collation = collation(v);
    Map<Integer, Integer> ends = new HashMap<>();
    Map<Integer, Integer> starts = new HashMap<>();
    for (String character : characters(removed)) {
      for (Span span : Matches.all(text, character, collation)) {
        if (span.end() > span.start()) {
          ends.merge(span.start(), span.end(), Math::max);
          starts.merge(span.end(), span.start(), Math::min);
        }
      }
    }
    int start = 0;
    while (leading && ends.containsKey(start)) {
      start = ends.get(start);
    }
    int spaces =
        removed.contains(" ")
            ? text.length()
            : Math.max(start, CollatedText.significant(text, collation).length());
    int end = spaces;
    while (trailing && end > start && starts.containsKey(end)) {
      end = starts.get(end);
    }
    return text.substring(start, Math.max(start, end)) + text.substring(spaces);
  }

  private static List<String> characters(String text) {
    return text.codePoints().mapToObj(Character::toString).toList();
  }

  private static String significant(Arguments v, int position) {
    return CollatedText.significant(v.string(position), collation(v));
  }

  private static Collation collation(Arguments v) {
    return v.type(0).collation();
  }

  private static ULocale locale(Arguments v) {
    return CollatedText.locale(collation(v));
  }

  /** Spark changes the case of ASCII text in its own way, even in Turkish. */
  private static ULocale localeUnlessAscii(Arguments v) {
    return v.string(0).chars().allMatch(unit -> unit < 0x80) ? ULocale.ROOT : locale(v);
  }
}
