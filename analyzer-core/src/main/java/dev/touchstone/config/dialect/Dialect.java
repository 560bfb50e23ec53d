package dev.touchstone.config.dialect;

import dev.touchstone.config.ConfigEntry;
import dev.touchstone.error.ConditionName;
import dev.touchstone.error.Fault;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The Spark that a session stands for. Rules put named questions to it, and never compare versions.
 */
public final class Dialect {
  public static final Dialect LATEST =
      new Dialect(SparkVersion.LATEST)
          .lacks(Capability.FUNCTIONS_KEEP_THEIR_DATABASE, Capability.QUALIFY_SEES_OUTSIDE);

  private final SparkVersion version;
  private final Set<Capability> lacking = EnumSet.noneOf(Capability.class);
  private final Map<ConfigEntry<?>, Object> defaults = new HashMap<>();
  private final Set<ConfigEntry<?>> unknownSettings = new HashSet<>();

  private final List<Platform> platforms = new ArrayList<>();
  private final Map<Class<?>, List<Platform>> byKind = new ConcurrentHashMap<>();

  private boolean keepsHoles;

  private Dialect(SparkVersion version) {
    this.version = version;
  }

  public static Dialect of(SparkVersion version) {
    return switch (version) {
      case V3_5 -> Spark35.DIALECT;
      case V4_0 -> Spark40.DIALECT;
      case V4_1 -> Spark41.DIALECT;
      case V4_2 -> Spark42.DIALECT;
      case V4_3 -> LATEST;
    };
  }

  public SparkVersion version() {
    return version;
  }

  /** This Spark with what these platforms add, and no others. */
  public Dialect with(List<? extends Platform> added) {
    if (added.isEmpty() && !keepsHoles) {
      return of(version);
    }
    Dialect copy = of(version).precededBy(version);
    copy.keepsHoles = keepsHoles;
    copy.platforms.addAll(added);
    for (Platform platform : added) {
      copy.lacking.removeAll(platform.anticipates());
      copy.defaults.putAll(platform.defaults());
    }
    return copy;
  }

  /** The platforms that add one kind of thing, in the order in which they were added. */
  @SuppressWarnings("unchecked") // Each list was picked by its key.
  public <T extends Platform> List<T> platforms(Class<T> kind) {
    return platforms.isEmpty()
        ? List.of()
        : (List<T>)
            byKind.computeIfAbsent(
                kind, key -> platforms.stream().filter(key::isInstance).toList());
  }

  /** This Spark, leaving a variable without a value in the text, or reading it as nothing again. */
  public Dialect withHoles(boolean keeps) {
    Dialect copy = precededBy(version);
    copy.platforms.addAll(platforms);
    copy.keepsHoles = keeps;
    return copy;
  }

  public boolean keepsHoles() {
    return keepsHoles;
  }

  public boolean has(Capability capability) {
    return !lacking.contains(capability);
  }

  /** Whether SET reaches the setting. If not, this Spark always behaves as its default says. */
  public boolean has(ConfigEntry<?> setting) {
    return !unknownSettings.contains(setting);
  }

  /** The setting's default, where it is not the latest version's. */
  public @Nullable Object defaultOf(ConfigEntry<?> setting) {
    return defaults.get(setting);
  }

  /** What this Spark calls the fault's condition. */
  public ConditionName nameOf(Fault fault) {
    return version == SparkVersion.LATEST
        ? ConditionName.of(fault.condition())
        : OlderNames.of(fault, version);
  }

  /** The later versions, oldest first, each with the same platforms. */
  public List<Dialect> successors() {
    List<Dialect> successors = new ArrayList<>();
    for (SparkVersion later : SparkVersion.values()) {
      if (later.compareTo(version) > 0) {
        Dialect successor = of(later);
        successor = successor.with(platforms);
        successors.add(successor);
      }
    }
    return successors;
  }

  /** A copy for the version before, whose file then says what differs with the methods below. */
  Dialect precededBy(SparkVersion earlier) {
    Dialect copy = new Dialect(earlier);
    copy.keepsHoles = keepsHoles;
    copy.lacking.addAll(lacking);
    copy.defaults.putAll(defaults);
    copy.unknownSettings.addAll(unknownSettings);

    return copy;
  }

  Dialect lacks(Capability... capabilities) {
    lacking.addAll(List.of(capabilities));
    return this;
  }

  /** This Spark has no such setting, and behaves as later ones do under the given value. */
  <T> Dialect lacks(ConfigEntry<T> setting, T behavior) {
    unknownSettings.add(setting);
    return defaults(setting, behavior);
  }

  <T> Dialect defaults(ConfigEntry<T> setting, T value) {
    defaults.put(setting, value);
    return this;
  }
}
