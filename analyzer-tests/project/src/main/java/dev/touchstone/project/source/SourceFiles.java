package dev.touchstone.project.source;

import dev.touchstone.project.source.python.PythonCode;
import dev.touchstone.script.Source;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads a file as what its name and its first lines say that it is. */
public final class SourceFiles {
  /** The endings of the files that hold code in another language, and perhaps SQL. */
  static final List<String> CODE_ENDINGS = List.of(".py", ".ipynb", ".scala", ".r");

  /** A longer script is not looked at for the cells of a notebook, other than those of SQL. */
  private static final long MOST_BYTES_AT_ONCE = 4 << 20;

  private static final int MOST_CHARACTERS_HELD = 8 << 10;

  /** Without one of these, a file's SQL is likely another database's. */
  private static final Pattern OF_SPARK =
      Pattern.compile("(?i)spark|databricks|sql_?context|hive_?context");

  private SourceFiles() {}

  /** One file; none if it holds nothing for a project; for a dbt manifest, each model too. */
  public static List<SourceFile> read(ProjectFiles.Found file, Charset encoding)
      throws IOException {
    Path path = file.path();
    Source source = Source.ofFile(path, encoding);
    if (DbtProject.isManifest(path)) {
      return DbtProject.read(path, encoding);
    }
    if (file.isJson()) {
      List<Piece> tables =
          JsonSchemas.read(file, encoding).stream().map(SourceFiles::inScript).toList();
      return tables.isEmpty()
          ? List.of()
          : List.of(SourceFile.of(path, source, tables, text -> tables));
    }
    SourceFile.Reader reader = text -> pieces(path, text);
    if (isCode(path)) {
      boolean isForSpark =
          file.isNamed()
              || OF_SPARK
                  .matcher(
                      new String(Files.readAllBytes(path), StandardCharsets.ISO_8859_1)
                          .replace("\0", ""))
                  .find();
      List<Piece> pieces = isForSpark ? reader.read(source.text()) : List.of();
      return pieces.isEmpty() && !file.isNamed()
          ? List.of()
          : List.of(SourceFile.of(path, source, pieces, reader));
    }
    if (DbtModel.isOne(path)) {
      SourceFile.Reader model =
          text -> DbtModel.uncompiled(path, text).pieces(new FileText(path.toString(), text));
      return List.of(SourceFile.of(path, source, model.read(source.text()), model));
    }
    if (!Files.isRegularFile(path)) {
      return List.of(ofText(path, source.text()));
    }
    String text = Files.size(path) > MOST_BYTES_AT_ONCE ? null : source.text();
    if (text != null && (text.length() <= MOST_CHARACTERS_HELD || SourceNotebook.is(text))) {
      return List.of(SourceFile.of(path, source, reader.read(text), reader));
    }
    return List.of(
        new SourceFile(
            path,
            source,
            action -> source.forEachStatement(statement -> action.accept(inScript(statement))),
            reader));
  }

  /** A file whose text is not on disk, or not yet. */
  public static SourceFile ofText(Path path, String text) throws IOException {
    return SourceFile.of(
            path, Source.ofText(path.toString(), ""), List.of(), other -> pieces(path, other))
        .withText(text);
  }

  private static boolean isCode(Path path) {
    return CODE_ENDINGS.stream().anyMatch(ending -> ProjectFiles.hasEnding(path, ending));
  }

  private static List<Piece> pieces(Path path, String text) throws IOException {
    boolean isPython = ProjectFiles.hasEnding(path, ".py");
    if (ProjectFiles.hasEnding(path, ".ipynb")) {
      return JupyterNotebook.read(new FileText(path.toString(), text));
    }
    if (SourceNotebook.is(text)) {
      return SourceNotebook.read(
          new FileText(path.toString(), text),
          isPython
              ? NotebookCells.Language.PYTHON
              : isCode(path) ? NotebookCells.Language.OTHER : NotebookCells.Language.SQL);
    }
    List<Piece> pieces = new ArrayList<>();
    if (isPython) {
      new PythonCode(pieces::add, false).read(new FileText(path.toString(), text).whole());
    } else if (!isCode(path)) {
      Source.ofText(path.toString(), text)
          .forEachStatement(statement -> pieces.add(inScript(statement)));
    }
    return pieces;
  }

  static Piece inScript(SourceStatement statement) {
    return new Piece.Sql(statement, Piece.Flow.SCRIPT);
  }
}
