package dev.touchstone.report;

import dev.touchstone.analyzer.Diagnostic;
import dev.touchstone.analyzer.Outcome;
import dev.touchstone.config.Redaction;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.script.Rendering;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.script.SourceStatement.Position;
import dev.touchstone.tree.Origin;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A fault, placed in a file.
 *
 * @param end just after the last character
 * @param inView the place in a view's text, if the fault lies there and not in the statement
 * @param brokenView the view that has the fault, where the statement itself only causes it
 */
public record Problem(
    String source,
    Position start,
    Position end,
    Fault fault,
    Excerpt excerpt,
    @Nullable Excerpt inView,
    @Nullable String brokenView,
    Redaction redaction,
    Dialect dialect,
    boolean isWarning) {
  /** A fault that has no place in the statement's own text is put on its first word. */
  public static Problem of(SourceStatement statement, Fault fault) {
    return of(statement, fault, Settings.of(Dialect.LATEST));
  }

  private static Problem of(SourceStatement statement, Fault fault, Settings settings) {
    return placed(statement, List.of(fault), settings).get(0);
  }

  /** Each text is searched for secrets once, however many faults it has. */
  private static List<Problem> placed(
      SourceStatement statement, List<Fault> faults, Settings settings) {
    Redaction redaction = Redaction.of(statement.sql(), settings);
    Map<String, String> shown = new HashMap<>();
    SourceStatement indexed = faults.size() == 1 ? statement : statement.indexed();
    return faults.stream()
        .map(
            fault ->
                of(
                    indexed,
                    fault,
                    redaction,
                    text -> shown.computeIfAbsent(text, redaction::applyToSql),
                    settings.dialect()))
        .toList();
  }

  private static Problem of(
      SourceStatement statement,
      Fault fault,
      Redaction redaction,
      UnaryOperator<String> shown,
      Dialect dialect) {
    Origin origin = fault.origin();
    boolean isHere = statement.contains(origin);
    Origin place = isHere ? clamped(origin) : firstWord(statement.sql());
    Position start = statement.positionOf(place.start());
    return new Problem(
        statement.source(),
        start,
        statement.positionOf(place.end()),
        fault,
        Excerpt.of(start.line(), place, shown.apply(place.text())),
        origin.isKnown() && !isHere
            ? Excerpt.of(origin.line(), clamped(origin), shown.apply(origin.text()))
            : null,
        null,
        redaction,
        dialect,
        false);
  }

  /** The {@link #faultsOf faults} of a statement in which Spark filled in the variables. */
  public static List<Problem> of(SourceStatement statement, Outcome outcome) {
    List<Fault> faults = faultsOf(outcome);
    Settings settings = outcome.next().settings();
    return faults.isEmpty()
        ? List.of()
        : of(statement, new Rendering(statement.sql(), settings), settings, faults);
  }

  public static List<Problem> of(
      SourceStatement statement, Rendering rendering, Settings settings, List<Fault> faults) {
    return faults.isEmpty() ? List.of() : placed(statement, rendering.placed(faults), settings);
  }

  /** A fault in reading a view, placed on the statement that changed what the view reads. */
  public static Problem breaking(
      String view, SourceStatement statement, Fault fault, Settings settings) {
    Problem plain = of(statement, fault, settings);
    return new Problem(
        plain.source,
        plain.start,
        plain.end,
        fault,
        plain.excerpt,
        plain.inView,
        view,
        plain.redaction,
        plain.dialect,
        false);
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

  public Problem asWarning() {
    return new Problem(
        source, start, end, fault, excerpt, inView, brokenView, redaction, dialect, true);
  }

  public boolean isError() {
    return !isWarning && !fault.isUnsupported();
  }

  /** It survives edits of other lines and of spacing, and tells nothing of the text. */
  public String fingerprint() {
    return fingerprint(
        String.join(
            "\0", diagnostic().condition(), excerpt.before(), excerpt.marked(), excerpt.after()));
  }

  static String fingerprint(String context) {
    UUID hash =
        UUID.nameUUIDFromBytes(context.replaceAll("\\s", "").getBytes(StandardCharsets.UTF_8));
    return Long.toHexString(hash.getLeastSignificantBits());
  }

  /** One of {@code error}, {@code warning} and {@code unsupported}. */
  public String severity() {
    return isWarning ? "warning" : fault.isUnsupported() ? "unsupported" : "error";
  }

  /** A whole sentence, also for an unsupported feature. */
  public String message() {
    String message = redaction.apply(fault.message());
    if (brokenView != null) {
      return "This breaks the view " + brokenView + ". " + message;
    }
    return fault.isUnsupported()
        ? "Touchstone does not know Spark's answer for: " + message
        : message;
  }

  /** Spark's parameters, without the statement's secrets. */
  public Map<String, String> parameters() {
    Map<String, String> parameters = new LinkedHashMap<>(diagnostic().parameters());
    parameters.replaceAll((name, value) -> redaction.apply(value));
    return parameters;
  }

  /** The names near a misspelt one, best first. */
  public List<String> suggestions() {
    return fault.suggestions().collect(redaction::apply).castToList();
  }

  /** The message, and after it the condition of a mistake. */
  public String summary() {
    return fault.isUnsupported() ? message() : message() + " [" + diagnostic().condition() + "]";
  }

  /** The near names as a question, if there are any. */
  public Optional<String> hint() {
    return fault.suggestions().isEmpty()
        ? Optional.empty()
        : Optional.of("Did you mean " + String.join(" or ", suggestions()) + "?");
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
    return Diagnostic.of(fault, dialect);
  }
}
