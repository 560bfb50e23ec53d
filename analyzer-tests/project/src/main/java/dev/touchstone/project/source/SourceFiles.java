package dev.touchstone.project.source;

import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Reads a file as what its name and its first lines say that it is. */
public final class SourceFiles {
  /** A longer script is not looked at for the cells of a notebook, other than those of SQL. */
  private static final long MOST_BYTES_AT_ONCE = 4 << 20;

  private static final int MOST_CHARACTERS_HELD = 8 << 10;

  private SourceFiles() {}

  /** Empty if the file holds nothing for a project, as most JSON and much Python does. */
  public static Optional<SourceFile> read(ProjectFiles.Found file, Charset encoding)
      throws IOException {
    Path path = file.path();
    Source source = Source.ofFile(path, encoding);
    if (file.isJson()) {
      return held(
          path,
          source,
          JsonSchemas.read(file, encoding).stream().map(SourceFiles::inScript).toList());
    }
    boolean isRegular = Files.isRegularFile(path);
    if (isRegular && Files.size(path) > MOST_BYTES_AT_ONCE) {
      return Optional.of(streamed(path, source));
    }
    String text = source.text();
    return text.length() > MOST_CHARACTERS_HELD && isRegular
        ? Optional.of(streamed(path, source))
        : Optional.of(ofText(path, text));
  }

  /** A file whose text is not on disk, or not yet. */
  public static SourceFile ofText(Path path, String text) throws IOException {
    Source source = Source.ofText(path.toString(), text);
    return new SourceFile(
        path,
        source,
        SourceFile.Pieces.of(source.statements().stream().map(SourceFiles::inScript).toList()));
  }

  private static SourceFile streamed(Path path, Source source) {
    return new SourceFile(
        path,
        source,
        action -> source.forEachStatement(statement -> action.accept(inScript(statement))));
  }

  private static Optional<SourceFile> held(Path path, Source source, List<Piece> pieces) {
    return pieces.isEmpty()
        ? Optional.empty()
        : Optional.of(new SourceFile(path, source, SourceFile.Pieces.of(pieces)));
  }

  static Piece inScript(SourceStatement statement) {
    return new Piece.Sql(statement, Piece.Flow.SCRIPT);
  }
}
