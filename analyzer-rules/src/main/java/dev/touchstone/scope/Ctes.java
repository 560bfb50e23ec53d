package dev.touchstone.scope;

import dev.touchstone.config.Settings;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.tree.PersistentMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The CTEs that are visible, by name for binding and by id for their columns. */
public final class Ctes {
  static final Ctes NONE = new Ctes(PersistentMap.empty());

  private final PersistentMap<String, CteRelationDef> byName;

  private Ctes(PersistentMap<String, CteRelationDef> byName) {
    this.byName = byName;
  }

  public @Nullable CteRelationDef named(String name, Settings settings) {
    return byName.get(settings.nameKey(name));
  }

  /** The visible names, for suggestions. */
  public MutableList<String> names() {
    MutableList<String> names = Lists.mutable.empty();
    byName.forEach((key, definition) -> names.add(definition.name()));
    return names;
  }
}
