package dev.touchstone.compare;

import dev.touchstone.evaluate.Possibility;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compares the cells of one type by value, as far as their text allows. */
final class Cells {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,4})?");
  private static final Pattern EXACT_TYPE = Pattern.compile("(?:tiny|small|big)?int|decimal.*");
  private static final Pattern PUNCTUATION = Pattern.compile(", |[\\[\\]{}]");
  private static final double FLOAT_TOLERANCE = 1e-6;
  private static final double DOUBLE_TOLERANCE = 1e-12;

  private final String type;
  private final String family;
  private final List<Cells> parts = new ArrayList<>();

  /** The type is spelt as in a schema. */
  Cells(String type) {
    this.type = type;
    this.family = type.replaceFirst("(?s)<.*", "");
    if (!family.equals(type) && type.endsWith(">")) {
      for (String part : split(inside(type.substring(family.length())), ",", "<(", ">)")) {
        parts.add(
            new Cells(family.equals("struct") ? part.substring(part.indexOf(':') + 1) : part));
      }
    }
  }

  /** Whether the text is known to be one that the cell may hold. */
  boolean allows(Possibility.Cell cell, @Nullable String text) {
    if (cell.texts().stream().anyMatch(listed -> areSame(listed, text))) {
      return true;
    }
    return text != null
        && switch (cell.leeway()) {
          case ONE_OF, SAMPLES -> false;
          case ANY_ORDER -> areSameArrays(Objects.requireNonNull(cell.texts().get(0)), text, true);
          case BETWEEN -> isBetween(cell.texts(), text);
        };
  }

  private boolean areSame(@Nullable String left, @Nullable String right) {
    if (left == null || right == null || left.equals(right)) {
      return Objects.equals(left, right);
    }
    return switch (family) {
      case "float" -> areClose(left, right, FLOAT_TOLERANCE);
      case "double" -> areClose(left, right, DOUBLE_TOLERANCE);
      case "array" -> areSameArrays(left, right, false);
      case "map" -> areSameMaps(left, right);
      case "struct" -> areSameStructs(left, right);
      default ->
          EXACT_TYPE.matcher(type).matches()
              && areNumbers(left, right)
              && new BigDecimal(left).compareTo(new BigDecimal(right)) == 0;
    };
  }

  private boolean areSameArrays(String left, String right, boolean inAnyOrder) {
    if (parts.size() != 1 || !areEnclosed(left, right, "[", "]")) {
      return false;
    }
    List<String> these = items(left);
    List<String> those = items(right);
    Cells element = parts.get(0);
    if (inAnyOrder) {
      return arePaired(these, those, element::areSame) || mayBeReordered(left, right);
    }
    return these.size() == those.size()
        && IntStream.range(0, these.size())
            .allMatch(i -> element.areSame(these.get(i), those.get(i)));
  }

  private boolean areSameMaps(String left, String right) {
    return parts.size() == 2
        && areEnclosed(left, right, "{", "}")
        && (arePaired(items(left), items(right), this::areSameEntries)
            || mayBeReordered(left, right));
  }

  /** A string that holds a comma falls into pieces, which are no entries. */
  private boolean areSameEntries(String left, String right) {
    return left.equals(right)
        || areSameParts(split(left, " -> ", "[{", "]}"), split(right, " -> ", "[{", "]}"));
  }

  private boolean areSameStructs(String left, String right) {
    return areEnclosed(left, right, "{", "}") && areSameParts(items(left), items(right));
  }

  private boolean areSameParts(List<String> these, List<String> those) {
    return these.size() == parts.size()
        && those.size() == parts.size()
        && IntStream.range(0, parts.size())
            .allMatch(i -> parts.get(i).areSame(these.get(i), those.get(i)));
  }

  /** Where a string's own brackets hide the items' bounds, only their pieces can be compared. */
  private static boolean mayBeReordered(String left, String right) {
    boolean isBalanced = split(inside(left) + "\0", "\0", "[{", "]}").size() > 1;
    return !isBalanced
        && left.length() == right.length()
        && arePaired(
            List.of(PUNCTUATION.split(left, -1)),
            List.of(PUNCTUATION.split(right, -1)),
            String::equals);
  }

  private static boolean arePaired(
      List<String> these, List<String> those, BiPredicate<String, String> areSame) {
    return these.size() == those.size()
        && new Pairing<>(List.of(new Pairing.Pool<>(these, these.size())), areSame, item -> item)
            .places(those);
  }

  /** The tolerance is relative, so a zero is close only to itself, with its sign. */
  private static boolean areClose(String left, String right, double tolerance) {
    if (!areNumbers(left, right)) {
      return false;
    }
    double one = Double.parseDouble(left);
    double other = Double.parseDouble(right);
    return Double.compare(one, other) == 0
        || Math.abs(one - other) < tolerance * Math.min(Math.abs(one), Math.abs(other));
  }

  private static boolean isBetween(List<@Nullable String> points, String text) {
    if (!NUMBER.matcher(text).matches()) {
      return false;
    }
    DoubleSummaryStatistics span =
        points.stream()
            .filter(Objects::nonNull)
            .mapToDouble(Double::parseDouble)
            .summaryStatistics();
    double number = Double.parseDouble(text);
    return span.getMin() <= number && number <= span.getMax();
  }

  private static boolean areNumbers(String left, String right) {
    return NUMBER.matcher(left).matches() && NUMBER.matcher(right).matches();
  }

  private static boolean areEnclosed(String left, String right, String open, String close) {
    return left.startsWith(open)
        && left.endsWith(close)
        && right.startsWith(open)
        && right.endsWith(close);
  }

  private static List<String> items(String text) {
    return split(inside(text), ", ", "[{", "]}");
  }

  private static String inside(String text) {
    return text.substring(1, text.length() - 1);
  }

  /** Splits at each separator that is outside all brackets. */
  private static List<String> split(String text, String separator, String opening, String closing) {
    List<String> pieces = new ArrayList<>();
    int depth = 0;
    int start = 0;
    for (int i = 0; i < text.length(); i++) {
      if (opening.indexOf(text.charAt(i)) >= 0) {
        depth++;
      } else if (closing.indexOf(text.charAt(i)) >= 0) {
        depth--;
      } else if (depth == 0 && i >= start && text.startsWith(separator, i)) {
        pieces.add(text.substring(start, i));
        start = i + separator.length();
      }
    }
    pieces.add(text.substring(start));
    return pieces;
  }
}
