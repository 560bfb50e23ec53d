package dev.touchstone.expression;

/** An expression whose value is its child's, and that only tells where the child comes from. */
public abstract class TransparentExpression extends UnaryExpression {}
