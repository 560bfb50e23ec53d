package dev.touchstone.function.string;

import dev.touchstone.function.Arguments;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Utf8;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Computes the functions whose formats are Java's. */
final class JavaFormats {
  private static final String GROUPED = "#,###,###,###,###,###,##0";
  private static final Pattern SPECIFIER =
      Pattern.compile("%(?:\\d+\\$)?[-#+ 0,(<]*+(\\d{0,10})(?:\\.(\\d{1,10}))?(?s:.)");

  /** A value of one of Spark's own classes, which a format can only ask for its text. */
  private record Stored(Arguments call, int position) {
    @Override
    public String toString() {
      if (call.type(position).isBinary() || call.type(position).isComplex()) {
        throw call.unsupported("of a binary or of a value with parts");
      }
      return Utf8.toJava(call.value(position).toString());
    }
  }

  private JavaFormats() {}

  static @Nullable Object number(Arguments arguments) {
    String pattern;
    if (arguments.value(1) instanceof Integer places) {
      if (places < 0) {
        return null;
      }
      pattern = places == 0 ? GROUPED : GROUPED + "." + "0".repeat(Budget.cells(places));
    } else {
      pattern = arguments.string(1).isEmpty() ? GROUPED : arguments.string(1);
    }
    Budget.steps(50);
    try {
      return new DecimalFormat(pattern, DecimalFormatSymbols.getInstance(Locale.US))
          .format(arguments.value(0));
    } catch (IllegalArgumentException e) {
      throw arguments.crash(e.getMessage());
    }
  }

  /** Spark passes values as it stores them: a date is a number of days. */
  static @Nullable Object string(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    List<@Nullable Object> values = new ArrayList<>();
    long longest = 0;
    for (int i = 1; i < arguments.count(); i++) {
      Object value = arguments.get(i);
      boolean isJavas =
          value == null
              || value instanceof Boolean
              || (value instanceof Number && !(value instanceof BigDecimal));
      values.add(isJavas ? value : new Stored(arguments, i));
      longest = Math.max(longest, value instanceof String text ? text.length() : 0);
    }
    for (Matcher specifier = SPECIFIER.matcher(arguments.string(0)); specifier.find(); ) {
      if (specifier.group().matches("(?i).*h")) {
        throw arguments.unsupported("of a hash code");
      }
      Budget.cells(1);
      Budget.characters(
          longest
              + Long.parseLong("0" + specifier.group(1))
              + Long.parseLong(Objects.requireNonNullElse(specifier.group(2), "0")));
    }
    try {
      return Utf8.fromJava(String.format(Locale.US, arguments.string(0), values.toArray()));
    } catch (IllegalFormatException e) {
      throw arguments.crash("The format does not fit its arguments: " + e.getMessage());
    }
  }
}
