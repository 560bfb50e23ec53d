package dev.touchstone.compare;

import java.util.List;
import java.util.stream.Stream;

/** One statement, and the commands that come before it. */
public record Trial(List<String> setUp, String statement) {
  public Trial {
    setUp = List.copyOf(setUp);
  }

  /** The trial of the last statement, after the others. */
  public static Trial of(List<String> statements) {
    int last = statements.size() - 1;
    return new Trial(statements.subList(0, last), statements.get(last));
  }

  public Trial withStatement(String other) {
    return new Trial(setUp, other);
  }

  /** The set-up, then the statement. */
  public List<String> statements() {
    return Stream.concat(setUp.stream(), Stream.of(statement)).toList();
  }
}
