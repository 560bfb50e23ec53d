package dev.touchstone.impact;

import static dev.touchstone.error.Condition.SCHEMA_CHANGED;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.error.Fault;
import dev.touchstone.project.Project;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.report.Problem;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Origin;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.collections.api.bag.MutableBag;
import org.eclipse.collections.api.factory.Bags;

/** What differs between a project and the same project at an earlier revision. */
public final class Since {
  private final Project before;
  private final Project now;
  private final Revision revision;
  private final Set<String> lasting;
  private final MutableBag<String> known = Bags.mutable.empty();

  public Since(Project before, Project now, Revision revision) throws IOException {
    this.before = before;
    this.now = now;
    this.revision = revision;
    this.lasting = names(before);
    lasting.retainAll(names(now));
    before.forEach(
        file -> true,
        ProjectStatement::problems,
        problems -> problems.forEach(problem -> known.add(keyOf(problem))));
  }

  private Set<String> names(Project project) {
    return project.files().stream()
        .map(file -> revision.nameOf(file.path().toString()))
        .collect(Collectors.toCollection(HashSet::new));
  }

  /** Whether the revision had the problem too. Each of its problems serves once. */
  public boolean had(Problem problem) {
    return known.remove(keyOf(problem));
  }

  /** A file that only one side has may have been moved, so it is known by its problems alone. */
  private String keyOf(Problem problem) {
    String file = revision.nameOf(problem.source());
    return (lasting.contains(file) ? file : "") + " " + problem.fingerprint();
  }

  /** A warning for each table and view that is new, is gone, or has other columns. */
  public List<Problem> schemaChanges() {
    Set<Location> all = new LinkedHashSet<>(now.tables());
    all.addAll(before.tables());
    List<Problem> changes = new ArrayList<>();
    for (Location location : all) {
      List<String> clauses = location.isTemporary() ? List.of() : differences(location);
      if (!clauses.isEmpty()) {
        Fault change =
            Fault.check(
                SCHEMA_CHANGED, Origin.NONE, location, revision.name(), String.join("; ", clauses));
        changes.add(Problem.of(placeOf(location), change).asWarning());
      }
    }
    return changes;
  }

  private List<String> differences(Location location) {
    CatalogEntry old = before.entryOf(location);
    CatalogEntry entry = now.entryOf(location);
    if (old == null || entry == null) {
      return old == entry ? List.of() : List.of(old == null ? "is new" : "is gone");
    }
    return Schemas.differences(Schemas.of(old), Schemas.of(entry));
  }

  private SourceStatement placeOf(Location location) {
    List<SourceStatement> history = now.historyOf(location);
    if (!history.isEmpty()) {
      return history.get(history.size() - 1);
    }
    SourceStatement old = before.historyOf(location).get(0);
    return new SourceStatement(revision.nameOf(old.source()), old.sql(), old.line(), old.column());
  }
}
