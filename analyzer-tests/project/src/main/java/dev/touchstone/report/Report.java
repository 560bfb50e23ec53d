package dev.touchstone.report;

import java.io.Closeable;
import java.io.IOException;

/** Writes problems as they come. Closing it ends the document, and leaves the stream open. */
public interface Report extends Closeable {
  void add(Problem problem) throws IOException;
}
