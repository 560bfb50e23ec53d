package dev.touchstone.function.window;

import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Property;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;

/** The functions that describe grouping sets. A rule replaces each call. */
final class GroupingFunctions extends Family {
  @Override
  protected void declare() {
    grouping("grouping").is(Property.GROUPING_BIT).takes(ANY).returns(AtomicType.BYTE);
    grouping("grouping_id").takes(ANY.optional().repeated()).returns(LONG);
  }

  private Declaration grouping(String name) {
    return scalar(name).neverNull().has(Trait.GROUPING | Trait.PENDING | Trait.NOT_FOLDABLE);
  }
}
