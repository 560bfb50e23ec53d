package dev.touchstone.cli.common;

import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What all commands share: the streams, and how a failure becomes an exit status. */
public abstract class Subcommand implements Callable<Integer> {
  @Spec private @Nullable CommandSpec spec;
  @ParentCommand private @Nullable Supplier<Terminal> parent;

  /**
   * Does the command's job.
   *
   * @throws IOException for input or output that fails; the user sees its message
   */
  protected abstract ExitStatus run(Terminal terminal) throws IOException;

  /** For {@code throw usage(...)}: shows the message, and ends with the status for wrong usage. */
  public final ParameterException usage(String message) {
    return new ParameterException(spec().commandLine(), message);
  }

  public final CommandSpec spec() {
    return Objects.requireNonNull(spec);
  }

  @Override
  public final Integer call() throws IOException {
    return run(Objects.requireNonNull(parent).get()).code();
  }
}
