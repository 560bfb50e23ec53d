package dev.touchstone.rule.time;

import static dev.touchstone.error.Condition.BIN_BY_ALIGN_TO_TYPE_MISMATCH;
import static dev.touchstone.error.Condition.BIN_BY_DUPLICATE_DISTRIBUTE_COLUMN;
import static dev.touchstone.error.Condition.BIN_BY_INVALID_ALIGN_TO;
import static dev.touchstone.error.Condition.BIN_BY_INVALID_BIN_WIDTH;
import static dev.touchstone.error.Condition.BIN_BY_INVALID_BIN_WIDTH_TYPE;
import static dev.touchstone.error.Condition.BIN_BY_INVALID_DISTRIBUTE_COLUMN_TYPE;
import static dev.touchstone.error.Condition.BIN_BY_NON_POSITIVE_BIN_WIDTH;
import static dev.touchstone.error.Condition.BIN_BY_NULL_ARGUMENT;
import static dev.touchstone.error.Condition.BIN_BY_RANGE_TYPE_MISMATCH;
import static dev.touchstone.error.Condition.BIN_BY_REQUIRES_TOP_LEVEL_COLUMN;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__NON_FOLDABLE_INPUT;
import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__BIN_BY;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.time.BinBy;
import dev.touchstone.plan.unresolved.UnresolvedBinBy;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.DateTimes;
import java.time.ZoneId;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/**
 * Checks a BIN BY, computes where its bins lie, and gives it its columns.
 *
 * <pre>
 * 'UnresolvedBinBy [s#0, e#1, v#2, INTERVAL '1' SECOND]
 *   =&gt;   BinBy 1000000, s#0, e#1, 0, [v#2], [v#3], [bin_start#4, bin_end#5, bin_distribute_ratio#6]
 * </pre>
 */
public final class ResolveBinBy implements Rule<UnresolvedBinBy> {
  @Override
  public Plan rewrite(UnresolvedBinBy bins, Scope scope) {
    if (!scope.settings().get(SqlConf.BIN_BY)) {
      throw Fault.resolution(UNSUPPORTED_FEATURE__BIN_BY, bins.origin()).raise();
    }
    if (!bins.child().isResolved() || bins.expressionsHave(Trait.TO_RESOLVE | Trait.UNKNOWN)) {
      return bins;
    }
    ImmutableList<Attribute> columns = bins.columns().collect(ResolveBinBy::whole);
    DataType type = rangeType(columns.take(2));
    ZoneId zone = DateTimes.zoneOf(type, scope.settings().timeZone());
    BinBy.Grid grid =
        new BinBy.Grid(
            width(bins.width()),
            bins.alignment()
                .map(time -> alignment(time, type))
                .orElse(DateTimes.daysToMicros(0, zone)),
            type == AtomicType.TIMESTAMP ? Optional.of(zone) : Optional.empty());
    checkDistributed(columns.drop(2));
    ImmutableList<DataType> types = Lists.immutable.of(type, type, AtomicType.DOUBLE);
    return BinBy.of(
        grid,
        bins.columns(),
        columns
            .drop(2)
            .collect(column -> Attribute.of(column.name(), column.dataType(), true, scope.newId())),
        bins.names()
            .collectWithIndex((name, i) -> Attribute.of(name, types.get(i), true, scope.newId())),
        bins.child(),
        bins.origin());
  }

  private static Attribute whole(Expression name) {
    if (name instanceof Attribute column) {
      return column;
    }
    throw (name.has(Trait.OUTER_REFERENCE)
            ? Fault.resolution(
                INTERNAL_ERROR, name.origin(), "BIN BY takes no column of the enclosing query.")
            : Fault.resolution(BIN_BY_REQUIRES_TOP_LEVEL_COLUMN, name.origin(), name))
        .raise();
  }

  private static DataType rangeType(ImmutableList<Attribute> range) {
    DataType type = range.getFirst().dataType();
    boolean isTime = type == AtomicType.TIMESTAMP || type == AtomicType.TIMESTAMP_NTZ;
    Attribute misfit = range.detect(bound -> !isTime || bound.dataType() != type);
    if (misfit != null) {
      throw Fault.resolution(
              BIN_BY_RANGE_TYPE_MISMATCH,
              misfit.origin(),
              Quote.id(misfit.name()),
              misfit.dataType())
          .raise();
    }
    return type;
  }

  private static long width(Expression width) {
    requireConstant(width, "BIN WIDTH");
    if (!(width.dataType() instanceof IntervalType interval) || interval.isYearMonth()) {
      throw Fault.resolution(BIN_BY_INVALID_BIN_WIDTH_TYPE, width.origin(), width.dataType())
          .raise();
    }
    long micros = micros(width, "BIN WIDTH", BIN_BY_INVALID_BIN_WIDTH);
    if (micros <= 0) {
      throw Fault.resolution(BIN_BY_NON_POSITIVE_BIN_WIDTH, width.origin(), width).raise();
    }
    return micros;
  }

  private static long alignment(Expression time, DataType rangeType) {
    requireConstant(time, "ALIGN TO");
    if (time.dataType() != rangeType) {
      throw Fault.resolution(
              BIN_BY_ALIGN_TO_TYPE_MISMATCH, time.origin(), time.dataType(), rangeType)
          .raise();
    }
    return micros(time, "ALIGN TO", BIN_BY_INVALID_ALIGN_TO);
  }

  private static void requireConstant(Expression argument, String clause) {
    if (!argument.isFoldable()) {
      throw Fault.resolution(
              DATATYPE_MISMATCH__NON_FOLDABLE_INPUT,
              argument.origin(),
              argument,
              Quote.id(clause),
              argument.dataType(),
              argument,
              "BIN BY",
              clause)
          .raise();
    }
  }

  private static long micros(Expression constant, String clause, Condition uncomputable) {
    Object value;
    try {
      value = Interpreter.fold(constant);
    } catch (FaultException e) {
      throw e.fault().isUnsupported()
          ? e
          : Fault.resolution(uncomputable, constant.origin(), constant).raise();
    }
    if (value == null) {
      throw Fault.resolution(BIN_BY_NULL_ARGUMENT, constant.origin(), clause).raise();
    }
    return (Long) value;
  }

  private static void checkDistributed(ImmutableList<Attribute> columns) {
    IntHashSet seen = new IntHashSet();
    for (Attribute column : columns) {
      DataType type = column.dataType();
      if (type != AtomicType.FLOAT && type != AtomicType.DOUBLE) {
        throw Fault.resolution(
                BIN_BY_INVALID_DISTRIBUTE_COLUMN_TYPE,
                column.origin(),
                Quote.id(column.name()),
                type)
            .raise();
      }
      if (!seen.add(column.id())) {
        throw Fault.resolution(
                BIN_BY_DUPLICATE_DISTRIBUTE_COLUMN, column.origin(), Quote.id(column.name()))
            .raise();
      }
    }
  }
}
