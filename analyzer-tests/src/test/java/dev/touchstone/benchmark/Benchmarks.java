package dev.touchstone.benchmark;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.Main;

/** Runs the JMH benchmarks that the arguments name, or all, and reports allocation too. */
public final class Benchmarks {
  private static final List<String> DEFAULTS =
      List.of("-prof", "gc", "-f", "1", "-wi", "5", "-w", "2s", "-i", "3", "-r", "1s");

  private Benchmarks() {}

  public static void main(String[] arguments) throws IOException {
    Main.main(Stream.concat(DEFAULTS.stream(), Arrays.stream(arguments)).toArray(String[]::new));
  }
}
