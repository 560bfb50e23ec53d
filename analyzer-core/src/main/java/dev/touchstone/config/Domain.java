package dev.touchstone.config;

import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__OUT_OF_RANGE_OF_OPTIONS;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__REQUIREMENT;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__TIME_ZONE;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__TYPE_MISMATCH;

import dev.touchstone.error.Fault;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;

/** The values that a setting takes. */
public interface Domain<T> {
  Domain<String> TEXT = (key, text) -> text;
  Domain<Boolean> FLAG = Domain::flag;
  Domain<Integer> INTEGER = Domain::integer;
  Domain<Integer> COUNT = Domain::count;
  Domain<ZoneId> ZONE = Domain::zone;

  /** Throws what SET does, if the text is none of the values. */
  T read(String key, String text);

  /** One of the options, named in any case. */
  static <T> Domain<T> choice(List<T> options) {
    return (key, text) -> {
      for (T option : options) {
        if (option.toString().equalsIgnoreCase(text.strip())) {
          return option;
        }
      }
      throw Fault.execution(
              INVALID_CONF_VALUE__OUT_OF_RANGE_OF_OPTIONS,
              text,
              key,
              Lists.immutable.ofAll(options).collect(Object::toString))
          .raise();
    };
  }

  /** Text of a form, for a setting whose value is never read. */
  static Domain<String> form(String type, String expected, String pattern) {
    return (key, text) -> {
      if (!text.strip().toLowerCase(Locale.ROOT).matches(pattern)) {
        throw Fault.execution(INVALID_CONF_VALUE__TYPE_MISMATCH, text, key, type, expected).raise();
      }
      return text;
    };
  }

  private static boolean flag(String key, String text) {
    boolean value = Boolean.parseBoolean(text.strip());
    if (!value && !text.strip().equalsIgnoreCase("false")) {
      throw Fault.execution(
              INVALID_CONF_VALUE__TYPE_MISMATCH, text, key, "boolean", "true or false")
          .raise();
    }
    return value;
  }

  private static int integer(String key, String text) {
    try {
      return Integer.parseInt(text.strip());
    } catch (NumberFormatException e) {
      throw Fault.execution(INVALID_CONF_VALUE__TYPE_MISMATCH, text, key, "int", "a whole number")
          .raise();
    }
  }

  private static int count(String key, String text) {
    int value = integer(key, text);
    if (value <= 0) {
      throw Fault.execution(INVALID_CONF_VALUE__REQUIREMENT, text, key, "a number above 0").raise();
    }
    return value;
  }

  private static ZoneId zone(String key, String text) {
    try {
      return Settings.zoneNamed(text);
    } catch (DateTimeException e) {
      throw Fault.execution(INVALID_CONF_VALUE__TIME_ZONE, text, key).raise();
    }
  }
}
