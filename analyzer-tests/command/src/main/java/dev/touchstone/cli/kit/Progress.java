package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Terminal;
import java.time.Duration;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** How far a campaign is: a bar on a terminal, and elsewhere nothing, or a line for each tenth. */
final class Progress implements AutoCloseable {
  private static final int BAR_WIDTH = 79;
  private final Terminal terminal;
  private final long total;
  private final boolean logs;
  private final @Nullable ProgressBar bar;
  private long done;

  /** A total below zero is not known. */
  Progress(Terminal terminal, long total, long done, boolean logs) {
    this.terminal = terminal;
    this.total = total;
    this.done = done;
    this.logs = logs;
    this.bar =
        terminal.isInteractive()
            ? new ProgressBarBuilder()
                .setInitialMax(total)
                .startsFrom(done, Duration.ZERO)
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), BAR_WIDTH))
                .build()
            : null;
  }

  /** Makes room for a line of output. */
  void clear() {
    if (bar != null) {
      terminal.err().print("\r" + " ".repeat(BAR_WIDTH) + "\r");
    }
  }

  void advance(int count, int found) {
    long before = done;
    done += count;
    if (bar != null) {
      bar.stepBy(count).setExtraMessage(found + " found");
    } else if (logs && done * 10 / total > before * 10 / total) {
      terminal.err().println(done * 100 / total + "% done, " + found + " found");
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
