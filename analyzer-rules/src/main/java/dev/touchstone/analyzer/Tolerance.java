package dev.touchstone.analyzer;

import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.MarkerValues;
import java.util.function.Predicate;

/**
 * What a {@linkplain Session#tolerant tolerant} session is told.
 *
 * @param markers the values of parameter markers
 * @param excuses picks the faults that only say that something is not given, such as a table that
 *     is made elsewhere. They are not reported, and what they concern is unknown.
 */
public record Tolerance(MarkerValues markers, Predicate<Fault> excuses) {
  /** Every fault is reported. */
  public static Tolerance of(MarkerValues markers) {
    return new Tolerance(markers, fault -> false);
  }
}
