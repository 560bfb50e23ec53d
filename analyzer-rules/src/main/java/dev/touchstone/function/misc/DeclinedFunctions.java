package dev.touchstone.function.misc;

import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_2;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.error.Feature;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;

/** The built-ins that we know only by name, so that a call is Unsupported and not an error. */
public final class DeclinedFunctions extends Family {
  @Override
  protected void declare() {

    decline(
            Feature.AVRO_AND_PROTOBUF_FUNCTIONS,
            "from_avro schema_of_avro to_avro from_protobuf to_protobuf")
        .since(V4_0);
    decline(Feature.NANOSECOND_FUNCTIONS, "timestamp_nanos unix_nanos").since(V4_3);
    decline(Feature.JAVA_METHODS, "java_method reflect try_reflect").since(V4_0, "try_reflect");
    // Only a metric view gives it a value.
    aggregate("measure").since(V4_2).takes(ANY).returns(call -> call.type(0)).nullableWith(0);
  }

  private Declaration decline(Feature feature, String names) {
    return scalar(names.split("\\s+")).declined(feature);
  }
}
