package dev.touchstone.function.misc;

import dev.touchstone.error.Feature;
import dev.touchstone.function.Family;

/** The built-ins that we know only by name, so that a call is Unsupported and not an error. */
public final class DeclinedFunctions extends Family {
  @Override
  protected void declare() {

    decline(
        Feature.AVRO_AND_PROTOBUF_FUNCTIONS,
        "from_avro schema_of_avro to_avro from_protobuf to_protobuf");
    decline(Feature.NANOSECOND_FUNCTIONS, "timestamp_nanos unix_nanos");
    decline(Feature.JAVA_METHODS, "java_method reflect try_reflect");
    decline(Feature.METRIC_VIEWS, "measure");
  }

  private void decline(Feature feature, String names) {
    scalar(names.split("\\s+")).declined(feature);
  }
}
