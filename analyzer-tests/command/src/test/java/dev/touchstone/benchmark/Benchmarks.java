package dev.touchstone.benchmark;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.Main;

/** Runs the JMH benchmarks that the arguments name, or all, and reports allocation too. */
public final class Benchmarks {
  private static final Map<String, String> DEFAULTS =
      Map.of("-prof", "gc", "-f", "1", "-wi", "5", "-w", "2s", "-i", "3", "-r", "1s");

  private Benchmarks() {}

  /** JMH refuses an option that is given twice, so a default yields to an argument. */
  public static void main(String[] arguments) throws IOException {
    List<String> options = new ArrayList<>(List.of(arguments));
    DEFAULTS.forEach(
        (option, value) -> {
          if (!options.contains(option)) {
            options.addAll(List.of(option, value));
          }
        });
    Main.main(options.toArray(String[]::new));
  }
}
