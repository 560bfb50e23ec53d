package dev.touchstone.evaluate;

import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.window.FrameBoundary;
import dev.touchstone.expression.window.WindowExpression;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.function.Bindings;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Window;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Evaluates window functions, for each row from its definition. */
final class Windows {
  private static final Set<String> RANKS =
      Set.of("rank", "dense_rank", "percent_rank", "cume_dist");

  private Windows() {}

  static List<Row> rows(Window window, Frame frame) {
    List<Row> result = new ArrayList<>();
    for (List<Frame> rows :
        Aggregation.groups(Operators.each(window.child(), frame), window.partition())) {
      Partition partition = new Partition(arranged(rows, window, frame.choices()), window.order());
      for (int row = 0; row < rows.size(); row++) {
        result.add(extended(window, partition, row));
      }
    }
    return result;
  }

  /** The rows with their ties broken in some way, if that may matter. */
  private static List<Frame> arranged(List<Frame> rows, Window window, Choices choices) {
    if (!choices.areOpen() || window.windowExpressions().noneSatisfy(Windows::tellsPeersApart)) {
      return rows;
    }
    return Ordering.peers(rows, window.order()).stream()
        .flatMap(peers -> choices.search().shuffled(peers).stream())
        .toList();
  }

  private static boolean tellsPeersApart(Expression expression) {
    if (!(expression instanceof WindowExpression window)) {
      return expression.children().anySatisfy(Windows::tellsPeersApart);
    }
    if (window.function() instanceof AggregateExpression aggregate) {
      return !seesHeap(window)
          && (!frameOf(window).isRange()
              || OpenAggregates.followsOrder((Call) aggregate.function()));
    }
    return !RANKS.contains(((Call) window.function()).routine().name());
  }

  /** Whether every row sees all of its partition, in no order. */
  private static boolean seesHeap(WindowExpression window) {
    return window.definition().order().isEmpty()
        && Stream.of(frameOf(window).lower(), frameOf(window).upper())
            .allMatch(Windows::isUnbounded);
  }

  private static boolean isUnbounded(Expression end) {
    return end instanceof FrameBoundary boundary
        && boundary.kind() != FrameBoundary.Kind.CURRENT_ROW;
  }

  private static WindowFrame frameOf(WindowExpression window) {
    return (WindowFrame) window.definition().frame().orElseThrow();
  }

  private static Row extended(Window window, Partition partition, int row) {
    Frame frame = partition.rows().get(row);
    Bindings bindings =
        part ->
            part instanceof WindowExpression call
                ? Open.read(cell(call, partition, row))
                : frame.value(part);
    List<@Nullable Object> cells = new ArrayList<>();
    for (Expression expression : window.windowExpressions()) {
      Supplier<@Nullable Object> computation =
          expression instanceof Alias alias && alias.child() instanceof WindowExpression call
              ? () -> cell(call, partition, row)
              : () -> Interpreter.evaluate(expression, bindings);
      cells.add(frame.choices().cell(computation));
    }
    return frame.row().followedBy(Row.of(cells));
  }

  private static @Nullable Object cell(WindowExpression window, Partition partition, int row) {
    WindowFrame frame = frameOf(window);
    if (window.function() instanceof AggregateExpression) {
      return partition.running(window, !seesHeap(window)).cell(partition.frame(frame, row));
    }
    Call call = (Call) window.function();
    Frame current = partition.rows().get(row);
    int size = partition.rows().size();
    return switch (call.routine().name()) {
      case "row_number" -> row + 1;
      case "rank" -> partition.before(row) + 1;
      case "dense_rank" -> partition.denseRank(row);
      case "percent_rank" -> size == 1 ? 0.0 : partition.before(row) / (size - 1.0);
      case "cume_dist" -> partition.through(row) / (double) size;
      case "ntile" -> tile(row, size, (int) current.number(call.arguments().get(0)));
      case "lag", "lead" -> neighbour(call, current.number(frame.lower()), partition.rows(), row);
      case "nth_value" -> nthValue(call, partition.rows(), row, partition.frame(frame, row));
      case "counter_diff" -> Counters.increase(call, partition.rows(), row);
      default -> throw Declining.of(Feature.EVALUATION, call.routine().name());
    };
  }

  /** The first tiles take one more row each, when the rows do not divide evenly. */
  private static int tile(int row, int size, int tiles) {
    int small = size / tiles;
    int inLargeTiles = (size % tiles) * (small + 1);
    return 1
        + (row < inLargeTiles ? row / (small + 1) : size % tiles + (row - inLargeTiles) / small);
  }

  private static @Nullable Object neighbour(Call call, long offset, List<Frame> rows, int row) {
    Frame current = rows.get(row);
    Expression value = call.arguments().get(0);
    if (offset == 0) {
      return current.value(value);
    }
    int step = Long.signum(offset);
    Optional<Frame> found =
        nth(call, rows, row + step, offset > 0 ? rows.size() : -1, Math.abs(offset));
    return found.isPresent() ? found.get().value(value) : current.value(call.arguments().get(2));
  }

  private static @Nullable Object nthValue(
      Call call, List<Frame> rows, int row, Partition.Span frame) {
    return nth(
            call, rows, frame.start(), frame.end(), rows.get(row).number(call.arguments().get(1)))
        .map(found -> found.value(call.arguments().get(0)))
        .orElse(null);
  }

  /**
   * The row at a position from 1 on the way between two others, not counting those that IGNORE
   * NULLS passes over.
   */
  private static Optional<Frame> nth(
      Call call, List<Frame> rows, int from, int until, long position) {
    boolean ignoresNulls = ignoresNulls(call);
    long left = position;
    for (int i = from; i != until; i += Integer.signum(until - from)) {
      Budget.step();
      if ((!ignoresNulls || rows.get(i).value(call.arguments().get(0)) != null) && --left == 0) {
        return Optional.of(rows.get(i));
      }
    }
    return Optional.empty();
  }

  private static boolean ignoresNulls(Call call) {
    return Interpreter.flag(call, call.arguments().size() - 1);
  }
}
