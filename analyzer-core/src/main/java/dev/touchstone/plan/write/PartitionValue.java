package dev.touchstone.plan.write;

import dev.touchstone.expression.Literal;
import java.util.Optional;

/** One item of a PARTITION clause. A dynamic partition column has no value. */
public record PartitionValue(String column, Optional<Literal> value) {}
