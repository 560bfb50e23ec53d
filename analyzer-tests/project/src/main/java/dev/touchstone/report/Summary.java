package dev.touchstone.report;

import dev.touchstone.config.Redaction;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * How much a check covered, and found.
 *
 * @param checked the statements that got a verdict
 * @param declined those that got none, because they are unsupported
 * @param ignored the problems that a comment, a severity or the baseline hides
 * @param unreadable files and folders
 */
public record Summary(
    int files,
    long checked,
    long declined,
    long errors,
    long warnings,
    long ignored,
    int unreadable,
    Set<Unknown> unknowns) {
  private static final int MOST_NAMES = 3;

  /**
   * One sentence or a few on the counts, then two lines for each kind of thing that was not known.
   */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(counts()));
    if (!unknowns.isEmpty()) {
      lines.add("Not known, and taken to be right:");
    }
    for (Unknown.Kind kind : Unknown.Kind.values()) {
      List<String> names =
          unknowns.stream().filter(each -> each.kind() == kind).map(Unknown::name).toList();
      if (!names.isEmpty()) {
        String first = String.join(", ", names.subList(0, Math.min(MOST_NAMES, names.size())));
        lines.add(
            "  "
                + names.size()
                + " "
                + (names.size() == 1 ? kind.one : kind.several)
                + ": "
                + Redaction.text(first)
                + (names.size() > MOST_NAMES ? ", ..." : ""));
        lines.add("    " + kind.advice);
      }
    }
    return lines;
  }

  private String counts() {
    return "Checked "
        + counted(checked, "statement")
        + " in "
        + counted(files, "file")
        + ": "
        + counted(errors, "error")
        + (warnings == 0 ? "" : ", " + counted(warnings, "warning"))
        + "."
        + (declined == 0 ? "" : " Declined " + counted(declined, "statement") + ".")
        + (ignored == 0 ? "" : " Ignored " + counted(ignored, "known problem") + ".")
        + (unreadable == 0 ? "" : " " + counted(unreadable, "file") + " could not be read.");
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
