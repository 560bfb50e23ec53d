package dev.touchstone.conform.report;

import dev.touchstone.conform.result.Discovery;
import dev.touchstone.conform.result.Results;
import dev.touchstone.fuzz.FindingFiles;
import dev.touchstone.resource.OutputFile;
import dev.touchstone.resource.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The files of a run's folder, but for its journal. None replaces a file that a run did not write.
 */
public record ReportFolder(Path path) {
  private OutputFile page() {
    return file(
        "report.html",
        "a report of conform",
        "<!DOCTYPE html>\n<!-- A report of touchstone conform");
  }

  private OutputFile json() {
    return file(
        "results.json", "the results of conform", "{\"format\":\"touchstone-conform-results\"");
  }

  private OutputFile junit() {
    return file(
        "junit.xml",
        "the results of conform",
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuite name=\"touchstone conform\"");
  }

  private OutputFile file(String name, String kind, String beginning) {
    return new OutputFile(path.resolve(name), kind, Pattern.compile(Pattern.quote(beginning)));
  }

  public Path report() {
    return page().path();
  }

  /** Makes the folder, and throws now if a file would be refused at the end. */
  public void prepare() throws IOException {
    if (Files.exists(path) && !Files.isDirectory(path)) {
      throw new IOException(path + ": this is a file, not a folder");
    }
    Files.createDirectories(path.resolve("findings"));
    for (OutputFile file : List.of(page(), json(), junit())) {
      file.check();
    }
  }

  /**
   * The file of a finding. One of its name that holds other text stays, and the new one gets a
   * number.
   */
  public Path write(Discovery finding) throws IOException {
    return FindingFiles.write(path.resolve("findings"), finding.name(), ".sql", finding.script());
  }

  /** Removes the scripts of an earlier run, but for those that have been edited. */
  public void removeFindings(Results earlier) throws IOException {
    for (Discovery finding : earlier.findings()) {
      Path file = path.resolve("findings").resolve(finding.name() + ".sql");
      if (FindingFiles.holds(file, finding.script())) {
        Files.delete(file);
      }
    }
  }

  public void writeReports(Assessment assessment) throws IOException {
    String results = ResultsJson.of(assessment);
    json().write(results);
    junit().write(JunitXml.of(assessment));
    page()
        .write(
            Resources.text(ReportFolder.class, "page.html")
                .replace("SCRIPT", Resources.text(ReportFolder.class, "page.js"))
                // No text can then end the element that holds it.
                .replace("RESULTS", results.replace("<", "\\u003c")));
  }
}
