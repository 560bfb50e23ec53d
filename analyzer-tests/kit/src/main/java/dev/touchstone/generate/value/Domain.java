package dev.touchstone.generate.value;

import dev.touchstone.type.DataType;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The values that one argument is drawn from: the edge values of a type, or text of a form.
 *
 * @param name the type as SQL spells it, or the form's name
 * @param literals SQL of exactly that type: the ordinary values first, then the edges, and last
 *     NULL
 */
public record Domain(String name, DataType type, List<String> literals) {
  /** How many values at the start are ordinary. */
  public static final int ORDINARY = 3;

  /** How many values at the start are worth meeting each other in every pair. */
  public static final int TELLING = 12;

  private static final Set<String> TELLING_TYPES =
      Set.of("INT", "DOUBLE", "STRING", "DECIMAL(38,18)", "TIMESTAMP");

  static Domain withNull(String name, DataType type, List<String> values) {
    return new Domain(
        name, type, Stream.concat(values.stream().distinct(), Stream.of(nullOf(type))).toList());
  }

  static String nullOf(DataType type) {
    return "CAST(NULL AS " + type.sql() + ")";
  }

  /** The value at an index, going round. */
  public String literal(int index) {
    return literals.get(index % literals.size());
  }

  /** The value at an index, going round and passing over NULL. */
  public String value(int index) {
    return literals.get(index % (literals.size() - 1));
  }

  public int size() {
    return literals.size();
  }

  /** Whether it is one of the few types that stand for all, where all would take too long. */
  public boolean isTelling() {
    return TELLING_TYPES.contains(name);
  }

  public static boolean isTelling(DataType type) {
    return TELLING_TYPES.contains(type.sql());
  }

  /** Whether it holds a form, and not just any values of its type. */
  public boolean isForm() {
    return !name.equals(type.sql());
  }

  @Override
  public String toString() {
    return name;
  }
}
