package dev.touchstone.project.source;

import dev.touchstone.script.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * A file that holds SQL.
 *
 * @param text the file as it is saved
 */
public record SourceFile(Path path, Source text, Pieces pieces) {
  /** The pieces of a file. A long script is read again each time, so that it is never held. */
  @FunctionalInterface
  public interface Pieces {
    void forEach(Action action) throws IOException;

    static Pieces of(List<? extends Piece> held) {
      return action -> {
        for (Piece piece : held) {
          action.accept(piece);
        }
      };
    }
  }

  /** Receives pieces in order. */
  @FunctionalInterface
  public interface Action {
    void accept(Piece piece) throws IOException;
  }
}
