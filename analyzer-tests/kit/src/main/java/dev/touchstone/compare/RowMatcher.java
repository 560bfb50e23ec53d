package dev.touchstone.compare;

import dev.touchstone.transcript.Answer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;
import org.jspecify.annotations.Nullable;

/** Matches rows as bags: in any order, and with floating-point numbers equal up to rounding. */
final class RowMatcher {
  private static final Pattern NUMBER = Pattern.compile("-?\\d+(?:\\.\\d+)?(?:[eE][-+]?\\d{1,4})?");
  private static final Pattern EXACT_TYPE = Pattern.compile("(?:tiny|small|big)?int|decimal.*");
  private static final Pattern FLOAT_TYPE = Pattern.compile("(?:^|[<:,])float(?:$|[>,])");
  private static final Pattern DOUBLE_TYPE = Pattern.compile("(?:^|[<:,])double(?:$|[>,])");
  private static final double FLOAT_TOLERANCE = 1e-6;
  private static final double DOUBLE_TOLERANCE = 1e-9;

  private final List<Answer.Column> schema;

  /** The reference's schema says which cells are numbers. */
  RowMatcher(List<Answer.Column> schema) {
    this.schema = schema;
  }

  boolean areSame(List<List<@Nullable String>> left, List<List<@Nullable String>> right) {
    return left.size() == right.size() && without(left, right).isEmpty();
  }

  /** The rows that are left when each of the others has taken away one that matches it. */
  List<List<@Nullable String>> without(
      List<List<@Nullable String>> rows, List<List<@Nullable String>> others) {
    MutableBag<List<@Nullable String>> unused = Bags.mutable.withAll(others);
    List<List<@Nullable String>> inexact = new ArrayList<>();
    for (List<@Nullable String> row : rows) {
      if (!unused.remove(row)) {
        inexact.add(row);
      }
    }
    List<List<@Nullable String>> left = new ArrayList<>();
    for (List<@Nullable String> row : inexact) {
      unused
          .detectOptional(other -> matches(row, other))
          .ifPresentOrElse(unused::remove, () -> left.add(row));
    }
    return left;
  }

  private boolean matches(List<@Nullable String> left, List<@Nullable String> right) {
    return left.size() == schema.size()
        && right.size() == schema.size()
        && IntStream.range(0, schema.size())
            .allMatch(i -> matches(left.get(i), right.get(i), schema.get(i).type()));
  }

  private static boolean matches(@Nullable String left, @Nullable String right, String type) {
    if (left == null || right == null || left.equals(right)) {
      return Objects.equals(left, right);
    }
    if (FLOAT_TYPE.matcher(type).find()) {
      return numbersMatch(left, right, FLOAT_TOLERANCE);
    }
    if (DOUBLE_TYPE.matcher(type).find()) {
      return numbersMatch(left, right, DOUBLE_TOLERANCE);
    }
    return EXACT_TYPE.matcher(type).matches() && numbersMatch(left, right, 0);
  }

  /** Whether the texts are the same around their numbers, and those are close. */
  private static boolean numbersMatch(String left, String right, double tolerance) {
    if (!Arrays.equals(NUMBER.split(left, -1), NUMBER.split(right, -1))) {
      return false;
    }
    List<BigDecimal> these = numbers(left);
    List<BigDecimal> those = numbers(right);
    return IntStream.range(0, these.size())
        .allMatch(i -> areClose(these.get(i), those.get(i), tolerance));
  }

  /**
   * The tolerance is relative above one and absolute below, since sums can cancel to nearly zero.
   */
  private static boolean areClose(BigDecimal left, BigDecimal right, double tolerance) {
    BigDecimal scale = left.abs().max(right.abs()).max(BigDecimal.ONE);
    return left.subtract(right).abs().compareTo(scale.multiply(BigDecimal.valueOf(tolerance))) <= 0;
  }

  private static List<BigDecimal> numbers(String text) {
    return NUMBER.matcher(text).results().map(number -> new BigDecimal(number.group())).toList();
  }
}
