package dev.touchstone.explain;

import dev.touchstone.error.Fault;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What one use of a name came to.
 *
 * @param meaning null if the name is a mistake
 * @param others what else the name fits: what its meaning shadows, or what makes it ambiguous
 */
record Binding(Site use, @Nullable Meaning meaning, @Nullable Fault fault, List<Meaning> others) {
  String sentence() {
    if (meaning != null) {
      return use.text() + " is " + meaning.description() + ".";
    }
    return use.text() + " binds to nothing. " + Objects.requireNonNull(fault).message();
  }

  String sentenceFor(Meaning other) {
    return (meaning == null ? "It fits " : "It shadows ") + other.description() + ".";
  }
}
