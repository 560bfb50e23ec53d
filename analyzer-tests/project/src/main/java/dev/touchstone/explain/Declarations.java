package dev.touchstone.explain;

import dev.touchstone.analyzer.Outcome;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Effect;
import dev.touchstone.expression.Routine;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Identifiers;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Remembers the statement that last created each table, view and function. */
final class Declarations {
  private final Map<ImmutableList<String>, Site> sites = new HashMap<>();
  private final Map<String, Site> functions = new HashMap<>();

  void record(SourceStatement statement, Outcome.Accepted command) {
    Subject subject = Subjects.of(new Cursor(statement.sql(), command.next().settings()));
    if (subject.kind() == Subject.Kind.FUNCTION) {
      functions.put(subject.name().getLast().toLowerCase(Locale.ROOT), Site.ofAll(statement));
    }
    record(statement, command.effect());
  }

  private void record(SourceStatement statement, Effect effect) {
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

  Meaning meaningOf(Routine declared) {
    return new Meaning("the declared function " + declared, functions.get(declared.name()))
        .standingFor(Symbol.of(Lists.immutable.empty(), declared.name()));
  }

  private Meaning meaning(String kind, ImmutableList<String> name) {
    return new Meaning(kind + Identifiers.dotted(name), sites.get(name))
        .standingFor(Symbol.ofRelation(name));
  }
}
