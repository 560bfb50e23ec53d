package dev.touchstone.expression;

import dev.touchstone.type.DataType;
import java.util.Optional;

/**
 * What Spark remembers about a column beside its name and type.
 *
 * @param generatedName the name was made up from the expression
 * @param declaredType the declared type, where it holds CHAR or VARCHAR
 * @param isDuplicate a union has split it off a column of the same name, which a name then means
 */
public record Metadata(
    boolean generatedName, Optional<DataType> declaredType, boolean isDuplicate) {
  public static final Metadata DUPLICATE = new Metadata(false, Optional.empty(), true);
  public static final Metadata NONE = new Metadata(false, Optional.empty());
  public static final Metadata GENERATED_NAME = new Metadata(true, Optional.empty());

  public Metadata(boolean generatedName, Optional<DataType> declaredType) {
    this(generatedName, declaredType, false);
  }
}
