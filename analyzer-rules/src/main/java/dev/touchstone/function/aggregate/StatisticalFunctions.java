package dev.touchstone.function.aggregate;

import dev.touchstone.coercion.Numbers;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Group;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** The aggregates of descriptive statistics and linear regression. */
public final class StatisticalFunctions extends Family {
  /** What a division by zero gives: NULL, or under a legacy setting NaN. */
  private static final Object UNDEFINED = new Object();

  @Override
  protected void declare() {
    single(
        m -> m.count() < 2 ? UNDEFINED : Math.sqrt(m.yy() / (m.count() - 1)),
        "stddev_samp",
        "stddev",
        "std");
    single(m -> Math.sqrt(m.yy() / m.count()), "stddev_pop");
    single(m -> m.count() < 2 ? UNDEFINED : m.yy() / (m.count() - 1), "var_samp", "variance");
    single(m -> m.yy() / m.count(), "var_pop");
    single(
        m ->
            m.yy() == 0
                ? UNDEFINED
                : Math.sqrt(m.count()) * m.yyy() / Math.sqrt(m.yy() * m.yy() * m.yy()),
        "skewness");
    single(m -> m.yy() == 0 ? UNDEFINED : m.count() * m.yyyy() / (m.yy() * m.yy()) - 3, "kurtosis");
    paired("covar_pop", m -> m.xy() / m.count());
    paired("covar_samp", m -> m.count() < 2 ? UNDEFINED : m.xy() / (m.count() - 1));
    aggregate("corr")
        .takes(DOUBLE, DOUBLE)
        .aggregates(group -> compute(group, m -> correlation(m, group.call().settings())));
    paired("regr_sxx", Moments::xx);
    paired("regr_syy", Moments::yy);
    paired("regr_sxy", Moments::xy);
    paired("regr_slope", m -> m.xx() == 0 ? null : m.yx() / m.xx());
    paired("regr_intercept", m -> m.xx() == 0 ? null : m.meanY() - m.yx() / m.xx() * m.meanX());
    paired("regr_r2", StatisticalFunctions::determination);
    aggregate("regr_count")
        .takes(NUMERIC, NUMERIC)
        .returns(LONG)
        .neverNull()
        .aggregates(group -> (long) group.completeRows().size());
    averageOfPairs("regr_avgy", 0);
    averageOfPairs("regr_avgx", 1);
  }

  private void single(Declaration.Evaluation<Moments> statistic, String... names) {
    aggregate(names).takes(DOUBLE).aggregates(group -> compute(group, statistic));
  }

  private void paired(String name, Declaration.Evaluation<Moments> statistic) {
    aggregate(name).takes(DOUBLE, DOUBLE).aggregates(group -> compute(group, statistic));
  }

  private static @Nullable Object correlation(Moments m, Settings settings) {
    if (m.count() < 2) {
      return UNDEFINED;
    }
    if (settings.has(Capability.NULL_CORRELATION_OF_CONSTANTS)
        && (m.xxOfPairs() == 0 || m.yyOfPairs() == 0)) {
      return null;
    }
    boolean dividesByZero = m.xxOfPairs() * m.yyOfPairs() == 0;
    if (dividesByZero && settings.ansi()) {
      throw Fault.execution(Condition.DIVIDE_BY_ZERO).raise();
    }
    return dividesByZero ? null : (Object) m.correlation();
  }

  private void averageOfPairs(String name, int position) {
    aggregate(name)
        .takes(NUMERIC, NUMERIC)
        .returns(call -> Sums.averageType(call.with(Lists.immutable.of(call.argument(position)))))
        .aggregates(
            group -> {
              List<List<@Nullable Object>> column =
                  group.completeRows().stream()
                      .map(row -> row.subList(position, position + 1))
                      .toList();
              return Sums.average(new Group(group.call(), column, group.isFrame()));
            });
  }

  private static @Nullable Object compute(Group group, Declaration.Evaluation<Moments> statistic) {
    Moments moments = Moments.NONE;
    for (List<@Nullable Object> row : group.completeRows()) {
      moments = moments.with(Numbers.real(row.get(0)), Numbers.real(row.get(row.size() - 1)));
    }

    if (!group.isFrame() && !group.call().settings().has(Capability.EMPTY_MOMENTS_SKIPPED)) {
      moments = moments.mergedWithNone();
    }
    Object value = moments.count() == 0 ? null : statistic.apply(moments);
    return !UNDEFINED.equals(value)
        ? value
        : group.call().settings().get(SqlConf.LEGACY_STATISTICS) ? Double.NaN : null;
  }

  private static @Nullable Object determination(Moments m) {
    if (m.xxOfPairs() == 0) {
      return null;
    }
    return m.yyOfPairs() == 0 ? 1.0 : m.correlation() * m.correlation();
  }

  /**
   * The means of pairs (y, x), and sums of products of their deviations, by Welford's method. Spark
   * rounds each sum in two ways, by the statistic.
   */
  private record Moments(
      double count,
      double meanY,
      double meanX,
      double yy,
      double xx,
      double xy,
      double yyy,
      double yyyy,
      double yx,
      double yyOfPairs,
      double xxOfPairs,
      double xyOfPairs) {
    static final Moments NONE = new Moments(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);

    double correlation() {
      return xyOfPairs / Math.sqrt(xxOfPairs * yyOfPairs);
    }

    /** Each sum gains a power of the means times a count of zero: nothing, or NaN. */
    Moments mergedWithNone() {
      double ofY = meanY * (meanY / count) * 0;
      double ofX = meanX * (meanX / count) * 0;
      double ofBoth = meanY * (meanX / count) * 0;
      return new Moments(
          count,
          meanY,
          meanX,
          yy + ofY,
          xx + ofX,
          xy + ofBoth,
          yyy + meanY * (meanY / count) * (meanY / count) * 0,
          yyyy + meanY * Math.pow(meanY / count, 3) * 0,
          yx + ofBoth,
          yyOfPairs + ofY,
          xxOfPairs + ofX,
          xyOfPairs + ofBoth);
    }

    Moments with(double y, double x) {
      double n = count + 1;
      double dy = y - meanY;
      double dx = x - meanX;
      double step = dy / n;
      double second = yy + dy * (dy - step);
      double third = yyy - 3 * step * second + dy * (dy * dy - step * step);
      double fourth =
          yyyy
              - 4 * step * third
              - 6 * (step * step) * second
              + dy * (dy * (dy * dy) - step * (step * step));
      double nextMeanX = meanX + dx / n;
      return new Moments(
          n,
          meanY + step,
          nextMeanX,
          second,
          xx + dx * (dx - dx / n),
          xy + dy * (x - nextMeanX),
          third,
          fourth,
          yx + dx * (y - (meanY + step)),
          yyOfPairs + dy * (y - (meanY + step)),
          xxOfPairs + dx * (x - nextMeanX),
          xyOfPairs + dy * (x - nextMeanX));
    }
  }
}
