package dev.touchstone.type;

import dev.touchstone.error.Quote;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** One of several expectations. A value that meets none is cast to the first that it can be. */
public record TypeCollection(ImmutableList<AbstractDataType> alternatives)
    implements AbstractDataType {
  public static TypeCollection of(AbstractDataType... alternatives) {
    return new TypeCollection(Lists.immutable.of(alternatives));
  }

  @Override
  public boolean accepts(DataType type) {
    for (int i = 0; i < alternatives.size(); i++) {
      if (alternatives.get(i).accepts(type)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public DataType defaultType() {
    return alternatives.get(0).defaultType();
  }

  @Override
  public String simpleString() {
    return alternatives.collect(AbstractDataType::simpleString).makeString(" or ");
  }

  @Override
  public Quote quote() {
    return Quote.joined(alternatives, " or ").parenthesized();
  }
}
