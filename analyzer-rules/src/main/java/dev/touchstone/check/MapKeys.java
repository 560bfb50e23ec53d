package dev.touchstone.check;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.MapType;
import org.jspecify.annotations.Nullable;

/**
 * An unknown name has a condition of its own as the key of a map of strings: it may lack quotes.
 */
final class MapKeys {
  private MapKeys() {}

  /** The fault of {@code map[name]}, or null for any other expression. */
  static @Nullable Fault faultOf(Expression expression) {
    if (!(expression instanceof UnresolvedExtractValue extraction
        && extraction.key() instanceof InvalidExpression key
        && key.isUnknownName()
        && extraction.base().isResolved()
        && extraction.base().dataType() instanceof MapType map
        && map.key() == AtomicType.STRING)) {
      return null;
    }
    Fault unknown = key.fault();
    return Fault.check(
            unknown.condition().replace("UNRESOLVED_COLUMN", "UNRESOLVED_MAP_KEY"),
            unknown.message() + " A key that is a string needs single quotes.",
            unknown.origin())
        .suggesting(unknown.suggestions());
  }
}
