package dev.touchstone.explain;

import dev.touchstone.error.Fault;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one use of a name came to.
 *
 * @param meaning null if the name is a mistake
 * @param others what else the name has to do with
 */
record Binding(Site use, @Nullable Meaning meaning, @Nullable Fault fault, List<Other> others) {
  /** How a name relates to something that is not its meaning. */
  enum Tie {
    SHADOWS("It shadows "),
    /** One of the things that make it ambiguous. */
    FITS("It fits "),
    /** The right side's column, for a key of USING. */
    MATCHES("It is matched with ");

    private final String opening;

    Tie(String opening) {
      this.opening = opening;
    }
  }

  record Other(Tie tie, Meaning meaning) {
    String sentence() {
      return tie.opening + meaning.description() + ".";
    }
  }

  static Binding to(Site use, Meaning meaning, List<Meaning> shadowed) {
    return new Binding(use, meaning, null, tied(Tie.SHADOWS, shadowed));
  }

  /** The first that fits shadows the rest. Null if none does. */
  static @Nullable Binding toFirst(Site use, List<Meaning> fitting) {
    return fitting.isEmpty() ? null : to(use, fitting.get(0), fitting.subList(1, fitting.size()));
  }

  static Binding failed(Site use, Fault fault, List<Meaning> fitting) {
    return new Binding(use, null, fault, tied(Tie.FITS, fitting));
  }

  static Binding joining(Site use, Meaning left, Meaning right) {
    return new Binding(use, left, null, tied(Tie.MATCHES, List.of(right)));
  }

  String sentence() {
    if (meaning != null) {
      return use.text() + " is " + meaning.description() + ".";
    }
    return use.text() + " binds to nothing. " + Objects.requireNonNull(fault).message();
  }

  private static List<Other> tied(Tie tie, List<Meaning> meanings) {
    return meanings.stream().map(meaning -> new Other(tie, meaning)).toList();
  }
}
