package dev.touchstone.evaluate;

import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.type.value.Budget;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.jspecify.annotations.Nullable;

/**
 * All that a plan or an expression is evaluated against.
 *
 * @param ctes by id, the rows of each CTE in reach, given how many are wanted
 * @param lastRounds by id, the last round's rows of each recursion under way
 * @param memo it holds while those two stay the same
 */
record Frame(
    Fixed fixed,
    CurrentRow currentRow,
    ImmutableMap<Integer, LongFunction<List<Row>>> ctes,
    ImmutableMap<Integer, List<Row>> lastRounds,
    Memo memo) {

  /**
   * What stays the same throughout a query.
   *
   * @param namespace the current catalog and database, if they are known
   */
  record Fixed(
      Function<Table, List<Row>> tables,
      Settings settings,
      @Nullable ImmutableList<String> namespace,
      Instant now,
      Choices choices) {}

  static Frame root(
      Function<Table, List<Row>> tables,
      Settings settings,
      @Nullable ImmutableList<String> namespace,
      Choices choices) {
    return new Frame(
        new Fixed(tables, settings, namespace, Instant.now(), choices),
        CurrentRow.NONE,
        Maps.immutable.empty(),
        Maps.immutable.empty(),
        new Memo());
  }

  Settings settings() {
    return fixed.settings();
  }

  Choices choices() {
    return fixed.choices();
  }

  /** The frame for one row with the given columns. */
  Frame at(ImmutableList<Attribute> columns, Row row) {
    Budget.step();
    return new Frame(fixed, new CurrentRow(columns, row, currentRow), ctes, lastRounds, memo);
  }

  Frame withCte(int id, LongFunction<List<Row>> rows) {
    return new Frame(fixed, currentRow, ctes.newWithKeyValue(id, rows), lastRounds, new Memo());
  }

  Frame withLastRound(int id, List<Row> rows) {
    return new Frame(fixed, currentRow, ctes, lastRounds.newWithKeyValue(id, rows), new Memo());
  }

  @Nullable Object value(Expression expression) {
    return new Scalars(this, List.of()).value(expression);
  }

  List<@Nullable Object> values(ImmutableList<Expression> expressions) {
    List<@Nullable Object> values = new ArrayList<>(expressions.size());
    for (Expression expression : expressions) {
      values.add(value(expression));
    }
    return values;
  }

  Row row() {
    return currentRow.row();
  }

  /** The value of an integer expression that cannot be NULL. */
  long number(Expression expression) {
    return ((Number) Objects.requireNonNull(value(expression))).longValue();
  }

  /** Whether the condition is true, which NULL is not. */
  boolean holds(Expression condition) {
    return Budget.transiently(() -> Boolean.TRUE.equals(value(condition)));
  }

  /** A row of the expressions' values, whose aggregates range over the group. */
  Row project(ImmutableList<? extends Expression> expressions, List<Frame> group) {
    List<@Nullable Object> cells = new ArrayList<>(expressions.size());
    for (Expression expression : expressions) {
      Object cell =
          Budget.transiently(() -> choices().cell(() -> new Scalars(this, group).cell(expression)));
      Budget.value(cell);
      cells.add(cell);
    }
    return Row.of(cells);
  }
}
