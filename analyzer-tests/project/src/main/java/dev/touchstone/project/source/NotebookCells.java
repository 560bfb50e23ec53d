package dev.touchstone.project.source;

import dev.touchstone.project.source.python.PythonCode;
import dev.touchstone.statement.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the cells of one notebook in order, each in the language that its first word names. */
final class NotebookCells {
  /** The languages whose cells may hold SQL. */
  enum Language {
    SQL,
    PYTHON,
    OTHER
  }

  private static final Pattern MAGIC = Pattern.compile("\\s*+(%%?)([A-Za-z][\\w-]*+)");
  private static final Pattern RUN =
      Pattern.compile("\\s*+(?:\"([^\"]++)\"|'([^']++)'|([^$\\n]++))");
  private static final Pattern OPTIONS = Pattern.compile("[ \\t]++-(?!-\\s)[^\\n]*+");

  /** In Scala and R, only a name in quotes is seen. */
  private static final Pattern MAKES_TABLE =
      Pattern.compile(
          "\\b(?:(createOrReplaceTempView|createTempView|registerTempTable)|saveAsTable)\\((?:\\w++,\\s*+)?\"([\\w.]++)\"");

  private final List<Piece> pieces = new ArrayList<>();
  private final PythonCode python = new PythonCode(pieces::add, true);

  List<Piece> pieces() {
    return pieces;
  }

  static Language languageNamed(String name) {
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "sql", "sparksql" -> Language.SQL;
      case "python", "py", "pyspark" -> Language.PYTHON;
      default -> Language.OTHER;
    };
  }

  void add(MappedText cell, Language usual) {
    Matcher magic = MAGIC.matcher(cell.text());
    if (!magic.lookingAt()) {
      read(cell, usual);
      return;
    }
    MappedText rest = cell.slice(magic.end(), cell.length());
    String name = magic.group(2).toLowerCase(Locale.ROOT);
    switch (name) {
      case "run" -> run(rest);
      case "sql", "sparksql" -> read(withoutOptions(rest), Language.SQL);
      case "python", "py", "pyspark", "time", "timeit", "capture" -> read(rest, Language.PYTHON);
      case "scala", "r", "spark", "sparkr" -> read(rest, Language.OTHER);
      case "md", "md-sandbox", "sh", "fs", "skip" -> {}
      default -> {
        // In Jupyter, one percent sign takes only its line.
        int lineEnd = rest.text().indexOf('\n');
        if (magic.group(1).length() == 1 && usual == Language.PYTHON && lineEnd >= 0) {
          read(rest.slice(lineEnd, rest.length()), usual);
        }
      }
    }
  }

  private static MappedText withoutOptions(MappedText sql) {
    Matcher options = OPTIONS.matcher(sql.text());
    return options.lookingAt() ? sql.slice(options.end(), sql.length()) : sql;
  }

  private void read(MappedText code, Language language) {
    switch (language) {
      case SQL ->
          code.statements().forEach(statement -> pieces.add(SourceFiles.inScript(statement)));
      case PYTHON -> python.read(code);
      case OTHER -> skim(code);
    }
  }

  private void skim(MappedText code) {
    int call = code.text().indexOf("sql(");
    if (call >= 0) {
      pieces.add(new Piece.Unread(code.slice(call, call).firstLine()));
    }
    for (Matcher made = MAKES_TABLE.matcher(code.text()); made.find(); ) {
      Subject.Kind kind =
          made.group(1) == null ? Subject.Kind.NEW_TABLE : Subject.Kind.NEW_TEMPORARY_VIEW;
      pieces.add(new Piece.Made(kind, code.slice(made.start(2), made.end(2)).statement(), false));
    }
  }

  private void run(MappedText arguments) {
    Matcher path = RUN.matcher(arguments.text());
    if (path.lookingAt()) {
      String written =
          Stream.of(1, 2, 3).map(path::group).filter(Objects::nonNull).findFirst().orElseThrow();
      pieces.add(new Piece.Run(written.strip(), arguments.firstLine()));
    }
  }
}
