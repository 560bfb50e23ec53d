package dev.touchstone.report;

import java.io.IOException;

/** Writes what a check found. */
public interface Report {
  void add(Problem problem) throws IOException;

  void add(Unreadable file) throws IOException;

  /** Ends the document, and leaves the stream open. */
  void finish(Summary summary) throws IOException;
}
