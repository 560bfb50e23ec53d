package dev.touchstone.impact;

import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A place at which a statement uses or declares a name.
 *
 * @param referent equal for all occurrences of one thing; null for a built-in function
 * @param type with its nullability, if it is a value
 */
public record Occurrence(
    SourceStatement statement,
    Origin place,
    @Nullable Referent referent,
    boolean declares,
    String description,
    @Nullable String type) {
  /** What a name can stand for. */
  public sealed interface Referent {}

  /** A table or a view. */
  public record OfRelation(Dataset dataset) implements Referent {}

  /** A column of one. */
  public record OfColumn(Column column) implements Referent {}

  /** A function that the project declares. */
  public record OfFunction(String name) implements Referent {}

  /** A CTE, an alias or a lambda's parameter, by the place of its name. */
  public record Local(String file, SourceStatement.Position place) implements Referent {}

  public SourceStatement.Position start() {
    return statement.positionOf(place.start());
  }

  public SourceStatement.Position end() {
    return statement.positionOf(place.end());
  }
}
