package dev.touchstone.command.script;

import static dev.touchstone.error.Condition.CURSOR_NO_MORE_ROWS;
import static dev.touchstone.error.Condition.LIMIT_EXCEEDED;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.VariableScopes;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.PartlyDone;
import dev.touchstone.command.QueryAnalyzer;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.RowStore;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.statement.Script;
import dev.touchstone.statement.Script.Handler;
import dev.touchstone.statement.Script.Jump;
import dev.touchstone.statement.Script.Step;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.value.Budget;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Runs a script as Spark does. Its result is the rows of the last query that ran. */
final class ScriptExecution {
  /** What one statement takes of the budget, which so bounds a loop. */
  private static final int STEPS_PER_STATEMENT = 2_000;

  private final QueryAnalyzer analyzer;
  private SessionState state;

  /** The blocks whose handlers are in force, outermost first. */
  private ImmutableList<Script.Block> blocks = Lists.immutable.empty();

  private Plan result =
      LocalRelation.of(Lists.immutable.empty(), Lists.immutable.empty(), Origin.NONE);

  ScriptExecution(Context context) {
    this.analyzer = context.analyzer();
    this.state = context.state();
  }

  Applied run(Script script) {
    new ScriptSyntax(state.settings()).check(script.body());
    Budget.within(() -> run(script.body()));
    return new Applied(Effect.NONE, state, Optional.of(result));
  }

  /** Gives the jump that is under way, if the step does not come to its end. */
  private @Nullable Jump run(Step step) {
    Budget.steps(STEPS_PER_STATEMENT);
    if (step instanceof Script.Block block) {
      return block(block);
    }
    if (step instanceof Script.Choice choice) {
      return choose(choice);
    }
    if (step instanceof Script.Loop loop) {
      return loop(loop);
    }
    if (step instanceof Script.For loop) {
      return overRows(loop);
    }
    return step instanceof Script.Simple simple
        ? guarded(() -> execute(simple.text()))
        : (Jump) step;
  }

  private @Nullable Jump run(ImmutableList<Step> steps) {
    for (Step step : steps) {
      Jump jump = run(step);
      if (jump != null) {
        return jump;
      }
    }
    return null;
  }

  private @Nullable Jump block(Script.Block block) {
    ImmutableList<Script.Block> outer = blocks;
    blocks = outer.newWith(block);
    Jump jump = within(state.catalog().variables().enter(block.label()), block.steps());
    blocks = outer;
    return past(block.label(), jump);
  }

  private @Nullable Jump within(VariableScopes scope, ImmutableList<Step> steps) {
    state = state.with(scope);
    Jump jump = run(steps);
    state = state.with(state.catalog().variables().leave());
    return jump;
  }

  private @Nullable Jump choose(Script.Choice choice) {
    MutableList<ImmutableList<Step>> chosen = Lists.mutable.empty();
    Jump jump =
        guarded(
            () -> {
              Optional<Literal> subject = choice.subject().map(this::value);
              Script.Branch taken =
                  choice
                      .branches()
                      .detect(
                          branch ->
                              subject.isPresent()
                                  ? areEqual(subject.get(), value(branch.test()))
                                  : holds(branch.test()));
              chosen.add(taken == null ? choice.otherwise() : taken.steps());
            });
    return chosen.isEmpty() ? jump : run(chosen.getOnly());
  }

  private @Nullable Jump loop(Script.Loop loop) {
    Jump leave = new Jump(loop.label(), true);
    Jump jump = null;
    while (goesOn(loop.label(), jump)) {
      jump = loop.whilst().map(condition -> leaveIf(false, condition, leave)).orElse(null);
      jump = jump != null ? jump : run(loop.steps());
      if (goesOn(loop.label(), jump)) {
        jump = loop.until().map(condition -> leaveIf(true, condition, leave)).orElse(null);
      }
    }
    return past(loop.label(), jump);
  }

  /** A condition that fails ends its loop, even under a CONTINUE handler. */
  private @Nullable Jump leaveIf(boolean value, Origin condition, Jump leave) {
    MutableList<Boolean> found = Lists.mutable.empty();
    Jump jump = guarded(() -> found.add(holds(condition)));
    return jump != null ? jump : found.contains(!value) ? null : leave;
  }

  private @Nullable Jump overRows(Script.For loop) {
    MutableList<ImmutableList<Literal>> rows = Lists.mutable.empty();
    MutableList<Plan> query = Lists.mutable.empty();
    Jump jump =
        guarded(
            () -> {
              query.add(
                  analyzer.run(loop.query(), Script.Syntax.QUERY, state).result().orElseThrow());
              rows.addAll(rows(query.getOnly(), loop.query()));
            });
    for (int i = 0; i < rows.size() && goesOn(loop.label(), jump); i++) {
      jump = within(Scripts.ofRow(loop, query.getOnly(), rows.get(i), state), loop.steps());
    }
    return past(loop.label(), jump);
  }

  private static boolean goesOn(String label, @Nullable Jump jump) {
    return jump == null || (jump.label().equals(label) && !jump.leaves());
  }

  private static @Nullable Jump past(String label, @Nullable Jump jump) {
    return jump == null || jump.label().equals(label) ? null : jump;
  }

  private void execute(Origin statement) {
    Applied applied = analyzer.run(statement, Script.Syntax.STATEMENT, state);
    state = applied.state();
    note(applied.effect());
    applied
        .result()
        .ifPresent(
            query ->
                result =
                    LocalRelation.of(
                        query.output(), Lists.immutable.ofAll(rows(query, statement)), statement));
  }

  /**
   * The script's outcome has no effect, so whoever keeps rows without lending them must not trust
   * them.
   */
  private void note(Effect effect) {
    analyzer.rows().step(effect, state.settings());
    if (analyzer.rows() == RowStore.NONE) {
      for (Table table : Effect.tablesOf(effect)) {
        state =
            state.marked(
                new Subject(Subject.Kind.ROWS, table.name()),
                Fault.unsupported(Feature.UNKNOWN_ROWS, Origin.NONE));
      }
    }
  }

  private boolean holds(Origin condition) {
    Plan query = analyzer.run(condition, Script.Syntax.EXPRESSION, state).result().orElseThrow();
    Scripts.requireBoolean(query, condition);
    return isTrue(query, condition);
  }

  private boolean areEqual(Literal subject, Literal value) {
    return isTrue(
        analyzer.resolve(
            Scalars.query(UnresolvedOperator.of(Operator.EQUAL, subject, value, Origin.NONE)),
            state),
        Origin.NONE);
  }

  private boolean isTrue(Plan query, Origin place) {
    return rows(query, place).stream()
        .anyMatch(row -> Objects.equals(row.getFirst().value(), true));
  }

  private Literal value(Origin text) {
    return rows(analyzer.run(text, Script.Syntax.EXPRESSION, state).result().orElseThrow(), text)
        .get(0)
        .getFirst();
  }

  private List<ImmutableList<Literal>> rows(Plan query, Origin place) {
    List<ImmutableList<Literal>> rows = new Scalars(new Context(state, analyzer)).rows(query);
    if (rows == null) {
      Budget.step();
      throw Fault.unsupported(Feature.SCRIPT_ROWS, place).raise();
    }
    return rows;
  }

  /** Does the work, and gives its fault to a handler. Without one, the script ends. */
  private @Nullable Jump guarded(Runnable work) {
    ImmutableList<Fault> faults;
    try {
      work.run();
      return null;
    } catch (FaultException e) {
      faults = Lists.immutable.of(e.fault());
    } catch (Rejection e) {
      faults = e.faults();
    } catch (PartlyDone e) {
      faults = e.faults();
    }
    Fault fault = faults.getFirst();
    for (int depth = blocks.size() - 1;
        depth >= 0 && !fault.isUnsupported() && !fault.is(LIMIT_EXCEEDED);
        depth--) {
      Handler handler = handlerIn(blocks.get(depth), fault);
      if (handler != null) {
        return handle(handler, depth);
      }
    }
    if (fault.is(CURSOR_NO_MORE_ROWS)) {
      return null;
    }
    throw new PartlyDone(faults, state.with(state.catalog().variables().ofSession()));
  }

  /** It sees the variables of its own block, and only the handlers outside that. */
  private @Nullable Jump handle(Handler handler, int depth) {
    ImmutableList<Script.Block> all = blocks;
    String label = all.get(depth).label();
    VariableScopes inner = state.catalog().variables();
    state = state.with(inner.upTo(label));
    blocks = all.take(depth);
    Jump jump = run(handler.action());
    blocks = all;
    state = state.with(inner.within(state.catalog().variables()));
    return jump != null || !handler.exits() ? jump : new Jump(label, true);
  }

  /** The most specific handler for the fault. */
  private @Nullable Handler handlerIn(Script.Block block, Fault fault) {
    Dialect dialect = state.settings().dialect();
    String name = dialect.nameOf(fault).name();
    String sqlState = dialect.nameOf(fault).sqlState().orElse("");
    String general =
        sqlState.startsWith("02")
            ? Handler.NOT_FOUND
            : sqlState.startsWith("XX") ? "" : Handler.ANY;
    ImmutableList<Handler> handlers = block.handlers();
    return handlers
        .select(handler -> handler.conditions().contains(name))
        .newWithAll(
            handlers.select(handler -> handler.conditions().contains(name.split("\\.", 2)[0])))
        .newWithAll(handlers.select(handler -> handler.sqlStates().contains(sqlState)))
        .newWithAll(handlers.select(handler -> handler.conditions().contains(general)))
        .getFirst();
  }
}
