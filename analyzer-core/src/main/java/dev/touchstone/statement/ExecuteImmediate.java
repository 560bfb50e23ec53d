package dev.touchstone.statement;

import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Origin;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Runs the statement that a string holds.
 *
 * @param into the variables that take the one row of a query
 * @param arguments the values of its markers, each perhaps with an alias
 */
public record ExecuteImmediate(
    Expression text,
    ImmutableList<QualifiedName> into,
    ImmutableList<Expression> arguments,
    Origin origin)
    implements Statement {}
