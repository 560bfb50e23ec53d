package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import dev.touchstone.type.StructField;
import java.util.Optional;

/** A column in CREATE TABLE or ADD COLUMNS. */
public record ColumnDefinition(StructField field, Optional<DefaultValue> defaultValue) {
  public static ColumnDefinition of(StructField field) {
    return new ColumnDefinition(field, Optional.empty());
  }

  /** The expression after DEFAULT. */
  public record DefaultValue(Expression value, String text) {}
}
