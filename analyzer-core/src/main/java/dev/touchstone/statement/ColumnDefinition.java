package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import java.util.Optional;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;

/** A column in CREATE TABLE or ADD COLUMNS. */
public record ColumnDefinition(StructField field, Optional<DefaultValue> defaultValue, Origin origin) {
  /** The expression after DEFAULT. */
  public record DefaultValue(Expression value, String text) {}
}
