package dev.touchstone.report;

/**
 * How much a check covered, and found.
 *
 * @param checked the statements that got a verdict
 * @param declined those that got none: they are unsupported, or read a definition that has a
 *     mistake
 * @param unreadable files and folders
 */
public record Summary(int files, long checked, long declined, long errors, int unreadable) {
  public String sentence() {
    return "Checked "
        + counted(checked, "statement")
        + " in "
        + counted(files, "file")
        + ": "
        + counted(errors, "error")
        + "."
        + (declined == 0 ? "" : " Declined " + counted(declined, "statement") + ".")
        + (unreadable == 0 ? "" : " " + counted(unreadable, "file") + " could not be read.");
  }

  private static String counted(long count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }
}
