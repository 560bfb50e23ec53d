package dev.touchstone.statement;

/** A parsed statement: a {@link Query} or a command. */
public interface Statement {}
