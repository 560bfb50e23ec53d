package dev.touchstone.catalog;

import dev.touchstone.config.Settings;
import dev.touchstone.tree.PersistentMap;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.set.ImmutableSet;
import org.jspecify.annotations.Nullable;

/**
 * The variables of the blocks around a statement, innermost first, and then those of the session.
 */
public final class VariableScopes {
  public static final VariableScopes NONE =
      new VariableScopes(Catalog.TEMPORARY, PersistentMap.empty(), null);

  private final ImmutableList<String> qualifier;
  private final PersistentMap<String, Variable> variables;
  private final @Nullable VariableScopes outer;

  private VariableScopes(
      ImmutableList<String> qualifier,
      PersistentMap<String, Variable> variables,
      @Nullable VariableScopes outer) {
    this.qualifier = qualifier;
    this.variables = variables;
    this.outer = outer;
  }

  /** Whether this is the scope of a script's block. */
  public boolean isLocal() {
    return outer != null;
  }

  /** The full name that a variable gets if it is declared here. */
  public ImmutableList<String> qualify(String name, Settings settings) {
    return qualifier.newWith(settings.nameKey(name));
  }

  /** The innermost variable that the whole name fits. */
  public @Nullable Variable find(ImmutableList<String> parts, Settings settings) {
    for (VariableScopes scope = this; scope != null; scope = scope.outer) {
      Variable found = scope.variables.get(settings.nameKey(parts.getLast()));
      int skipped = found == null ? -1 : found.name().size() - parts.size();
      if (found != null
          && skipped >= 0
          && found.name().drop(skipped).corresponds(parts, settings::sameName)) {
        return found;
      }
    }
    return null;
  }

  public MutableList<String> names() {
    MutableList<String> names = outer == null ? Lists.mutable.empty() : outer.names();
    variables.forEach((name, variable) -> names.add(name));
    return names;
  }

  /** Adds or replaces a variable, in the scope that its name says. */
  public VariableScopes with(Variable variable) {
    return outer == null || variable.name().take(variable.name().size() - 1).equals(qualifier)
        ? new VariableScopes(qualifier, variables.with(variable.name().getLast(), variable), outer)
        : new VariableScopes(qualifier, variables, outer.with(variable));
  }

  public VariableScopes without(Variable variable) {
    return new VariableScopes(qualifier, variables.without(variable.name().getLast()), outer);
  }

  /** A new scope inside this one. */
  public VariableScopes enter(String label) {
    return new VariableScopes(Lists.immutable.of(label), PersistentMap.empty(), this);
  }

  public VariableScopes leave() {
    return Objects.requireNonNull(outer);
  }

  /**
   * These variables, of which those that have another value in the others have none that is known.
   */
  public VariableScopes or(VariableScopes others) {
    VariableScopes merged =
        new VariableScopes(qualifier, variables, outer == null ? null : outer.or(others.leave()));
    MutableList<Variable> changed = Lists.mutable.empty();
    others.variables.forEach(
        (name, other) -> {
          if (!other.equals(variables.get(name))) {
            changed.add(other.withValue(Optional.empty()));
          }
        });
    return changed.injectInto(merged, VariableScopes::with);
  }

  /** The session's variables alone. */
  public VariableScopes ofSession() {
    return outer == null ? this : outer.ofSession();
  }

  /** Those of the session's variables that have these names. */
  public VariableScopes only(ImmutableSet<String> names) {
    VariableScopes session = ofSession();
    VariableScopes kept = NONE;
    for (String name : names) {
      Variable variable = session.variables.get(name);
      kept = variable == null ? kept : kept.with(variable);
    }
    return kept;
  }

  /** The scope of the block that has the label. */
  public VariableScopes upTo(String label) {
    return qualifier.getFirst().equals(label) ? this : leave().upTo(label);
  }

  /** These blocks, inside another state of one of the scopes around them. */
  public VariableScopes within(VariableScopes around) {
    return outer == null || qualifier.equals(around.qualifier)
        ? around
        : new VariableScopes(qualifier, variables, outer.within(around));
  }
}
