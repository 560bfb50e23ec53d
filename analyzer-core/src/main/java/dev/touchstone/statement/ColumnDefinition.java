package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** A column in CREATE TABLE or ADD COLUMNS. */
public record ColumnDefinition(StructField field, Optional<DefaultValue> defaultValue) {
  public static ColumnDefinition of(StructField field) {
    return new ColumnDefinition(field, Optional.empty());
  }

  /** The fields as Spark's own formats keep them: with no NOT NULL, at any depth. */
  public static ImmutableList<StructField> stored(ImmutableList<ColumnDefinition> columns) {
    return new StructType(columns.collect(ColumnDefinition::field)).asNullable().fields();
  }

  /** The expression after DEFAULT. */
  public record DefaultValue(Expression value, String text) {}
}
