package dev.touchstone.cli.common;

import dev.touchstone.config.Redaction;
import dev.touchstone.report.Palette;
import dev.touchstone.report.TextReport;
import dev.touchstone.report.Unreadable;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * The streams of one run. Both outputs write UTF-8, whatever the locale.
 *
 * @param out for results; it is buffered, and flushed when the command ends
 * @param isInteractive whether a person is watching, and should see progress and colour
 */
public record Terminal(InputStream in, PrintStream out, PrintStream err, boolean isInteractive) {
  /** Stops a command whose results go nowhere. The command line says so, once. */
  public static final class LostOutputException extends IOException {}

  public Palette palette() {
    return isInteractive ? Palette.COLOUR : Palette.PLAIN;
  }

  /** Shows problems among the results. */
  public TextReport textReport() {
    return new TextReport(out, palette());
  }

  /** Names the statement whose results follow. */
  public void heading(SourceStatement statement) {
    out.println(palette().bold("-- " + statement.firstLine()));
  }

  /** Says on standard error what keeps the command from its job, after the results so far. */
  public void complain(String message) {
    out.flush();
    err.println("touchstone: " + palette().plain(Redaction.text(message)));
  }

  /** Shows the results so far, and fails if they could not be written. */
  public void flush() throws IOException {
    if (out.checkError()) {
      throw new LostOutputException();
    }
  }

  /** Names each file that could not be read. With any, a command ends as on wrong usage. */
  public ExitStatus unreadable(List<Unreadable> files, ExitStatus otherwise) {
    files.forEach(file -> complain(file.message()));
    return files.isEmpty() ? otherwise : ExitStatus.USAGE;
  }

  /** Names the encoding in which a source has been read, if that was a guess. */
  public void noteEncoding(Source source) {
    source
        .guessedEncoding()
        .ifPresent(
            charset ->
                complain(
                    source.name()
                        + ": read as "
                        + charset
                        + ", which is a guess. --encoding names another."));
  }
}
