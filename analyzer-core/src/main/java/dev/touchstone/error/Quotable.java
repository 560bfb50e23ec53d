package dev.touchstone.error;

/** Something that knows how an error quotes it, such as a type or a table's name. */
public interface Quotable {
  Quote quote();
}
