package dev.touchstone.project.source;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a notebook of Databricks or Fabric that is saved as source, where comments mark the cells.
 */
final class SourceNotebook {
  private static final String COMMENT = "(?:--|#|//)";
  private static final Pattern SIGN =
      Pattern.compile(
          "(?m)^" + COMMENT + " (?:(?:Databricks|Fabric) notebook source|COMMAND -{10}|MAGIC\\b)");
  private static final Pattern SEPARATOR =
      Pattern.compile(
          "(?m)^"
              + COMMENT
              + " (?:COMMAND -{10,}+|(?:(?:PARAMETERS )?CELL|MARKDOWN|METADATA) [*]{10,}+)");
  private static final Pattern TITLES =
      Pattern.compile(
          "(?:\\s*+"
              + COMMENT
              + " (?:Databricks notebook source|DBTITLE )[^\\n]*+)*+\\s*?(?=^[^\\n]*\\S|\\z)",
          Pattern.MULTILINE);
  private static final Pattern MARK = Pattern.compile("(?m)^" + COMMENT + " MAGIC(?: |$)");
  private static final Pattern UNMARKED_LINE =
      Pattern.compile("(?m)^(?!" + COMMENT + " MAGIC(?: |$))[^\\n]++");
  private static final Pattern MARKED_SQL =
      Pattern.compile("(?:\\s*+" + COMMENT + " MAGIC)++\\s*+%%?sql\\b");

  private SourceNotebook() {}

  static boolean is(String text) {
    return (text.contains(" MAGIC")
            || text.contains(" COMMAND -")
            || text.contains(" notebook source"))
        && SIGN.matcher(text).find();
  }

  static List<Piece> read(FileText file, NotebookCells.Language usual) {
    MappedText whole = file.whole();
    NotebookCells cells = new NotebookCells();
    int start = 0;
    for (Matcher separator = SEPARATOR.matcher(whole.text());
        separator.find();
        start = separator.end()) {
      add(whole.slice(start, separator.start()), usual, cells);
    }
    add(whole.slice(start, whole.length()), usual, cells);
    return cells.pieces();
  }

  private static void add(MappedText titled, NotebookCells.Language usual, NotebookCells cells) {
    Matcher titles = TITLES.matcher(titled.text());
    MappedText cell = titles.lookingAt() ? titled.slice(titles.end(), titled.length()) : titled;
    if (usual == NotebookCells.Language.SQL && MARKED_SQL.matcher(cell.text()).lookingAt()) {
      cells.add(cell.replace(MARK, mark -> ""), usual);
      return;
    }
    // Marked lines are comments to the notebook's own language.
    if (MARK.matcher(cell.text()).find()
        && !(usual == NotebookCells.Language.SQL
            && cell.text().contains("MAGIC %sql")
            && !MARK.matcher(cell.text()).lookingAt())) {
      cells.add(
          cell.replace(UNMARKED_LINE, line -> "").replace(MARK, mark -> ""),
          NotebookCells.Language.OTHER);
      cells.add(cell.replace(Pattern.compile(MARK.pattern() + "[^\\n]*+"), line -> ""), usual);
    } else {
      cells.add(cell, usual);
    }
  }
}
