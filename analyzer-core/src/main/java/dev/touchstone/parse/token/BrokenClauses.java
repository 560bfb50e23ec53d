package dev.touchstone.parse.token;

import dev.touchstone.error.FaultException;
import dev.touchstone.tree.Origin;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.Supplier;

/** The syntax errors that {@link Reading} has given up on, and the way past their clauses. */
final class BrokenClauses {
  private final BitSet errors = new BitSet();

  /** The tokens at which reading went on after a broken clause. */
  private final BitSet resumed = new BitSet();

  void add(int mark) {
    errors.set(mark);
  }

  boolean contains(int mark) {
    return errors.get(mark);
  }

  /** Whether an error here may come of how an earlier one was passed over. */
  boolean resumedAt(int mark) {
    return resumed.get(mark);
  }

  <T> T read(Cursor in, Supplier<T> rule, Function<Origin, T> unread) {
    int first = in.mark();
    int start = in.start();
    try {
      T result = rule.get();
      if (!contains(in.mark()) || endsClause(in)) {
        return result;
      }
    } catch (FaultException e) {
      if (!contains(in.mark())) {
        throw e;
      }
      SyntaxErrors.rethrowOthers(e);
    }
    skipClause(in, first, in.mark());
    resumed.set(in.mark());
    return unread.apply(in.from(start));
  }

  private static void skipClause(Cursor in, int first, int error) {
    in.reset(first);
    boolean isFrom = in.at(Token.FROM);
    // In WHERE a = GROUP BY b the keyword is taken for a column, so the error stands after it.
    while (!in.atEnd() && (in.mark() < Math.max(first, error - 1) || !mayResume(in, first))) {
      if (in.at(Token.SELECT) || (!isFrom && (in.at(Token.JOIN) || in.at(Token.LATERAL)))) {
        // The text holds more than one clause, and what it gives the others cannot be told.
        FaultException hopeless = in.syntaxError("a clause");
        in.reset(error);
        throw hopeless;
      }
      in.skip(in.afterGroup(0));
    }
  }

  /** A clause that starts with its own keyword is not the next one. */
  private static boolean mayResume(Cursor in, int first) {
    return in.mark() > first && endsClause(in);
  }

  private static boolean endsClause(Cursor in) {
    return switch (in.peek()) {
      case GROUP, ORDER, SORT, CLUSTER, DISTRIBUTE -> in.peek(1) == Token.BY;
      case WINDOW -> in.peek(2) == Token.AS;
      case FROM, WHERE, HAVING, QUALIFY, LIMIT, OFFSET, UNION, INTERSECT, EXCEPT, MINUS -> true;
      case RIGHT_PAREN -> true;
      default -> in.atEnd();
    };
  }
}
