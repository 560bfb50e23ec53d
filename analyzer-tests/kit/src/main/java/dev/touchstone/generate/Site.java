package dev.touchstone.generate;

import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an expression may use at one place in a query.
 *
 * @param rows the columns below the grouping, where aggregates are allowed
 */
record Site(
    Context context, List<Operand> operands, @Nullable List<Operand> rows, boolean subqueries) {
  static Site of(Context context, List<Operand> operands) {
    return new Site(context, operands, null, false);
  }

  static Site over(Context context, From from) {
    return of(context, from.operands(context.draft()));
  }

  Draft draft() {
    return context.draft();
  }

  Choices choices() {
    return context.choices();
  }

  Site withSubqueries() {
    return new Site(context, operands, rows, true);
  }

  Site withoutSubqueries() {
    return new Site(context, operands, rows, false);
  }

  /** Whether a value of the type can come from the data. */
  boolean has(ValueType type) {
    return !Operand.fitting(rows == null ? operands : rows, type).isEmpty();
  }

  Site plus(List<Operand> more) {
    List<Operand> all = new ArrayList<>(operands);
    all.addAll(more);
    return new Site(context, all, rows, subqueries);
  }

  /** The place above a grouping of this one's rows. */
  Site groupedBy(List<Operand> keys) {
    return new Site(context, keys, operands, false);
  }

  /** This place, where the given names have come to mean something else. */
  Site hiding(Collection<String> names) {
    List<Operand> reachableRows = rows == null ? null : Operand.hiding(rows, names);
    return new Site(context, Operand.hiding(operands, names), reachableRows, subqueries);
  }

  /** Mostly the type of something that is at hand. */
  ValueType likelyType() {
    if (operands.isEmpty() || choices().chance(10)) {
      return draft().type();
    }
    return choices().among(operands).type();
  }
}
