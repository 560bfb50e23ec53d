package dev.touchstone.type;

import dev.touchstone.tree.Identifiers;
import org.eclipse.collections.api.list.ImmutableList;

/** Named fields in order. A schema is one too. */
public record StructType(ImmutableList<StructField> fields) implements DataType {
  @Override
  public String catalogString() {
    return fields
        .collect(f -> f.name() + ":" + f.type().catalogString())
        .makeString("struct<", ",", ">");
  }

  @Override
  public String sql() {
    return fields
        .collect(
            f ->
                Identifiers.quoteIfNeeded(f.name())
                    + ": "
                    + f.type().sql()
                    + (f.nullable() ? "" : " NOT NULL"))
        .makeString("STRUCT<", ", ", ">");
  }

  @Override
  public StructType asNullable() {
    return new StructType(
        fields.collect(f -> new StructField(f.name(), f.type().asNullable(), true)));
  }
}
