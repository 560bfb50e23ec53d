package dev.touchstone.print.sql;

import dev.touchstone.plan.unresolved.UnresolvedBinBy;
import dev.touchstone.plan.unresolved.UnresolvedEventTimeWatermark;

/** Writes WATERMARK and BIN BY. */
final class TimeSql {
  private TimeSql() {}

  static String watermark(UnresolvedEventTimeWatermark watermark) {
    return " WATERMARK "
        + ExpressionSql.of(watermark.time())
        + " DELAY OF INTERVAL "
        + watermark.delayMillis()
        + " MILLISECONDS";
  }

  static String binBy(UnresolvedBinBy bins) {
    return " BIN BY (RANGE "
        + bins.columns().take(2).collect(ExpressionSql::of).makeString(" TO ")
        + " BIN WIDTH "
        + ExpressionSql.of(bins.width())
        + bins.alignment().map(time -> " ALIGN TO " + ExpressionSql.of(time)).orElse("")
        + " DISTRIBUTE UNIFORM ("
        + ExpressionSql.list(bins.columns().drop(2))
        + ")"
        + UnresolvedBinBy.ADDED
            .collectWithIndex((word, i) -> " " + word + " AS " + NameSql.of(bins.names().get(i)))
            .makeString("")
        + ")";
  }
}
