package dev.touchstone.report;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.error.Fault;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.SourceStatement.Position;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fault, placed in a file.
 *
 * @param end just after the last character
 * @param inView the place in a view's text, if the fault lies there and not in the statement
 */
public record Problem(
    String source,
    Position start,
    Position end,
    Fault fault,
    Excerpt excerpt,
    @Nullable Excerpt inView) {

  /** A fault that has no place in the statement's own text is put on its first word. */
  public static Problem of(SourceStatement statement, Fault fault) {
    Origin origin = fault.origin();
    boolean isHere = statement.contains(origin);
    Origin place = isHere ? clamped(origin) : firstWord(statement.sql());
    Position start = statement.positionOf(place.start());
    return new Problem(
        statement.source(),
        start,
        statement.positionOf(place.end()),
        fault,
        Excerpt.of(start.line(), place),
        origin.isKnown() && !isHere ? Excerpt.of(origin.line(), clamped(origin)) : null);
  }

  /** The {@link #faultsOf faults} of a statement in which Spark filled in the variables. */
  public static List<Problem> of(SourceStatement statement, Outcome outcome) {
    List<Fault> faults = faultsOf(outcome);
    return faults.isEmpty()
        ? List.of()
        : of(statement, new Rendering(statement.sql(), outcome.next().settings()), faults);
  }

  public static List<Problem> of(
      SourceStatement statement, Rendering rendering, List<Fault> faults) {
    return rendering.placed(faults).stream().map(fault -> of(statement, fault)).toList();
  }

  /** Spark's pick, or the reason why the statement is unsupported, and then every other mistake. */
  public static List<Fault> faultsOf(Outcome outcome) {
    if (outcome instanceof Outcome.Rejected rejected) {
      return faults(rejected.error(), rejected.others());
    }
    if (outcome instanceof Outcome.Unsupported unsupported) {
      return faults(unsupported.reason(), unsupported.mistakes());
    }
    return List.of();
  }

  /** A mistake in the body of a view is found at each use of the view, and once is enough. */
  private static List<Fault> faults(Diagnostic first, List<Diagnostic> others) {
    return Stream.concat(Stream.of(first), others.stream())
        .map(Diagnostic::fault)
        .distinct()
        .toList();
  }

  /** Either {@code error} or {@code unsupported}. */
  public String severity() {
    return fault.isUnsupported() ? "unsupported" : "error";
  }

  /** A whole sentence, also for an unsupported feature. */
  public String message() {
    return fault.isUnsupported()
        ? "Touchstone does not know Spark's answer for: " + fault.message()
        : fault.message();
  }

  /** The message, and after it the condition of a mistake. */
  public String summary() {
    return fault.isUnsupported() ? message() : message() + " [" + diagnostic().condition() + "]";
  }

  /** The near names as a question, if there are any. */
  public Optional<String> hint() {
    return fault.suggestions().isEmpty()
        ? Optional.empty()
        : Optional.of(fault.suggestions().makeString("Did you mean ", " or ", "?"));
  }

  private static Origin clamped(Origin origin) {
    int end = Math.min(Math.max(origin.start(), origin.end()), origin.text().length());
    return new Origin(origin.text(), Math.min(origin.start(), end), end);
  }

  private static Origin firstWord(String sql) {
    int end = 0;
    while (end < sql.length() && !Character.isWhitespace(sql.charAt(end))) {
      end++;
    }
    return new Origin(sql, 0, end);
  }

  /** The fault as users see it. */
  public Diagnostic diagnostic() {
    return Diagnostic.of(fault);
  }
}
