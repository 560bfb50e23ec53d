package dev.touchstone.command.session;

import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__OUT_OF_RANGE_OF_OPTIONS;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__REQUIREMENT;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__TIME_ZONE;
import static dev.touchstone.error.Condition.INVALID_CONF_VALUE__TYPE_MISMATCH;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import java.time.DateTimeException;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What we know of one setting.
 *
 * @param values {@code true} or {@code false} for a flag with that default; choices with bars
 *     between, the default first; {@code zone}; {@code count}; or {@code any}
 */
record Setting(Treatment treatment, String values) {
  /** What SET does with a key. */
  enum Treatment {
    /** The analysis reads it. */
    HONOURED,
    /** It changes no plan, schema or error. */
    IGNORED,
    /** It may change answers in a way that we do not follow. */
    DECLINED,
    /** Spark fixes it at start-up. */
    STATIC,
    /** It belongs to Spark's core. */
    CORE
  }

  boolean isDefault(String value) {
    return (isFlag() || values.contains("|"))
        && choices().getFirst().equalsIgnoreCase(value.strip());
  }

  void checkValue(String key, String value) {
    String text = value.strip();
    if (isFlag() && !text.equalsIgnoreCase("true") && !text.equalsIgnoreCase("false")) {
      throw Fault.execution(
              INVALID_CONF_VALUE__TYPE_MISMATCH, value, key, "boolean", "true or false")
          .raise();
    }
    if (values.contains("|") && choices().noneSatisfy(text::equalsIgnoreCase)) {
      throw Fault.execution(INVALID_CONF_VALUE__OUT_OF_RANGE_OF_OPTIONS, value, key, choices())
          .raise();
    }
    if (values.equals("count") && !text.matches("\\+?0*[1-9]\\d{0,8}")) {
      throw (text.matches("[-+]?\\d{1,9}")
              ? Fault.execution(INVALID_CONF_VALUE__REQUIREMENT, value, key, "a number above 0")
              : Fault.execution(
                  INVALID_CONF_VALUE__TYPE_MISMATCH, value, key, "int", "a number above 0"))
          .raise();
    }
    if (values.equals("zone")) {
      checkZone(key, value);
    }
  }

  private boolean isFlag() {
    return values.equals("true") || values.equals("false");
  }

  private ImmutableList<String> choices() {
    return Lists.immutable.of(values.split("\\|", -1));
  }

  private static void checkZone(String key, String value) {
    try {
      Settings.zoneNamed(value);
    } catch (DateTimeException e) {
      throw Fault.execution(INVALID_CONF_VALUE__TIME_ZONE, value, key).raise();
    }
  }
}
