package dev.touchstone.command.session;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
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
      throw invalid("TYPE_MISMATCH", key, "true or false", value);
    }
    if (values.contains("|") && choices().noneSatisfy(text::equalsIgnoreCase)) {
      throw invalid("OUT_OF_RANGE_OF_OPTIONS", key, "one of " + choices().makeString(), value);
    }
    if (values.equals("count") && !text.matches("\\+?0*[1-9]\\d{0,8}")) {
      throw invalid(
          text.matches("[-+]?\\d{1,9}") ? "REQUIREMENT" : "TYPE_MISMATCH",
          key,
          "a number above 0",
          value);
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
      throw invalid(
          "TIME_ZONE", key, "a region such as Europe/Paris or an offset such as +01:00", value);
    }
  }

  private static FaultException invalid(String reason, String key, String expected, String value) {
    return Fault.execution(
            "INVALID_CONF_VALUE." + reason, key + " takes " + expected + ", not " + value + ".")
        .raise();
  }
}
