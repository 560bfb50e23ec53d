package dev.touchstone.project.check;

import dev.touchstone.error.Fault;
import dev.touchstone.project.OpenRead;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.project.source.SourceFile;
import dev.touchstone.report.Problem;
import dev.touchstone.report.Report;
import dev.touchstone.report.Severity;
import dev.touchstone.report.Summary;
import dev.touchstone.report.Unknown;
import dev.touchstone.report.Unreadable;
import dev.touchstone.script.SourceStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One run of the checker over some files of a project. */
public final class Check {
  /** What is kept of a statement on its way to the report. */
  private record Findings(
      SourceFile file,
      SourceStatement statement,
      List<Problem> problems,
      Set<Unknown> unknowns,
      List<OpenRead> openReads,
      Function<List<Fault>, List<Problem>> placer) {}

  private final Project project;
  private final Predicate<Path> files;
  private final Criteria criteria;
  private final Set<Unknown> unknowns = new LinkedHashSet<>();
  private final LikelyTypos typos = new LikelyTypos();
  private @Nullable SourceFile current;
  private IgnoreComments comments = new IgnoreComments();
  private long checked;
  private long declined;
  private long errors;
  private long warnings;
  private long ignored;

  public Check(Project project, Predicate<Path> files, Criteria criteria) {
    this.project = project;
    this.files = files;
    this.criteria = criteria;
  }

  public List<Path> files() {
    return project.files().stream().map(SourceFile::path).filter(files).toList();
  }

  public List<Unreadable> unreadable() {
    return project.unreadable().stream()
        .filter(file -> files.test(Path.of(file.source())))
        .toList();
  }

  /** Gives each problem to the report as soon as those before it are done, and then finishes it. */
  public Summary reportTo(Report report) throws IOException {
    for (Unreadable file : unreadable()) {
      report.add(file);
    }
    project.forEach(files, this::findingsOf, findings -> report(findings, report));
    typos.report(project);
    for (Problem note : criteria.notes()) {
      warnings++;
      report.add(note);
    }
    unknowns.addAll(project.unread(files));
    Summary summary =
        new Summary(
            files().size(),
            checked,
            declined,
            errors,
            warnings,
            ignored,
            unreadable().size(),
            unknowns);
    report.finish(summary);
    return summary;
  }

  /** Makes the baseline list exactly the problems of these files that would fail a check. */
  public void fill(Baseline baseline) throws IOException {
    baseline.forget(files());
    project.forEach(
        files,
        this::findingsOf,
        findings -> {
          for (Problem problem : findings.problems()) {
            if (severityOf(problem, findings) == Severity.ERROR) {
              baseline.add(problem);
            }
          }
        });
  }

  private Findings findingsOf(ProjectStatement each) {
    return new Findings(
        each.file(),
        each.statement(),
        criteria.problems().apply(each),
        each.unknowns(),
        criteria.checksSpelling() ? each.openReads() : List.of(),
        each.placer());
  }

  private void report(Findings findings, Report report) throws IOException {
    unknowns.addAll(findings.unknowns());
    if (!findings.openReads().isEmpty()) {
      typos.note(
          findings.file().path(),
          findings.openReads(),
          faults -> {
            for (Problem problem : findings.placer().apply(faults)) {
              report(problem.asWarning(), findings, report);
            }
          });
    }
    boolean isDeclined = false;
    for (Problem problem : findings.problems()) {
      isDeclined |= report(problem, findings, report) && !problem.isError();
    }
    declined += isDeclined ? 1 : 0;
    checked += isDeclined ? 0 : 1;
  }

  /** Says whether the problem makes the check fail. */
  private boolean report(Problem problem, Findings findings, Report report) throws IOException {
    Severity severity = severityOf(problem, findings);
    if (severity == Severity.IGNORE || criteria.isKnown().test(problem)) {
      ignored++;
      return false;
    }
    if (severity == Severity.WARNING || problem.isWarning()) {
      warnings++;
      report.add(problem.asWarning());
      return false;
    }
    errors += problem.isError() ? 1 : 0;
    report.add(problem);
    return true;
  }

  private Severity severityOf(Problem problem, Findings findings) throws IOException {
    if (findings.file() != current) {
      current = findings.file();
      comments = new IgnoreComments();
      current.text().forEachLine(comments::read);
    }
    return comments.cover(problem, findings.statement())
        ? Severity.IGNORE
        : project.settings().severityOf(problem.diagnostic().condition());
  }
}
