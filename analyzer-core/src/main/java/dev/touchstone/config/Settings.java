package dev.touchstone.config;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.map.ImmutableMap;

/** The values that were set for Spark's settings. Those that every rule asks for are read once. */
public final class Settings {
  public static final String TIME_ZONE = "spark.sql.session.timeZone";
  public static final Settings DEFAULTS = new Settings(Maps.immutable.empty());

  private final ImmutableMap<String, String> values;
  private final boolean ansi;
  private final boolean caseSensitive;

  private Settings(ImmutableMap<String, String> values) {
    this.values = values;
    this.ansi = flag("spark.sql.ansi.enabled", true);
    this.caseSensitive = flag("spark.sql.caseSensitive", false);
  }

  public Settings with(String key, String value) {
    return new Settings(values.newWithKeyValue(key, value));
  }

  public Settings without(String key) {
    return new Settings(values.newWithoutKey(key));
  }

  /** The value that was set, if one was. */
  public Optional<String> value(String key) {
    return Optional.ofNullable(values.get(key));
  }

  public String text(String key, String fallback) {
    return values.getIfAbsentValue(key, fallback);
  }

  public boolean flag(String key, boolean fallback) {
    String value = values.get(key);
    return value == null ? fallback : Boolean.parseBoolean(value.trim());
  }

  public boolean ansi() {
    return ansi;
  }

  public ZoneId timeZone() {
    String zone = values.get(TIME_ZONE);
    return zone == null ? ZoneOffset.UTC : zoneNamed(zone);
  }

  /** The zone as it was set. */
  public String timeZoneName() {
    return text(TIME_ZONE, "UTC");
  }

  /** Reads a zone as Spark does, which also takes an offset with one digit of hours or minutes. */
  public static ZoneId zoneNamed(String name) {
    String padded =
        name.indexOf(':') < 0
            ? name
            : name.replaceFirst("([+-])(\\d):", "$10$2:")
                .replaceFirst("([+-]\\d\\d):(\\d)$", "$1:0$2");
    return ZoneId.of(padded, ZoneId.SHORT_IDS);
  }

  /** Whether two identifiers name the same thing. */
  public boolean sameName(String a, String b) {
    int last = a.length() - 1;
    if (last != b.length() - 1 || (last >= 0 && differInAnyCase(a.charAt(last), b.charAt(last)))) {
      // Names that differ mostly share a prefix, so this settles nearly all comparisons.
      return false;
    }
    return a.equals(b) || (!caseSensitive && a.equalsIgnoreCase(b));
  }

  private static boolean differInAnyCase(char a, char b) {
    return (a | b) < 128 && (a | ' ') != (b | ' ');
  }

  /** The form of an identifier under which it is kept in a map. */
  public String nameKey(String name) {
    return caseSensitive ? name : name.toLowerCase(Locale.ROOT);
  }
}
