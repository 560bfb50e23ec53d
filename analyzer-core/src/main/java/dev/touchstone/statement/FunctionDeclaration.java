package dev.touchstone.statement;

import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * CREATE FUNCTION, of which only the signature is read.
 *
 * @param required how many of the parameters have no default
 * @param result empty if the statement names a class, and so gives no signature
 */
public record FunctionDeclaration(
    QualifiedName name, ImmutableList<DataType> parameters, int required, Optional<DataType> result)
    implements Statement {}
