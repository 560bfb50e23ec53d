package dev.touchstone.explain;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Effect;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Identifiers;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Remembers the statement that last created each table and view. */
final class Declarations {
  private final Map<ImmutableList<String>, Site> sites = new HashMap<>();

  void record(SourceStatement statement, Effect effect) {
    if (effect instanceof Effect.CreateTable created) {
      sites.put(created.table().name(), Site.ofAll(statement));
    } else if (effect instanceof Effect.CreateView created) {
      sites.put(created.view().name(), Site.ofAll(statement));
    } else if (effect instanceof Effect.Several several) {
      several.effects().forEach(each -> record(statement, each));
    }
  }

  /** Null for what is neither a table nor a view that we know. */
  @Nullable Meaning meaningOf(@Nullable CatalogEntry entry) {
    if (entry instanceof Table table) {
      return meaning("the table ", table.name());
    }
    if (entry instanceof ViewDefinition view) {
      return meaning(view.name().size() == 1 ? "the temporary view " : "the view ", view.name());
    }
    return null;
  }

  private Meaning meaning(String kind, ImmutableList<String> name) {
    return new Meaning(kind + Identifiers.dotted(name), sites.get(name));
  }
}
