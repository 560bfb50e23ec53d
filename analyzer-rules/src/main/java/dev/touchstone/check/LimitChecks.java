package dev.touchstone.check;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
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
              "SUM_OF_LIMIT_AND_OFFSET_EXCEEDS_MAX_INT",
              "LIMIT and OFFSET together must fit in an INT.",
              offset.origin())
          .raise();
    }
  }

  static int rows(String clause, Expression count) {
    if (!count.isFoldable()) {
      throw invalid("IS_UNFOLDABLE", clause + " takes a constant", count);
    }
    if (count.dataType() != AtomicType.INT) {
      throw invalid("DATA_TYPE", clause + " takes an INT", count);
    }
    if (!(Interpreter.fold(count) instanceof Integer rows)) {
      throw invalid("IS_NULL", clause + " takes a number", count);
    }
    if (rows < 0) {
      throw invalid("IS_NEGATIVE", clause + " takes zero or more", count);
    }
    return rows;
  }

  private static FaultException invalid(String reason, String demand, Expression count) {
    return Fault.check(
            "INVALID_LIMIT_LIKE_EXPRESSION." + reason,
            demand + ", not " + count.prettyName() + ".",
            count.origin())
        .raise();
  }
}
