package dev.touchstone.function.misc;

import static dev.touchstone.version.SparkVersion.V3_5;
import static dev.touchstone.version.SparkVersion.V4_0;
import static dev.touchstone.version.SparkVersion.V4_2;

import dev.touchstone.function.Family;
import dev.touchstone.function.Property;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Trait;

/** Facts about a value, the session and the task, and the groups too small to be families. */
public final class MiscFunctions extends Family {
  @Override
  protected void declare() {
    include(new Conversions());
    scalar("typeof")
        .has(Trait.OF_TYPES_ALONE)
        .takes(ANY)
        .returns(STRING)
        .neverNull()
        .evaluatesNulls(v -> v.type(0).catalogString());
    include(new Assertions());
    scalar("version").replaceable().returns(STRING);
    scalar("current_user", "user", "session_user")
        .since(V4_0, "session_user")
        .is(Property.READS_SESSION)
        .replaceable()
        .returns(STRING);
    scalar("current_catalog")
        .is(Property.READS_SESSION)
        .replaceable()
        .returns(STRING)
        .evaluates(v -> v.namespace().getFirst());
    scalar("current_schema", "current_database")
        .is(Property.READS_SESSION)
        .replaceable()
        .since(V4_0)
        .spelled("current_schema")
        .returns(STRING)
        .evaluates(v -> v.namespace().getLast());
    scalar("current_database", "current_schema")
        .until(V3_5)
        .is(Property.READS_SESSION)
        .replaceable()
        .spelled("current_database")
        .returns(STRING)
        .evaluates(v -> v.namespace().getLast());
    scalar("current_path")
        .since(V4_2)
        .replaceable()
        .returns(STRING)
        .evaluates(v -> "system.builtin,system.session," + Identifiers.dotted(v.namespace()));
    scalar("input_file_name").returns(STRING).is(Property.READS_INPUT_FILE).nondeterministic();
    scalar("input_file_block_start").returns(LONG).is(Property.READS_INPUT_FILE).nondeterministic();
    scalar("input_file_block_length")
        .returns(LONG)
        .is(Property.READS_INPUT_FILE)
        .nondeterministic();
    scalar("monotonically_increasing_id").returns(LONG).nondeterministic();
    scalar("spark_partition_id").returns(INT).nondeterministic().shows("SPARK_PARTITION_ID()");
  }
}
