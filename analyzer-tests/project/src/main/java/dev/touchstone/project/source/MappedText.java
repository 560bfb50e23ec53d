package dev.touchstone.project.source;

import dev.touchstone.parse.StatementSplitter;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.primitive.IntLists;
import org.eclipse.collections.api.list.primitive.MutableIntList;

/** Text that was taken out of a file, with the place in the file of each of its characters. */
public final class MappedText {
  private final FileText file;
  private final String text;

  /** One more than there are characters: the last is where the text ends. */
  private final int[] offsets;

  MappedText(FileText file, String text, int[] offsets) {
    this.file = file;
    this.text = text;
    this.offsets = offsets;
  }

  public String text() {
    return text;
  }

  public int length() {
    return text.length();
  }

  public MappedText slice(int start, int end) {
    return new MappedText(
        file, text.substring(start, end), Arrays.copyOfRange(offsets, start, end + 1));
  }

  /** Other text, which stands for the whole of this. */
  public MappedText as(String other) {
    int[] places = new int[other.length() + 1];
    Arrays.fill(places, offsets[0]);
    places[other.length()] = offsets[text.length()];
    return new MappedText(file, other, places);
  }

  /** At least one part, and all of one file. */
  public static MappedText join(List<MappedText> parts) {
    StringBuilder text = new StringBuilder();
    parts.forEach(part -> text.append(part.text));
    int[] offsets = new int[text.length() + 1];
    int at = 0;
    for (MappedText part : parts) {
      System.arraycopy(part.offsets, 0, offsets, at, part.offsets.length);
      at += part.length();
    }
    return new MappedText(parts.get(0).file, text.toString(), offsets);
  }

  /** With what the function gives in the place of each match. */
  public MappedText replace(Pattern pattern, Function<MatchResult, String> replacement) {
    List<MappedText> parts = new ArrayList<>();
    int done = 0;
    for (Matcher match = pattern.matcher(text); match.find(); done = match.end()) {
      parts.add(slice(done, match.start()));
      MappedText found = slice(match.start(), match.end());
      String other = replacement.apply(match);
      parts.add(other.equals(found.text) ? found : found.as(other));
    }
    parts.add(slice(done, length()));
    return join(parts);
  }

  /** Such as {@code job.py:12}. */
  public String firstLine() {
    return file.name() + ":" + file.positionOf(offsets[0]).line();
  }

  /** The whole text as one statement. */
  public SourceStatement statement() {
    return statement(text, 0);
  }

  public List<SourceStatement> statements() {
    FileText own = new FileText(file.name(), text);
    StatementSplitter splitter = new StatementSplitter(new StringReader(text));
    List<SourceStatement> statements = new ArrayList<>();
    try {
      for (StatementSplitter.Piece piece = splitter.next();
          piece != null;
          piece = splitter.next()) {
        statements.add(statement(piece.text(), own.offsetOf(piece.line(), piece.column())));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return statements;
  }

  /** Places are worked out now, so that the file's text, with all its outputs, is not held. */
  private SourceStatement statement(String sql, int start) {
    MutableIntList breaks = IntLists.mutable.empty();
    List<SourceStatement.Position> positions = new ArrayList<>();
    for (int i = 0; i <= sql.length(); i++) {
      int at = Math.min(start + i, length());
      if (i == 0
          || at == 0
          || offsets[at] != offsets[at - 1] + 1
          || !file.isPlain(offsets[at - 1])) {
        breaks.add(i);
        positions.add(file.positionOf(offsets[at]));
      }
    }
    IntFunction<SourceStatement.Position> places = placesOf(breaks.toArray(), positions);
    return new SourceStatement(
        file.name(), sql, positions.get(0).line(), positions.get(0).column(), places);
  }

  /** From each break on, the text stands in the file as it is, and on one line. */
  private static IntFunction<SourceStatement.Position> placesOf(
      int[] breaks, List<SourceStatement.Position> positions) {
    return offset -> {
      int found = Arrays.binarySearch(breaks, offset);
      int run = found < 0 ? Math.max(0, -found - 2) : found;
      return new SourceStatement.Position(
          positions.get(run).line(), positions.get(run).column() + offset - breaks[run]);
    };
  }
}
