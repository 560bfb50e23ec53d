package dev.touchstone.project.source;

import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that holds SQL.
 *
 * @param text the file as it is saved
 * @param reader for another text of the same file
 */
public record SourceFile(Path path, Source text, Pieces pieces, Reader reader) {
  /** The pieces of a file. A long script is read again each time, so that it is never held. */
  @FunctionalInterface
  public interface Pieces {
    void forEach(Action action) throws IOException;
  }

  /** Finds the pieces in a text. */
  @FunctionalInterface
  public interface Reader {
    List<Piece> read(String text) throws IOException;
  }

  static SourceFile of(Path path, Source text, List<Piece> held, Reader reader) {
    return new SourceFile(
        path,
        text,
        action -> {
          for (Piece piece : held) {
            action.accept(piece);
          }
        },
        reader);
  }

  /** This file, with a text that is not on disk. */
  public SourceFile withText(String other) throws IOException {
    Source source = Source.ofText(path.toString(), other);
    return of(path, source, reader.read(source.text()), reader);
  }

  /** Receives pieces in order. */
  @FunctionalInterface
  public interface Action {
    void accept(Piece piece) throws IOException;
  }
}
