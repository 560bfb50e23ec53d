package dev.touchstone.catalog;

/** A function that a statement has made. */
public sealed interface UserFunction permits SqlFunction, UserFunction.OfClass {
  Location location();

  /** A function whose code is a class, of which we know nothing. */
  record OfClass(Location location, String className) implements UserFunction {}
}
