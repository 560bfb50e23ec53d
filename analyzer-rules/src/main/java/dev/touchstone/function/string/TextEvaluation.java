package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.INVALID_INDEX_OF_ZERO;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__OCCURRENCE;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Sequences;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongToIntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Computes the longer ones of {@link TextFunctions}. Positions count characters from 1. */
final class TextEvaluation {
  private TextEvaluation() {}

  static @Nullable Object locate(Arguments arguments) {
    if (arguments.isNull(2)) {
      return 0;
    }
    return arguments.isNull(0) || arguments.isNull(1)
        ? null
        : locate(arguments.raw(0), arguments.raw(1), arguments.integer(2));
  }

  static int locate(String wanted, String text, int from) {
    if (from < 1 || wanted.isEmpty()) {
      return from < 1 ? 0 : 1;
    }
    List<Integer> found = occurrences(wanted, text);
    return found.stream().filter(position -> position >= from).findFirst().orElse(0);
  }

  /** The positions of the characters at which the wanted bytes start. They may overlap. */
  static List<Integer> occurrences(String wanted, String text) {
    String sought = Utf8.octets(wanted);
    String octets = searched(text, sought);
    List<Integer> found = new ArrayList<>();
    int offset = 0;
    int position = 1;
    for (String character : Utf8.characters(text)) {
      if (octets.startsWith(sought, offset)) {
        found.add(position);
      }
      offset += Utf8.bytes(character).length;
      position++;
    }
    return found;
  }

  static void payForSearch(String text, String sought) {
    Budget.scan((long) Math.max(0, text.length() - sought.length()) * sought.length() / 4);
  }

  /** The octets of a text, once a search in it is paid for. */
  private static String searched(String text, String sought) {
    String octets = Utf8.octets(text);
    payForSearch(octets, sought);
    return octets;
  }

  static Object replace(Arguments arguments) {
    String sought = arguments.octets(1);
    if (sought.isEmpty()) {
      return arguments.raw(0);
    }
    String[] parts = searched(arguments.raw(0), sought).split(Pattern.quote(sought), -1);
    return Utf8.ofOctets(Sequences.join(Arrays.asList(parts), arguments.octets(2)));
  }

  static Object splitPart(Arguments arguments) {
    int position = arguments.integer(2);
    if (position == 0) {
      throw arguments.error(INVALID_INDEX_OF_ZERO);
    }
    String delimiter = arguments.string(1);
    String text = delimiter.isEmpty() ? arguments.raw(0) : arguments.string(0);
    payForSearch(text, delimiter);
    List<String> parts =
        delimiter.isEmpty() ? List.of(text) : List.of(text.split(Pattern.quote(delimiter), -1));
    int index = position < 0 ? parts.size() + position : position - 1;
    return index >= 0 && index < parts.size() ? parts.get(index) : "";
  }

  /** Occurrences of the delimiter may overlap. */
  static Object substringIndex(Arguments arguments) {
    String delimiter = arguments.octets(1);
    String text = searched(arguments.raw(0), delimiter);
    long count = arguments.bigint(2);
    if (delimiter.isEmpty() || count == 0) {
      return "";
    }
    int index = count > 0 ? -1 : text.length();
    for (long found = 0; found < Math.abs(count); found++) {
      index =
          count > 0 ? text.indexOf(delimiter, index + 1) : text.lastIndexOf(delimiter, index - 1);
      if (index < 0) {
        return arguments.raw(0);
      }
    }
    return Utf8.ofOctets(
        count > 0 ? text.substring(0, index) : text.substring(index + delimiter.length()));
  }

  static Object translate(Arguments arguments) {
    List<Integer> from = arguments.string(1).codePoints().boxed().toList();
    int[] to = arguments.string(2).codePoints().toArray();
    Budget.scan((long) from.size() * arguments.raw(0).length());
    StringBuilder result = new StringBuilder();
    for (int character : arguments.string(0).codePoints().toArray()) {
      int index = from.indexOf(character);
      if (index < to.length) {
        result.appendCodePoint(index < 0 ? character : to[index]);
      }
    }
    return result.toString();
  }

  static Object overlay(Arguments arguments) {
    Object text = arguments.value(0);
    long position = arguments.integer(2);
    int length =
        arguments.integer(3) < 0 ? Sequences.length(arguments.value(1)) : arguments.integer(3);
    LongToIntFunction narrow =
        arguments.settings().has(Capability.WIDE_OVERLAY_POSITIONS)
            ? wide -> (int) Math.max(Integer.MIN_VALUE, Math.min(wide, Integer.MAX_VALUE))
            : wide -> (int) wide;
    Object before = StringFunctions.substring(text, 1, narrow.applyAsInt(position - 1));
    int rest = narrow.applyAsInt(position + length);
    Object after =
        arguments.settings().has(Capability.WIDE_OVERLAY_POSITIONS) && rest < 0
            ? Sequences.slice(text, (long) Sequences.length(text) + rest, Integer.MAX_VALUE)
            : StringFunctions.substring(text, rest, Integer.MAX_VALUE);
    return Sequences.concat(List.of(before, arguments.value(1), after), arguments.type(0));
  }

  static String capitalize(String text) {
    StringBuilder result = new StringBuilder();
    for (int character : text.toLowerCase(Locale.ROOT).codePoints().toArray()) {
      boolean startsWord = result.isEmpty() || result.charAt(result.length() - 1) == ' ';
      result.appendCodePoint(startsWord ? Character.toTitleCase(character) : character);
    }
    return result.toString();
  }

  static Object repeat(Arguments arguments) {
    String text = arguments.raw(0);
    int length = Budget.characters(text.length() * arguments.bigint(1));
    return length == 0 ? "" : Utf8.joined(text.repeat(arguments.integer(1)));
  }

  /**
   * The n-th occurrence from a position on or, if that is negative, back from one that counts from
   * the end.
   */
  static Object instr(Arguments arguments) {
    int start = arguments.integer(2);
    int wanted = arguments.integer(3);
    if (wanted <= 0) {
      throw arguments.error(INVALID_PARAMETER_VALUE__OCCURRENCE, wanted);
    }
    if (arguments.raw(1).isEmpty()) {
      return 1;
    }
    int last = Utf8.length(arguments.raw(0)) + start + 1;
    List<Integer> found = occurrences(arguments.raw(1), arguments.raw(0));
    found.removeIf(position -> start == 0 || (start > 0 ? position < start : position > last));
    return wanted > found.size() ? 0 : found.get(start > 0 ? wanted - 1 : found.size() - wanted);
  }

  /** A mark that is NULL leaves its kind of character as it is. */
  static @Nullable Object mask(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    StringBuilder masked = new StringBuilder();
    boolean isWhole = arguments.settings().has(Capability.MASK_BY_CODE_POINT);
    String text = arguments.string(0);
    for (int character : (isWhole ? text.codePoints() : text.chars()).toArray()) {
      int mark =
          switch (Character.getType(character)) {
            case Character.UPPERCASE_LETTER -> 1;
            case Character.LOWERCASE_LETTER -> 2;
            case Character.DECIMAL_DIGIT_NUMBER -> 3;
            default -> 4;
          };
      String shown =
          arguments.isNull(mark) ? Character.toString(character) : arguments.string(mark);
      masked.append(shown, 0, isWhole ? shown.length() : 1);
    }
    return Utf8.fromJava(masked.toString());
  }

  static Object passesLuhn(Arguments arguments) {
    String digits = arguments.string(0);
    int sum = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(i), 10);
      if (digit < 0) {
        return false;
      }
      int term = (digits.length() - i) % 2 == 0 ? 2 * digit : digit;
      sum += term / 10 + term % 10;
    }
    return !digits.isEmpty() && sum % 10 == 0;
  }

  static @Nullable Object sentences(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    Locale locale =
        arguments.isNull(1)
            ? Locale.US
            : new Locale(arguments.string(1), arguments.isNull(2) ? "" : arguments.string(2));
    BreakIterator words = BreakIterator.getWordInstance(locale);
    return pieces(arguments.string(0), BreakIterator.getSentenceInstance(locale)).stream()
        .map(
            sentence ->
                pieces(sentence, words).stream()
                    .filter(word -> Character.isLetterOrDigit(word.charAt(0)))
                    .toList())
        .toList();
  }

  private static List<String> pieces(String text, BreakIterator breaks) {
    Budget.cells(text.length());
    breaks.setText(text);
    List<String> pieces = new ArrayList<>();
    for (int start = 0; breaks.next() != BreakIterator.DONE; start = breaks.current()) {
      pieces.add(text.substring(start, breaks.current()));
    }
    return pieces;
  }
}
