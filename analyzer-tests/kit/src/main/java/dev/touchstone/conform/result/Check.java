package dev.touchstone.conform.result;

/**
 * One call or query, in one mode, over the rows of one sheet.
 *
 * @param label the row of the report: the subject and, for a cast, its target
 * @param type the column of the report: a kind of type
 * @param script the settings and the query that follow the sheet's set-up
 * @param detail why it was skipped, what fell back, or which values differ
 * @param finding the name of the finding that it belongs to, or empty
 */
public record Check(
    String sheet,
    String subject,
    String label,
    String family,
    String type,
    String mode,
    String text,
    String script,
    Status status,
    String detail,
    String finding) {
  /** What tells it from all others, in this run and the next. */
  public String identity() {
    return sheet + " " + mode + " " + text;
  }

  Check with(Status other) {
    return new Check(
        sheet, subject, label, family, type, mode, text, script, other, detail, finding);
  }
}
