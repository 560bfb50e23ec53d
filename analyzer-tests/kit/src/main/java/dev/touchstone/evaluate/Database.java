package dev.touchstone.evaluate;

import dev.touchstone.analyzer.LargeStack;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.command.Effect;
import dev.touchstone.command.RowStore;
import dev.touchstone.config.Settings;
import dev.touchstone.error.FaultException;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.LocalRelation;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The rows of the tables that a script has made, and the queries over them. It is for one thread.
 *
 * <pre>
 * Outcome outcome = session.analyze(sql);
 * database.record(outcome);
 * if (outcome instanceof Outcome.Resolved query) {
 *   Result result = database.run(query);
 * }
 * </pre>
 *
 * <p>Commands wait in a log until a query reads a table, so a script that runs nothing pays almost
 * nothing. A log that grows long is carried out at once, to keep memory bounded.
 */
public final class Database implements RowStore {
  private static final int MOST_WAITING = 2_000;

  private static final int BYTES_PER_ROW = 10_000;

  private record Command(Effect effect, Settings settings) {}

  private final List<Command> log = new ArrayList<>();
  private final Tables tables = new Tables();
  private long waiting;

  /** Takes note of what a statement does to rows, if anything. */
  public void record(Outcome outcome) {
    if (outcome instanceof Outcome.Accepted accepted) {
      record(accepted.effect(), accepted.next().settings());
    }
  }

  @Override
  public void step(Effect effect, Settings settings) {
    record(effect, settings);
  }

  @Override
  public List<List<@Nullable Object>> rows(Plan query, Settings settings) {
    Result result = run(query, settings, null);
    if (result instanceof Result.Stopped stopped) {
      throw stopped.fault().raise();
    }
    return ((Result.Rows) result).values();
  }

  private void record(Effect effect, Settings settings) {
    if (effect instanceof Effect.Several several) {
      several.effects().forEach(part -> record(part, settings));
    } else if (!(effect instanceof Effect.None || effect instanceof Effect.CreateView)) {
      log.add(new Command(effect, settings));
      waiting +=
          effect instanceof Effect.Insert insert
              ? Math.max(1, Math.min(MOST_WAITING, insert.query().maxRows()))
                  + weight(insert.query())
              : 1
                  + (effect instanceof Effect.CreateTable create
                      ? create.query().map(Database::weight).orElse(0L)
                      : 0);
      if (waiting >= MOST_WAITING) {
        LargeStack.call(this::upToDate);
      }
    }
  }

  /** A short statement can fold to large constants, which count as so many rows. */
  private static long weight(Plan plan) {
    long weight = plan.children().sumOfLong(Database::weight);
    if (plan instanceof LocalRelation values) {
      weight +=
          values.rows().sumOfLong(row -> row.sumOfLong(cell -> Budget.bytesOf(cell.value())))
              / BYTES_PER_ROW;
    }
    return weight;
  }

  /** Evaluates a query against the rows as they are now. */
  public Result run(Outcome.Resolved query) {
    return LargeStack.call(
        () ->
            run(query.plan(), query.next().settings(), query.next().catalog().currentNamespace()));
  }

  /** All that a right engine may make of a query, against the rows as they are when it is asked. */
  public Possibilities possibilities(Outcome.Resolved query) {
    return new Possibilities(
        query.plan(), query.next().settings(), table -> upToDate().rows(table));
  }

  private Result run(Plan plan, Settings settings, @Nullable ImmutableList<String> namespace) {
    try {
      Frame frame =
          Frame.root(table -> upToDate().rows(table), settings, namespace, Choices.CLOSED);
      return new Result.Rows(plan.schema(), Operators.result(plan, frame), settings);
    } catch (FaultException e) {
      return new Result.Stopped(e.fault());
    }
  }

  private Tables upToDate() {
    log.forEach(
        command ->
            Budget.afresh(
                () -> {
                  tables.apply(command.effect(), command.settings());
                  return tables;
                }));
    log.clear();
    waiting = 0;
    return tables;
  }
}
