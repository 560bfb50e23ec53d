package dev.touchstone.reduce;

import dev.touchstone.compare.Trial;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** One way to make a trial smaller. It need not keep the meaning: every candidate is tried. */
@FunctionalInterface
interface Reduction {
  /** The candidates, boldest first. Each is built only when its turn comes. */
  List<Supplier<Optional<Trial>>> candidates(Trial trial);
}
