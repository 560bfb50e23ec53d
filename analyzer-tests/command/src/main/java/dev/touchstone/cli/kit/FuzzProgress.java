package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Terminal;
import dev.touchstone.compare.Export;
import dev.touchstone.config.Redaction;
import dev.touchstone.fuzz.Campaign;
import dev.touchstone.fuzz.Finding;
import dev.touchstone.fuzz.FindingFiles;
import dev.touchstone.report.Palette;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Writes a campaign's findings as they come, and on a terminal shows a bar. */
final class FuzzProgress implements Campaign.Listener, AutoCloseable {
  /** From so many queries on, a log shows how far the campaign is. */
  private static final int LONG_CAMPAIGN = 1000;

  private final Map<Finding, Path> files = new HashMap<>();
  private final Terminal terminal;
  private final long seed;
  private final Path folder;
  private final List<Export> exports;
  private final Progress progress;

  FuzzProgress(Terminal terminal, Campaign campaign, Path folder, CampaignOptions limits) {
    this.terminal = terminal;
    this.seed = campaign.generator().seed();
    this.folder = folder;
    this.exports = limits.exports();
    this.progress =
        new Progress(
            terminal,
            limits.isTimed() ? -1 : campaign.size(),
            0,
            campaign.size() >= LONG_CAMPAIGN && !limits.isTimed());
  }

  Path fileOf(Finding finding) {
    return Objects.requireNonNull(files.get(finding));
  }

  @Override
  public void onFinding(Finding finding) throws IOException {
    Path file = finding.writeTo(folder, seed);
    files.put(finding, file);
    FindingFiles.export(file, finding.difference(), exports);
    progress.clear();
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
    progress.advance(done, files.size());
  }

  @Override
  public void close() {
    progress.close();
  }
}
