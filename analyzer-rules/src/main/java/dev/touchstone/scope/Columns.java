package dev.touchstone.scope;

/** The columns that one expression of an operator can name. */
public final class Columns {}
