package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.tree.RecentFirst;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The CTEs that are visible: by name until names are bound, and by id for their columns. */
public final class Ctes {
  static final Ctes NONE = new Ctes(new RecentFirst<>(), new RecentFirst<>());

  private record Binding(CteRelationDef definition, boolean encloses) {}

  private final RecentFirst<String, Binding> byName;
  private final RecentFirst<Integer, CteRelationDef> byId;

  private Ctes(RecentFirst<String, Binding> byName, RecentFirst<Integer, CteRelationDef> byId) {
    this.byName = byName;
    this.byId = byId;
  }

  /** Whether no WITH encloses this place. */
  public boolean isEmpty() {
    return this == NONE;
  }

  /** The innermost definition of the name. */
  public @Nullable CteRelationDef named(String name, Settings settings) {
    Binding binding = byName.get(settings.nameKey(name));
    return binding == null ? null : binding.definition();
  }

  /** Whether the name is that of a definition that this place is inside of. */
  public boolean isRecursive(String name, Settings settings) {
    Binding binding = byName.get(settings.nameKey(name));
    return binding != null && binding.encloses();
  }

  /** Every definition of the name, innermost first. */
  public MutableList<CteRelationDef> allNamed(String name, Settings settings) {
    MutableList<CteRelationDef> all = Lists.mutable.empty();
    String wanted = settings.nameKey(name);
    byName.forEach(
        (key, binding) -> {
          if (key.equals(wanted)) {
            all.add(binding.definition());
          }
        });
    return all;
  }

  /** The visible names, for suggestions. */
  public MutableList<String> names() {
    MutableList<String> names = Lists.mutable.empty();
    Set<String> seen = new HashSet<>();
    byName.forEach(
        (key, binding) -> {
          if (seen.add(key)) {
            names.add(binding.definition().name());
          }
        });
    return names;
  }

  public @Nullable CteRelationDef byId(int id) {
    return byId.get(id);
  }

  Ctes withName(CteRelationDef definition, boolean encloses, Settings settings) {
    String key = settings.nameKey(definition.name());
    return new Ctes(byName.with(key, new Binding(definition, encloses)), byId);
  }

  Ctes withId(CteRelationDef definition) {
    return new Ctes(byName, byId.with(definition.id(), definition));
  }
}
