package dev.touchstone.parse.token;

import dev.touchstone.error.Fault;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * What could be read of a text.
 *
 * @param errors its syntax errors, Spark's first; the clauses that hold them are unknown terms
 */
public record Recovered<T>(T result, ImmutableList<Fault> errors) {}
