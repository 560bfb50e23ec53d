package dev.touchstone.function;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a function expects at one position.
 *
 * @param name its name, if calls may give the argument as {@code name => value}
 * @param fallback the argument of a call that gives none
 * @param stated how Spark's errors state the type, if not as it is; for a constant, where the
 *     argument is none
 */
public record Parameter(
    AbstractDataType type,
    int flags,
    @Nullable String name,
    @Nullable Expression fallback,
    @Nullable String stated) {
  private static final int OPTIONAL = 1;
  private static final int REPEATED = 1 << 1;
  private static final int CONSTANT = 1 << 2;
  private static final int UNCAST = 1 << 3;
  private static final int TYPED = 1 << 4;
  private static final int LAMBDA = 1 << 5;
  private static final int POSITIONAL = 1 << 6;

  public static Parameter of(AbstractDataType type) {
    return new Parameter(type, 0, null, null, null);
  }

  /** A lambda, whose result should have the given type. */
  public static Parameter lambda(AbstractDataType result) {
    return of(result).with(LAMBDA);
  }

  /** A call may leave it out. */
  public Parameter optional() {
    return with(OPTIONAL);
  }

  /** A call that leaves it out gets the given argument, and shows it. */
  public Parameter orElse(Expression fallback) {
    return new Parameter(type, flags | OPTIONAL, name, fallback, stated);
  }

  public Parameter orElse(int fallback) {
    return orElse(Literal.of(fallback, AtomicType.INT));
  }

  public Parameter orElse(boolean fallback) {
    return orElse(Literal.of(fallback, AtomicType.BOOLEAN));
  }

  public Parameter orElse(String fallback) {
    return orElse(Literal.of(fallback, AtomicType.STRING));
  }

  /** The last parameter takes all further arguments. */
  public Parameter repeated() {
    return with(REPEATED);
  }

  /** The argument must be foldable. */
  public Parameter constant() {
    return with(CONSTANT);
  }

  /** The argument must have the type already: no cast is added. */
  public Parameter uncast() {
    return with(UNCAST);
  }

  /** As {@link #uncast}, and not even an untyped NULL will do. */
  public Parameter typed() {
    return with(UNCAST | TYPED);
  }

  public Parameter named(String name) {
    return new Parameter(type, flags, name, fallback, stated);
  }

  /** Errors call it so, but a call cannot. */
  public Parameter called(String name) {
    return named(name).with(POSITIONAL);
  }

  public Parameter statedAs(String text) {
    return new Parameter(type, flags, name, fallback, text);
  }

  /** The type, for an error. */
  Quote quote() {
    return stated == null || isConstant() ? type.quote() : new Quote(stated, type.quote().plain());
  }

  boolean isNamed() {
    return name != null && (flags & POSITIONAL) == 0;
  }

  public boolean isOptional() {
    return (flags & OPTIONAL) != 0;
  }

  boolean isRepeated() {
    return (flags & REPEATED) != 0;
  }

  public boolean isConstant() {
    return (flags & CONSTANT) != 0;
  }

  boolean isUncast() {
    return (flags & UNCAST) != 0;
  }

  boolean isTyped() {
    return (flags & TYPED) != 0;
  }

  public boolean isLambda() {
    return (flags & LAMBDA) != 0;
  }

  private Parameter with(int flag) {
    return new Parameter(type, flags | flag, name, fallback, stated);
  }

  @Override
  public String toString() {
    String text = isLambda() ? "lambda" : type.simpleString().toLowerCase(Locale.ROOT);
    text = (isNamed() ? name + ": " : "") + (isConstant() ? "constant " : "") + text;
    text += isRepeated() ? "..." : "";
    return isOptional() ? "[" + text + "]" : text;
  }
}
