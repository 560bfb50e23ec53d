package dev.touchstone.explain;

import dev.touchstone.expression.Expression;
import dev.touchstone.type.UnknownType;
import org.jspecify.annotations.Nullable;

/**
 * Something that a name can stand for.
 *
 * @param description a noun phrase, such as "the CTE c"
 * @param definition where the script defines it, if it does
 * @param symbol what it is in the catalog, also where a star has passed it on
 */
record Meaning(
    String description, @Nullable Site definition, @Nullable Symbol symbol, @Nullable String type) {
  Meaning(String description, @Nullable Site definition) {
    this(description, definition, null, null);
  }

  Meaning described(String other) {
    return new Meaning(other, definition, symbol, type);
  }

  Meaning standingFor(@Nullable Symbol stored) {
    return new Meaning(description, definition, stored, type);
  }

  Meaning typedAs(Expression value) {
    return !value.isResolved() || value.dataType() instanceof UnknownType
        ? this
        : new Meaning(
            description,
            definition,
            symbol,
            value.dataType().sql() + (value.nullable() ? "" : " NOT NULL"));
  }
}
