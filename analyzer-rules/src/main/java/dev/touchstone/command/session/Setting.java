package dev.touchstone.command.session;

import dev.touchstone.config.Domain;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What we know of one setting.
 *
 * @param values {@code true} or {@code false} for a flag with that default; choices with bars
 *     between, the default first; {@code count}; or {@code any}
 */
record Setting(Treatment treatment, String values) {
  /** What SET does with a key. */
  enum Treatment {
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

  Domain<?> domain() {
    if (isFlag()) {
      return Domain.FLAG;
    }
    if (values.contains("|")) {
      return Domain.choice(choices().castToList());
    }
    return values.equals("count") ? Domain.COUNT : Domain.TEXT;
  }

  private boolean isFlag() {
    return values.equals("true") || values.equals("false");
  }

  private ImmutableList<String> choices() {
    return Lists.immutable.of(values.split("\\|", -1));
  }
}
