package dev.touchstone.expression;

import dev.touchstone.type.DataType;
import java.util.Optional;

/**
 * What Spark remembers about a column beside its name and type.
 *
 * @param generatedName the name was made up from the expression
 * @param declaredType the declared type, where it holds CHAR or VARCHAR
 */
public record Metadata(boolean generatedName, Optional<DataType> declaredType) {
  public static final Metadata NONE = new Metadata(false, Optional.empty());
  public static final Metadata GENERATED_NAME = new Metadata(true, Optional.empty());
}
