package dev.touchstone.script;

import static dev.touchstone.error.Condition.UNSET_VARIABLE;

import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.Variables;
import dev.touchstone.error.Fault;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A statement with its variables filled in, and the way back to the text in the file. */
public final class Rendering {
  /** A stretch of the text in the file, and what stands for it. */
  private record Edit(int start, int end, String text) {}

  private final String original;
  private final List<Edit> edits = new ArrayList<>();
  private final Set<String> holes = new LinkedHashSet<>();
  private final String sql;
  private Variables.@Nullable Use unset;

  public Rendering(String original, Settings settings) {
    this.original = original;
    if (settings.dialect().keepsHoles()) {
      Templates.usesIn(original).forEach(use -> addTemplate(use, settings));
    } else if (settings.get(SqlConf.VARIABLE_SUBSTITUTE)) {
      Variables.usesIn(original).forEach(use -> addVariable(use, settings));
    }
    StringBuilder text = new StringBuilder();
    int done = 0;
    for (Edit edit : edits) {
      text.append(original, done, edit.start()).append(edit.text());
      done = edit.end();
    }
    this.sql =
        edits.isEmpty() ? original : text.append(original, done, original.length()).toString();
  }

  /** The variables without a value that a tolerant session leaves in the text. */
  public Set<String> holes() {
    return holes;
  }

  /** The text to analyze. */
  public String sql() {
    return sql;
  }

  /**
   * The faults, placed in the file's text. A variable with no value is the likelier cause of all
   * mistakes.
   */
  public List<Fault> placed(List<Fault> faults) {
    if (unset != null && !faults.isEmpty() && !faults.get(0).isUnsupported()) {
      return List.of(lackOfValue(unset));
    }
    return faults.stream().map(fault -> fault.at(placed(fault.origin()))).toList();
  }

  /** The stretch of the file's text for one of the analyzed text. Any other origin stays. */
  public Origin placed(Origin origin) {
    return edits.isEmpty() || !origin.isKnown() || !origin.text().equals(sql)
        ? origin
        : new Origin(original, inOriginal(origin.start(), false), inOriginal(origin.end(), true));
  }

  private Fault lackOfValue(Variables.Use use) {
    boolean isHiveVariable = use.prefix().isEmpty() || use.prefix().equals("hivevar");
    return Fault.parse(
        UNSET_VARIABLE,
        new Origin(original, use.start(), use.end()),
        original.substring(use.start(), use.end()),
        isHiveVariable ? "--var" : "--conf",
        use.key());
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

  private void addTemplate(Templates.Use use, Settings settings) {
    String text = use.name().isEmpty() ? " " : Holes.named(use.name());
    List<Variables.Use> known = Variables.usesIn(text);
    Optional<String> value = known.isEmpty() ? Optional.empty() : known.get(0).valueIn(settings);
    if (value.isEmpty() && !use.name().isEmpty()) {
      // The prefixes of settings all name the same variable.
      String name =
          known.isEmpty() || !known.get(0).isOfSettings() ? use.name() : known.get(0).key();
      holes.add(name);
      text = Holes.named(name);
    }
    edits.add(new Edit(use.start(), use.end(), value.orElse(text)));
  }

  private void addVariable(Variables.Use use, Settings settings) {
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
