package dev.touchstone.cli.kit;

import dev.touchstone.cli.common.Terminal;
import dev.touchstone.compare.Difference;
import dev.touchstone.compare.Export;
import dev.touchstone.conform.Conformance;
import dev.touchstone.conform.report.ReportFolder;
import dev.touchstone.conform.result.Discovery;
import dev.touchstone.fuzz.FindingFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes a conformance run's findings as they come, and shows how far it is. */
final class ConformProgress implements Conformance.Listener, AutoCloseable {
  private final Terminal terminal;
  private final ReportFolder folder;
  private final List<Export> exports;
  private @Nullable Progress progress;
  private int found;

  ConformProgress(Terminal terminal, ReportFolder folder, List<Export> exports) {
    this.terminal = terminal;
    this.folder = folder;
    this.exports = exports;
  }

  @Override
  public void onStart(int probes, int done) {
    if (done > 0) {
      terminal.err().println("Going on with the unfinished run in " + folder.path() + ".");
    }
    progress = new Progress(terminal, probes, done, true);
  }

  @Override
  public void onFinding(Discovery finding, Difference difference) throws IOException {
    Path file = folder.write(finding);
    FindingFiles.export(file, difference, exports);
    if (finding.known().isEmpty()) {
      found++;
      Objects.requireNonNull(progress).clear();
      terminal
          .out()
          .println(
              terminal.palette().plain(finding.gravity() + ": " + finding.query() + "  " + file));
      terminal.flush();
    }
  }

  @Override
  public void onProbesDone(int count) {
    Objects.requireNonNull(progress).advance(count, found);
  }

  @Override
  public void close() {
    if (progress != null) {
      progress.close();
    }
  }
}
