package dev.touchstone.type;

import dev.touchstone.tree.Identifiers;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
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

  @Override
  public String className() {
    return fields.collect(StructField::className).makeString("StructType(", ",", ")");
  }

  @Override
  public boolean isComplex() {
    return true;
  }

  @Override
  public boolean isCollated() {
    return fields.anySatisfy(field -> field.type().isCollated());
  }

  @Override
  public boolean isOrderable() {
    return fields.allSatisfy(field -> field.type().isOrderable());
  }

  @Override
  public boolean contains(Predicate<DataType> test) {
    return test.test(this) || fields.anySatisfy(field -> field.type().contains(test));
  }

  @Override
  public DataType mapLeaves(UnaryOperator<DataType> change) {
    return new StructType(
        fields.collect(f -> new StructField(f.name(), f.type().mapLeaves(change), f.nullable())));
  }
}
