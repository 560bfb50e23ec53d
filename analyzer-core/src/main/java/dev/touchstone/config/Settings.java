package dev.touchstone.config;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.PersistentMap;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A dialect, and the values that were set for its settings. */
public final class Settings {
  private final Dialect dialect;
  private final PersistentMap<String, String> texts;

  /** The value of each entry of {@link SqlConf}, read once. */
  private final Object[] values = new Object[SqlConf.ENTRIES.size()];

  private final ImmutableList<Setting> doubtful;

  private Settings(
      Dialect dialect, PersistentMap<String, String> texts, ImmutableList<Setting> doubtful) {
    this.doubtful = doubtful;
    this.dialect = dialect;
    this.texts = texts;
    for (ConfigEntry<?> entry : SqlConf.ENTRIES) {
      values[entry.index()] = read(entry);
    }
  }

  /** The dialect's defaults. */
  public static Settings of(Dialect dialect) {
    return new Settings(dialect, PersistentMap.empty(), Lists.immutable.empty());
  }

  private Object read(ConfigEntry<?> entry) {
    String text = texts.get(entry.key());
    if (text != null && dialect.has(entry)) {
      return entry.domain().read(entry.key(), text);
    }
    Object older = dialect.defaultOf(entry);
    return older == null ? entry.defaultUnder(this) : older;
  }

  /** Throws if the key is one of Spark's, and cannot take the value. */
  public Settings with(String key, String value) {
    ImmutableList<Setting> others = doubtfulBeside(key);
    if (SqlConf.named(key).isEmpty()) {
      Setting setting = KnownSettings.named(key, dialect);
      setting.domain().read(key, value);
      others = setting.isDoubtful(value) ? others.newWith(setting) : others;
    }
    return new Settings(dialect, texts.with(key, value), others);
  }

  public <T> Settings with(ConfigEntry<T> entry, T value) {
    return get(entry).equals(value) ? this : with(entry.key(), value.toString());
  }

  public Settings without(String key) {
    return new Settings(dialect, texts.without(key), doubtfulBeside(key));
  }

  private ImmutableList<Setting> doubtfulBeside(String key) {
    return doubtful.reject(setting -> setting.key().equals(key));
  }

  /** The settings whose value changes some answers in a way that Touchstone does not follow. */
  public ImmutableList<Setting> doubtful() {
    return doubtful;
  }

  /** Throws if such a setting may change what the function computes. */
  public void requireKnownValue(String function, Origin origin) {
    for (int i = 0; i < doubtful.size(); i++) {
      Setting setting = doubtful.get(i);
      if (setting.treatment() == Setting.Treatment.VALUES && setting.reaches(function)) {
        throw Fault.unsupported(Feature.SETTING, origin, setting.key()).raise();
      }
    }
  }

  /** These values, under another dialect. */
  public Settings under(Dialect other) {
    return new Settings(other, texts, doubtful);
  }

  /** Whether the text holds a {@linkplain Holes hole}, which only a tolerant session keeps. */
  public boolean seesHoleIn(String text) {
    return dialect.keepsHoles() && Holes.occurIn(text);
  }

  public Dialect dialect() {
    return dialect;
  }

  public boolean has(Capability capability) {
    return dialect.has(capability);
  }

  @SuppressWarnings("unchecked") // Each value was read by its own entry.
  public <T> T get(ConfigEntry<T> entry) {
    return (T) values[entry.index()];
  }

  /** The settings that can be set here and have another value there, with that value, by key. */
  public Map<String, String> differencesOf(Settings other) {
    Map<String, String> differences = new TreeMap<>();
    for (ConfigEntry<?> entry : SqlConf.ENTRIES) {
      if (dialect.has(entry) && !get(entry).equals(other.get(entry))) {
        differences.put(entry.key(), other.get(entry).toString());
      }
    }
    return differences;
  }

  /** All that was set. */
  PersistentMap<String, String> texts() {
    return texts;
  }

  /** The value that was set, if one was. */
  public Optional<String> value(String key) {
    return Optional.ofNullable(texts.get(key));
  }

  public boolean ansi() {
    return get(SqlConf.ANSI_ENABLED);
  }

  /** Whether TIMESTAMP means TIMESTAMP_NTZ. */
  public boolean timestampsAreLocal() {
    return get(SqlConf.TIMESTAMP_TYPE) == SqlConf.TimestampTypes.TIMESTAMP_NTZ;
  }

  public ZoneId timeZone() {
    return get(SqlConf.TIME_ZONE);
  }

  /** The zone as it was set. */
  public String timeZoneName() {
    return value(SqlConf.TIME_ZONE.key()).orElse("UTC");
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
    return a.equals(b) || (!get(SqlConf.CASE_SENSITIVE) && a.equalsIgnoreCase(b));
  }

  private static boolean differInAnyCase(char a, char b) {
    return (a | b) < 128 && (a | ' ') != (b | ' ');
  }

  /** The form of an identifier under which it is kept in a map. */
  public String nameKey(String name) {
    return get(SqlConf.CASE_SENSITIVE) ? name : name.toLowerCase(Locale.ROOT);
  }
}
