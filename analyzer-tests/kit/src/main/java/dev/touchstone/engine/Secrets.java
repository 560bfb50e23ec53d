package dev.touchstone.engine;

import dev.touchstone.config.Redaction;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.regex.Pattern;

/** The secrets that an engine has been given, which it may repeat without their keys. */
final class Secrets {
  private static final Pattern STARS = Pattern.compile("\\*+");
  private static final Pattern ESCAPED = Pattern.compile("(?:[^%]|%\\p{XDigit}{2})*+");

  /** A shorter secret may be part of a word by chance, so it counts only where it stands alone. */
  private static final int TELLING_LENGTH = 6;

  private final Set<String> known = new CopyOnWriteArraySet<>();

  Secrets(String engineName) {
    note(engineName, Redaction.text(engineName));
  }

  void noteStatement(String sql) {
    note(sql, Redaction.sql(sql));
  }

  private void note(String text, String starred) {
    if (text.equals(starred)) {
      return;
    }
    Set<String> found = new HashSet<>();
    STARS.matcher(starred).results().forEach(at -> found.add(text.substring(at.start(), at.end())));
    found.removeIf(secret -> secret.isBlank() || STARS.matcher(secret).matches());
    for (String secret : found) {
      known.add(secret);
      if (ESCAPED.matcher(secret).matches()) {
        known.add(URLDecoder.decode(secret.replace("+", "%2B"), StandardCharsets.UTF_8));
      }
    }
  }

  String hide(String message) {
    List<String> longestFirst =
        known.stream().sorted(Comparator.comparing(String::length).reversed()).toList();
    String shown = message;
    for (String secret : longestFirst) {
      String stars = "*".repeat(secret.length());
      shown =
          secret.length() < TELLING_LENGTH
              ? shown.replaceAll("(?<!\\w)" + Pattern.quote(secret) + "(?!\\w)", stars)
              : shown.replace(secret, stars);
    }
    return Redaction.text(shown);
  }

  /** Rows and plans stay as they are, since they are compared. */
  Answer hide(Answer answer) {
    String note = answer.note() == null ? null : hide(answer.note());
    if (answer instanceof Answer.Rejected rejected) {
      return new Answer.Rejected(hide(rejected.error()), note);
    }
    if (answer instanceof Answer.Unsupported unsupported) {
      return new Answer.Unsupported(hide(unsupported.feature()));
    }
    if (answer instanceof Answer.Resolved resolved) {
      Evaluation evaluation = resolved.evaluation() == null ? null : hide(resolved.evaluation());
      return new Answer.Resolved(
          resolved.schema(), resolved.plan(), evaluation, note, resolved.fallback());
    }
    return answer;
  }

  private Evaluation hide(Evaluation evaluation) {
    if (evaluation instanceof Evaluation.Failed failed) {
      return new Evaluation.Failed(hide(failed.error()));
    }
    return evaluation instanceof Evaluation.Unsupported unsupported
        ? new Evaluation.Unsupported(hide(unsupported.feature()))
        : evaluation;
  }

  private Failure hide(Failure failure) {
    Map<String, String> parameters = new LinkedHashMap<>(failure.parameters());
    parameters.replaceAll((name, value) -> hide(value));
    return new Failure(
        failure.condition(),
        failure.sqlState(),
        parameters,
        failure.phase(),
        failure.place(),
        failure.message() == null ? null : hide(failure.message()),
        failure.otherConditions());
  }
}
