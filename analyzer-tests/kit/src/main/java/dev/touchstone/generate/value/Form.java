package dev.touchstone.generate.value;

import dev.touchstone.type.DataType;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A call, or a whole query, whose arguments are still to be filled with columns or constants.
 *
 * @param subject the function or the feature that it tests
 * @param label the subject and, for a cast, its target
 * @param family the function's family, or the feature's group
 * @param pieces the text around the arguments
 * @param result the type of the call, or of the query's last column
 * @param functions those that the text names
 * @param isCertain false if its value depends on chance, the clock or the machine
 */
public record Form(
    String subject,
    String label,
    String family,
    Kind kind,
    List<String> pieces,
    List<Argument> arguments,
    DataType result,
    Set<String> functions,
    boolean isCertain) {
  /** Where the text may stand. */
  public enum Kind {
    SCALAR,
    AGGREGATE,
    WINDOW,
    QUERY,
    LARGE_QUERY
  }

  /** What fills one hole. */
  public record Argument(Domain domain, boolean mustBeConstant) {}

  /**
   * The name of the column at a position, among those that hold arguments. The letter g names the
   * group.
   */
  public static String column(int position) {
    return String.valueOf("abcdefhijklmn".charAt(position));
  }

  /** The text, with SQL for each argument. */
  public String text(List<String> filling) {
    return text(pieces, filling);
  }

  static String text(List<String> pieces, List<String> filling) {
    StringBuilder text = new StringBuilder(pieces.get(0));
    for (int i = 0; i < filling.size(); i++) {
      text.append(filling.get(i)).append(pieces.get(i + 1));
    }
    return text.toString();
  }

  /** Whether the text itself names the column of an argument, which then cannot be a constant. */
  public boolean namesColumns() {
    return pieces.stream().anyMatch(NAMED_COLUMN.asPredicate());
  }

  private static final Pattern NAMED_COLUMN = Pattern.compile("(?:^|[ (])[ab](?=[ ,)]|$)");

  /** The types of the arguments, and of the result. */
  public List<DataType> types() {
    return Stream.concat(
            arguments.stream().map(argument -> argument.domain().type()), Stream.of(result))
        .toList();
  }
}
