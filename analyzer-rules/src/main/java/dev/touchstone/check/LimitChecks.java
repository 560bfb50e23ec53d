package dev.touchstone.check;

import static dev.touchstone.error.Condition.INVALID_LIMIT_LIKE_EXPRESSION__DATA_TYPE;
import static dev.touchstone.error.Condition.INVALID_LIMIT_LIKE_EXPRESSION__IS_NEGATIVE;
import static dev.touchstone.error.Condition.INVALID_LIMIT_LIKE_EXPRESSION__IS_NULL;
import static dev.touchstone.error.Condition.INVALID_LIMIT_LIKE_EXPRESSION__IS_UNFOLDABLE;
import static dev.touchstone.error.Condition.SUM_OF_LIMIT_AND_OFFSET_EXCEEDS_MAX_INT;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.limit.LocalLimit;
import dev.touchstone.plan.limit.Offset;
import dev.touchstone.type.AtomicType;

/** What Spark demands of the counts of LIMIT and OFFSET. */
final class LimitChecks {
  private LimitChecks() {}

  static void check(LocalLimit limit) {
    long rows = rows("LIMIT", limit.count());
    if (limit.child() instanceof Offset offset
        && rows + rows("OFFSET", offset.count()) > Integer.MAX_VALUE) {
      throw Fault.check(
              SUM_OF_LIMIT_AND_OFFSET_EXCEEDS_MAX_INT,
              offset.origin(),
              rows,
              rows("OFFSET", offset.count()))
          .raise();
    }
  }

  static int rows(String clause, Expression count) {
    if (!count.isFoldable()) {
      throw Fault.check(
              INVALID_LIMIT_LIKE_EXPRESSION__IS_UNFOLDABLE,
              count.origin(),
              count,
              Quote.keyword(clause))
          .raise();
    }
    if (count.dataType() != AtomicType.INT) {
      throw Fault.check(
              INVALID_LIMIT_LIKE_EXPRESSION__DATA_TYPE,
              count.origin(),
              count,
              Quote.keyword(clause),
              count.dataType())
          .raise();
    }
    if (!(Interpreter.fold(count) instanceof Integer rows)) {
      throw Fault.check(
              INVALID_LIMIT_LIKE_EXPRESSION__IS_NULL, count.origin(), count, Quote.keyword(clause))
          .raise();
    }
    if (rows < 0) {
      throw Fault.check(
              INVALID_LIMIT_LIKE_EXPRESSION__IS_NEGATIVE,
              count.origin(),
              count,
              Quote.keyword(clause),
              rows)
          .raise();
    }
    return rows;
  }
}
