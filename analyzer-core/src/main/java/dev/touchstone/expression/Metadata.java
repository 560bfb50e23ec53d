package dev.touchstone.expression;

import dev.touchstone.tree.Text;
import dev.touchstone.type.DataType;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * What Spark remembers about a column beside its name and type.
 *
 * @param generatedName the name was made up from the expression
 * @param declaredType the declared type, where it holds CHAR or VARCHAR
 * @param isDuplicate a union has split it off a column of the same name, which a name then means
 * @param isTimeWindow {@code window} or {@code session_window} has made it
 * @param watermark the delay in milliseconds, if it is the time of a watermark
 */
public record Metadata(
    boolean generatedName,
    Optional<DataType> declaredType,
    boolean isDuplicate,
    boolean isTimeWindow,
    OptionalLong watermark) {
  public static final Metadata DUPLICATE =
      new Metadata(false, Optional.empty(), true, false, OptionalLong.empty());
  public static final Metadata NONE = new Metadata(false, Optional.empty());
  public static final Metadata GENERATED_NAME = new Metadata(true, Optional.empty());

  public Metadata(boolean generatedName, Optional<DataType> declaredType) {
    this(generatedName, declaredType, false, false, OptionalLong.empty());
  }

  public Metadata withWatermark(OptionalLong delay) {
    return new Metadata(generatedName, declaredType, isDuplicate, isTimeWindow, delay);
  }

  /** This, with the marks of time that a view keeps of its query's column. */
  public Metadata withMarksOf(Metadata source) {
    return new Metadata(
        generatedName, declaredType, isDuplicate, source.isTimeWindow, source.watermark);
  }

  public Metadata ofTimeWindow() {
    return new Metadata(generatedName, declaredType, isDuplicate, true, watermark);
  }

  /** What a plan shows of it, after the column's id. */
  void describe(Text text) {
    watermark.ifPresent(delay -> text.add("-T").add(delay).add("ms"));
  }
}
