package dev.touchstone.command.script;

import static dev.touchstone.error.Condition.TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.TEMP_TABLE_OR_VIEW_ALREADY_EXISTS;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.QueryAnalyzer;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Script.Step;
import dev.touchstone.tree.Origin;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Analyzes each statement of a script once, whether or not it would run. What any branch creates
 * exists after it, and a variable that a branch assigns has no known value there.
 */
final class ScriptCheck {
  private final QueryAnalyzer analyzer;
  private final MutableList<Fault> faults = Lists.mutable.empty();
  private final MutableList<Effect> effects = Lists.mutable.empty();
  private SessionState state;

  /** How many conditions stand between the script's start and here. */
  private int conditions;

  /** How many of the FOR loops around this place have rows whose columns are not known. */
  private int openRows;

  ScriptCheck(Context context) {
    this.analyzer = context.analyzer();
    this.state = context.state();
  }

  Applied check(Script script) {
    check(script.body());
    if (faults.notEmpty()) {
      // As for one statement, what is not known comes first.
      throw new PartlyDone(
          faults.sortThisByBoolean(fault -> !fault.isUnsupported()).toImmutable(), state);
    }
    return new Applied(
        effects.isEmpty() ? Effect.NONE : new Effect.Several(effects.toImmutable()), state);
  }

  private void check(Step step) {
    if (step instanceof Script.Simple simple) {
      attempt(simple.text(), Script.Syntax.STATEMENT);
    } else if (step instanceof Script.Block block) {
      block(block);
    } else if (step instanceof Script.Choice choice) {
      choice.subject().ifPresent(subject -> attempt(subject, Script.Syntax.EXPRESSION));
      for (Script.Branch branch : choice.branches()) {
        if (choice.subject().isPresent()) {
          attempt(branch.test(), Script.Syntax.EXPRESSION);
        } else {
          condition(branch.test());
        }
      }
      anyOf(choice.branches().collect(Script.Branch::steps).newWith(choice.otherwise()));
    } else if (step instanceof Script.Loop loop) {
      loop.whilst().ifPresent(this::condition);
      anyOf(Lists.immutable.of(loop.steps()));
      loop.until().ifPresent(this::condition);
    } else if (step instanceof Script.For loop) {
      overRows(loop);
    }
  }

  /** A handler may run after any statement, and is checked after the last. */
  private void block(Script.Block block) {
    state = state.with(state.catalog().variables().enter(block.label()));
    block.steps().each(this::check);
    anyOf(block.handlers().collect(handler -> Lists.immutable.of(handler.action())));
    state = state.with(state.catalog().variables().leave());
  }

  private void overRows(Script.For loop) {
    Plan query = attempt(loop.query(), Script.Syntax.QUERY);
    VariableScopes row = null;
    try {
      row =
          query == null || UnknownColumns.isOpen(query)
              ? null
              : Scripts.ofRow(loop, query, null, state);
    } catch (FaultException e) {
      faults.add(e.fault().at(loop.query()));
    }
    state = state.with(row == null ? state.catalog().variables().enter(loop.row()) : row);
    openRows += row == null ? 1 : 0;
    anyOf(Lists.immutable.of(loop.steps()));
    openRows -= row == null ? 1 : 0;
    state = state.with(state.catalog().variables().leave());
  }

  /** Each branch begins from the same state. None of them may run. */
  private void anyOf(ImmutableList<ImmutableList<Step>> branches) {
    SessionState before = state;
    SessionState merged = before;
    conditions++;
    for (ImmutableList<Step> branch : branches) {
      state = before;
      branch.each(this::check);
      merged = withNewsOf(state.catalog(), before.catalog(), merged);
    }
    conditions--;
    state = merged;
  }

  private static SessionState withNewsOf(
      InMemoryCatalog branch, InMemoryCatalog before, SessionState merged) {
    InMemoryCatalog catalog =
        merged.catalog().with(merged.catalog().variables().or(branch.variables()));
    for (ImmutableList<String> namespace : branch.namespaces()) {
      for (String name : branch.namesIn(namespace)) {
        Location location = new Location(namespace, name);
        CatalogEntry entry = branch.entry(location);
        catalog =
            entry == null || entry == before.entry(location)
                ? catalog
                : catalog.with(location, entry);
      }
    }
    for (Location location : branch.functionLocations()) {
      catalog = catalog.with(Objects.requireNonNull(branch.functionAt(location)));
    }
    return merged.with(catalog);
  }

  private void condition(Origin text) {
    Plan query = attempt(text, Script.Syntax.EXPRESSION);
    try {
      if (query != null) {
        Scripts.requireBoolean(query, text);
      }
    } catch (FaultException e) {
      faults.add(e.fault());
    }
  }

  /** The resolved query, if the part is one and has no fault. */
  private @Nullable Plan attempt(Origin part, Script.Syntax syntax) {
    try {
      Applied applied = analyzer.run(part, syntax, state);
      state = applied.state();
      if (applied.effect() != Effect.NONE) {
        effects.add(applied.effect());
      }
      return applied.result().orElse(null);
    } catch (PartlyDone e) {
      state = e.state();
      faults.addAllIterable(e.faults().select(this::isSure));
      return null;
    }
  }

  /** A condition may be there to guard against just this value, or this table that exists. */
  private boolean isSure(Fault fault) {
    boolean mayBeGuarded =
        fault.stage() == Fault.Stage.EXECUTION
            || fault.is(TABLE_OR_VIEW_ALREADY_EXISTS, TEMP_TABLE_OR_VIEW_ALREADY_EXISTS);
    return !(conditions > 0 && mayBeGuarded)
        && !(openRows > 0 && fault.condition().isUnknownColumn());
  }
}
