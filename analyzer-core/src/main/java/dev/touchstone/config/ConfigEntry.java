package dev.touchstone.config;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A typed key of {@link SqlConf}. */
public final class ConfigEntry<T> {
  private final String key;
  private final Domain<T> domain;
  private final T fallback;
  private final int index;
  private @Nullable Function<Settings, T> derivation;

  ConfigEntry(String key, Domain<T> domain, T fallback, int index) {
    this.key = key;
    this.domain = domain;
    this.fallback = fallback;
    this.index = index;
  }

  /** Makes the default follow settings that stand higher in the table. */
  ConfigEntry<T> derived(Function<Settings, T> from) {
    derivation = from;
    return this;
  }

  public String key() {
    return key;
  }

  public Domain<T> domain() {
    return domain;
  }

  /** The place in the table. */
  int index() {
    return index;
  }

  /** The default in the latest version. */
  T defaultUnder(Settings settings) {
    return derivation == null ? fallback : derivation.apply(settings);
  }
}
