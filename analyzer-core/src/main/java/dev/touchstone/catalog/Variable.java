package dev.touchstone.catalog;

import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A variable of the session, or of a block of a script.
 *
 * @param name {@code system.session.v}, or the block's label and the name
 * @param type as declared, CHAR and VARCHAR included
 * @param initial the DEFAULT, as it was parsed
 * @param value empty if it comes from rows that are not known
 */
public record Variable(
    ImmutableList<String> name, DataType type, Expression initial, Optional<Literal> value) {
  public boolean isLocal() {
    return name.size() == 2;
  }

  public Variable withValue(Optional<Literal> newValue) {
    return new Variable(name, type, initial, newValue);
  }
}
