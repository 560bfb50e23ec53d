package dev.touchstone.compare;

import dev.touchstone.config.Redaction;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how two answers differ at a level: reference first, then engine. */
final class Causes {
  static final String ORDER = "rows: another order";

  private static final Pattern PARTICULARS =
      Pattern.compile("\"[^\"]*\"|'[^']*'|`[^`]*`|\\w+#\\w+|\\d+");
  private static final int LONGEST_GIST = 70;

  private Causes() {}

  /** Whether both answers have something to compare at the level. */
  static boolean isOffered(Level level, Answer expected, Answer actual) {
    if (level == Level.VERDICT) {
      return true;
    }
    if (level == Level.CONDITION) {
      return Stream.of(expected, actual)
          .allMatch(answer -> answer.failure().filter(Causes::hasCondition).isPresent());
    }
    return offers(level, expected) && offers(level, actual);
  }

  private static boolean offers(Level level, Answer answer) {
    return answer instanceof Answer.Resolved resolved
        && switch (level) {
          case SCHEMA -> !resolved.schema().isEmpty();
          case PLAN -> resolved.plan() != null;
          default ->
              resolved.evaluation() instanceof Evaluation.Rows
                  || resolved.evaluation() instanceof Evaluation.Failed;
        };
  }

  /** How the answers differ at a level that both offer. */
  static Optional<String> at(Level level, Answer expected, Answer actual) {
    if (expected instanceof Answer.Resolved left && actual instanceof Answer.Resolved right) {
      return switch (level) {
        case VERDICT -> Optional.empty();
        case CONDITION -> ofConditions(expected, actual);
        case SCHEMA -> ofSchemas(left.schema(), right.schema());
        case PLAN ->
            PlanCauses.of(
                Objects.requireNonNull(left.plan()), Objects.requireNonNull(right.plan()));
        case ROWS -> ofEvaluations(left, right);
      };
    }
    if (expected.getClass() != actual.getClass()) {
      return versus("verdict", verdict(expected), verdict(actual));
    }
    return level == Level.CONDITION ? ofConditions(expected, actual) : Optional.empty();
  }

  /** Whether analysis alone shows a difference with this cause. */
  static boolean showsWithoutRunning(String cause) {
    return Stream.of("verdict:", "condition:", "schema:", "plan:").anyMatch(cause::startsWith);
  }

  /** A word or a few for an answer as a whole. */
  static String verdict(Answer answer) {
    if (answer instanceof Answer.Rejected rejected) {
      return gist(rejected.error());
    }
    if (answer instanceof Answer.Unsupported) {
      return "unsupported";
    }
    return answer instanceof Answer.Resolved ? "resolved" : "accepted";
  }

  private static Optional<String> ofConditions(Answer expected, Answer actual) {
    Failure left = expected.failure().orElseThrow();
    Failure right = actual.failure().orElseThrow();
    boolean agree =
        left.condition().equals(right.condition())
            || left.otherConditions().contains(right.condition());
    String level = expected instanceof Answer.Rejected ? "condition" : "run condition";
    return agree ? Optional.empty() : versus(level, gist(left), gist(right));
  }

  private static Optional<String> ofSchemas(List<Answer.Column> left, List<Answer.Column> right) {
    if (left.size() != right.size()) {
      return Optional.of("schema: number of columns");
    }
    for (int i = 0; i < left.size(); i++) {
      Answer.Column expected = left.get(i);
      Answer.Column actual = right.get(i);
      if (!expected.type().equals(actual.type())) {
        return versus("schema", family(expected), family(actual));
      }
      if (expected.nullable() != actual.nullable()) {
        return versus("schema", nullability(expected), nullability(actual));
      }
    }
    return left.equals(right) ? Optional.empty() : Optional.of("schema: column name");
  }

  private static Optional<String> ofEvaluations(Answer.Resolved left, Answer.Resolved right) {
    if (left.evaluation() instanceof Evaluation.Rows expected
        && right.evaluation() instanceof Evaluation.Rows actual) {
      return ofRows(left.schema(), expected.rows(), actual.rows()).map("rows: "::concat);
    }
    Optional<String> expected = left.failure().map(Causes::gist);
    Optional<String> actual = right.failure().map(Causes::gist);
    return expected.isPresent() && actual.isPresent()
        ? Optional.empty()
        : versus("rows", expected.orElse("rows"), actual.orElse("rows"));
  }

  private static Optional<String> ofRows(
      List<Answer.Column> schema,
      List<List<@Nullable String>> expected,
      List<List<@Nullable String>> actual) {
    if (expected.size() != actual.size()) {
      return Optional.of(actual.size() < expected.size() ? "fewer rows" : "more rows");
    }
    RowMatcher matcher = RowMatcher.of(schema);
    if (matcher.areSame(expected, actual)) {
      return Optional.empty();
    }
    if (Stream.concat(expected.stream(), actual.stream())
        .anyMatch(row -> row.size() != schema.size())) {
      return Optional.of("number of columns");
    }
    for (int i = 0; i < schema.size(); i++) {
      if (!matcher
          .column(i)
          .areSame(RowMatcher.column(expected, i), RowMatcher.column(actual, i))) {
        return Optional.of("other " + family(schema.get(i)) + " values");
      }
    }
    return Optional.of("the same values in other rows");
  }

  /** The condition; where that says little, also the message without its names and numbers. */
  private static String gist(Failure failure) {
    String condition = failure.condition();
    boolean saysLittle = condition.isEmpty() || condition.startsWith("INTERNAL_ERROR");
    if (!saysLittle || failure.message() == null) {
      return condition.isEmpty() ? "rejected" : condition;
    }
    String line = Redaction.text(failure.message().lines().findFirst().orElse(""));
    String general =
        PARTICULARS.matcher(line).replaceAll("_").replaceFirst("^[\\w.$]+\\.\\w+: ", "");
    String start = general.substring(0, Math.min(general.length(), LONGEST_GIST));
    return (condition.isEmpty() ? "rejected" : condition) + " (" + start.strip() + ")";
  }

  private static boolean hasCondition(Failure failure) {
    return !failure.condition().isEmpty();
  }

  private static String family(Answer.Column column) {
    return column.type().replaceFirst("[(<].*", "");
  }

  private static String nullability(Answer.Column column) {
    return column.nullable() ? "nullable" : "not null";
  }

  private static Optional<String> versus(String level, String expected, String actual) {
    return Optional.of(level + ": " + expected + " vs " + actual);
  }
}
