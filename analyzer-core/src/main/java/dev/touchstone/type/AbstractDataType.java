package dev.touchstone.type;

import dev.touchstone.error.Quotable;
import dev.touchstone.error.Quote;

/** What an argument is expected to be: one type, a family of types, or one of several. */
public interface AbstractDataType extends Quotable {
  /** Whether a value of the type needs no cast. */
  boolean accepts(DataType type);

  /** The type that an untyped NULL takes. */
  DataType defaultType();

  /** The expectation, for a message. */
  String simpleString();

  @Override
  default Quote quote() {
    return Quote.text(simpleString());
  }
}
