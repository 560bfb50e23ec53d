package dev.touchstone.evaluate;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Values;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Narrows the search for the rows that meet a condition, to those that meet its equalities. The
 * caller still tests the whole condition on each.
 */
final class Index {
  /** Of the two sides, one is computed from the indexed rows alone, and the other without them. */
  private record Equality(Expression own, Expression other, boolean matchesNull) {}

  private final List<Equality> equalities = new ArrayList<>();
  private final Map<Object, List<Integer>> positions = new HashMap<>();
  private final List<Integer> all;

  Index(List<Row> rows, ImmutableList<Attribute> columns, List<Expression> conjuncts, Frame frame) {
    this.all = IntStream.range(0, Budget.cells(rows.size())).boxed().toList();
    for (Expression conjunct : conjuncts) {
      if (conjunct instanceof Call call && isEquality(call)) {
        for (int side = 0; side < 2; side++) {
          Expression own = call.arguments().get(side);
          Expression other = call.arguments().get(1 - side);
          if (own.has(Trait.COLUMN)
              && !own.has(Trait.OUTER_REFERENCE)
              && readsOnly(own, columns)
              && !reads(other, column -> isAmong(column, columns))) {
            equalities.add(new Equality(own, other, call.is(Operator.NULL_SAFE_EQUAL)));
          }
        }
      }
    }
    for (int i = 0; i < rows.size() && !equalities.isEmpty(); i++) {
      Object key = key(frame.at(columns, rows.get(i)), Equality::own);
      if (key instanceof Fault) {
        // Another part of the condition may guard this one.
        equalities.clear();
      } else if (key != null) {
        positions.computeIfAbsent(key, unused -> new ArrayList<>()).add(i);
      }
    }
  }

  /** The parts that AND joins. */
  static List<Expression> conjuncts(Expression condition) {
    List<Expression> parts = new ArrayList<>();
    Deque<Expression> rest = new ArrayDeque<>(List.of(condition));
    while (!rest.isEmpty()) {
      Expression part = rest.pop();
      if (part instanceof Call call && call.is(Operator.AND)) {
        rest.addAll(call.arguments().castToList());
      } else {
        parts.add(part);
      }
    }
    return parts;
  }

  private static boolean isEquality(Call call) {
    return (call.is(Operator.EQUAL) || call.is(Operator.NULL_SAFE_EQUAL))
        && !call.has(Trait.SUBQUERY);
  }

  static boolean readsOnly(Expression expression, ImmutableList<Attribute> columns) {
    return !reads(expression, column -> !isAmong(column, columns));
  }

  private static boolean reads(Expression part, Predicate<Attribute> test) {
    return part instanceof Attribute column
        ? test.test(column)
        : part.children().anySatisfy(child -> reads(child, test));
  }

  private static boolean isAmong(Attribute column, ImmutableList<Attribute> columns) {
    return columns.anySatisfy(other -> other.id() == column.id());
  }

  /** The positions of the rows that may match the frame's row, in order. */
  List<Integer> candidates(Frame probe) {
    Object key = equalities.isEmpty() ? null : key(probe, Equality::other);
    return equalities.isEmpty() || key instanceof Fault
        ? all
        : positions.getOrDefault(key, List.of());
  }

  /** The key, a fault, or null if it matches nothing. */
  private @Nullable Object key(Frame row, Function<Equality, Expression> side) {
    return Row.cell(
        () -> {
          List<@Nullable Object> key = new ArrayList<>();
          for (Equality equality : equalities) {
            Object value = row.value(side.apply(equality));
            if (value == null && !equality.matchesNull()) {
              return null;
            }
            key.add(Values.key(value, equality.own().dataType()));
          }
          return key;
        });
  }
}
