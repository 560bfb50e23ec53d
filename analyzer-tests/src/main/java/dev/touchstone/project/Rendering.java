package dev.touchstone.project;

import dev.touchstone.config.Settings;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A statement with its variables and parameters filled in, and the way back to the text in the
 * file.
 */
final class Rendering {
  /** A stretch of the text in the file, and what stands for it. */
  record Edit(int start, int end, String text) {}

  private final String original;
  private final List<Edit> edits;
  private final String sql;
  private Variables.@Nullable Use unset;

  Rendering(String original, Settings settings, MarkerValues parameters) {
    this.original = original;
    this.edits = parameters.edits(original, settings);
    if (settings.flag("spark.sql.variable.substitute", true)) {
      Variables.usesIn(original).forEach(use -> addVariable(use, settings));
    }
    edits.sort(Comparator.comparingInt(Edit::start));
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      text.append(original, done, edit.start()).append(edit.text());
      done = edit.end();
    }
    this.sql =
        edits.isEmpty() ? original : text.append(original, done, original.length()).toString();
  }

  /** The text to analyze. */
  String sql() {
    return sql;
  }

  /**
   * The faults, placed in the file's text. A variable with no value is the likelier cause of them
   * all.
   */
  List<Fault> placed(List<Fault> faults) {
    if (unset == null || faults.isEmpty()) {
      return faults.stream().map(this::placed).toList();
    }
    String written = original.substring(unset.start(), unset.end());
    String message =
        written
            + " has no value, so Spark reads it as nothing. Give it one with --var "
            + unset.key()
            + "=VALUE.";
    return List.of(
        Fault.parse("UNSET_VARIABLE", message, new Origin(original, unset.start(), unset.end())));
  }

  private Fault placed(Fault found) {
    Fault fault =
        isOfMarker(found)
            ? Fault.parse(
                "UNBOUND_SQL_PARAMETER",
                "This parameter marker has no value. Give it one with --param or --arg.",
                found.origin())
            : found;
    Origin origin = fault.origin();
    if (edits.isEmpty() || !origin.text().equals(sql)) {
      return fault;
    }
    Origin place =
        new Origin(original, inOriginal(origin.start(), false), inOriginal(origin.end(), true));
    return new Fault(fault.stage(), fault.condition(), fault.message(), place, fault.suggestions());
  }

  private static boolean isOfMarker(Fault fault) {
    return fault.condition().equals("UNBOUND_SQL_PARAMETER")
        || (fault.isUnsupported() && fault.message().equals("parameter markers"));
  }

  /** An offset inside a value goes to one end of what the value stands for. */
  private int inOriginal(int offset, boolean isEnd) {
    int shift = 0;
    for (Edit edit : edits) {
      int start = edit.start() + shift;
      if (offset <= start) {
        break;
      }
      if (offset < start + edit.text().length()) {
        return isEnd ? edit.end() : edit.start();
      }
      shift += edit.text().length() - (edit.end() - edit.start());
    }
    return offset - shift;
  }

  private void addVariable(Variables.Use use, Settings settings) {
    if (edits.stream().anyMatch(edit -> edit.start() < use.end() && use.start() < edit.end())) {
      return;
    }
    Optional<String> value = use.valueIn(settings);
    edits.add(new Edit(use.start(), use.end(), value.orElse("")));
    if (value.isEmpty() && unset == null && standsInCode(use, settings)) {
      unset = use;
    }
  }

  /** Whether it is outside strings and comments. */
  private boolean standsInCode(Variables.Use use, Settings settings) {
    Cursor in = new Cursor(original, settings);
    while (!in.atEnd() && in.here().end() <= use.start()) {
      in.skip(1);
    }
    return !in.atEnd() && in.start() <= use.start() && !in.at(Token.STRING);
  }
}
