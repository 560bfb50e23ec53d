package dev.touchstone.check;

import static dev.touchstone.error.Condition.EVENT_TIME_IS_NOT_ON_TIMESTAMP_TYPE;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;

/** The time of a watermark must be a timestamp, unless Spark has dropped the watermark by then. */
public final class WatermarkChecks {
  private WatermarkChecks() {}

  /** Spark drops those of a batch from a query, but not from the definition of a view. */
  public static void checkDefinition(Plan plan) {
    if (!(plan instanceof View)) {
      plan.children().each(WatermarkChecks::checkDefinition);
    }
    if (plan instanceof EventTimeWatermark watermark) {
      check(watermark);
    }
  }

  /** A time window counts by its end. */
  static void check(EventTimeWatermark watermark) {
    Attribute time = watermark.output().detect(column -> column.id() == watermark.timeId());
    DataType type = time.dataType();
    boolean isTime =
        type instanceof StructType struct
            ? struct
                .fields()
                .anySatisfy(
                    field -> field.name().equals("end") && field.type() == AtomicType.TIMESTAMP)
            : type == AtomicType.TIMESTAMP || type instanceof UnknownType;
    if (!isTime) {
      throw Fault.check(
              EVENT_TIME_IS_NOT_ON_TIMESTAMP_TYPE, watermark.origin(), Quote.id(time.name()), type)
          .raise();
    }
  }
}
