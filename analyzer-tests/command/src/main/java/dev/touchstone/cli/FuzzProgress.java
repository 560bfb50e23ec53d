package dev.touchstone.cli;

import dev.touchstone.config.Redaction;
import dev.touchstone.fuzz.Campaign;
import dev.touchstone.fuzz.Finding;
import dev.touchstone.report.Palette;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Writes a campaign's findings as they come, and on a terminal shows a bar. */
final class FuzzProgress implements Campaign.Listener, AutoCloseable {
  private static final int BAR_WIDTH = 79;

  private final Map<Finding, Path> files = new HashMap<>();
  private final Terminal terminal;
  private final long seed;
  private final Path folder;
  private final @Nullable ProgressBar bar;

  FuzzProgress(Terminal terminal, Campaign campaign, Path folder) {
    this.terminal = terminal;
    this.seed = campaign.generator().seed();
    this.folder = folder;
    this.bar =
        terminal.isInteractive()
            ? new ProgressBarBuilder()
                .setInitialMax(campaign.size())
                .setStyle(ProgressBarStyle.ASCII)
                .setConsumer(new ConsoleProgressBarConsumer(terminal.err(), BAR_WIDTH))
                .build()
            : null;
  }

  Path fileOf(Finding finding) {
    return Objects.requireNonNull(files.get(finding));
  }

  @Override
  public void onFinding(Finding finding) throws IOException {
    Path file = finding.writeTo(folder, seed);
    files.put(finding, file);
    if (bar != null) {
      terminal.err().print("\r" + " ".repeat(BAR_WIDTH) + "\r");
    }
    Palette palette = terminal.palette();
    terminal.out().println(palette.bold("-- " + file));
    terminal.out().println(palette.plain("-- " + finding.difference().cause()));
    terminal
        .out()
        .println(palette.plain(Redaction.sql(finding.difference().trial().statement())) + "\n");
    terminal.flush();
  }

  @Override
  public void onQueriesDone(int done) {
    if (bar != null) {
      bar.stepBy(done).setExtraMessage(files.size() + " found");
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
    }
  }
}
