package dev.touchstone.impact;

import dev.touchstone.analyzer.Session;
import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Redaction;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.script.SourceStatement;
import dev.touchstone.tree.Identifiers;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * A table, a view, a directory that is written, or the result of a query.
 *
 * @param name as SQL would write it, in lower case; of a query, its place
 * @param file where a temporary view is made, since two files may each have one of a name
 */
public record Dataset(String name, String file) implements Comparable<Dataset> {
  private static final String QUERY = "the query at ";

  static Dataset of(Location location) {
    return new Dataset(location.toString().toLowerCase(Locale.ROOT), "");
  }

  /** What a name in the statement's plan stands for. Without a name, the statement's own result. */
  static Dataset of(List<String> name, ProjectStatement statement) {
    if (name.isEmpty()) {
      return new Dataset(QUERY + statement.statement().place(), "");
    }
    if (name.size() == 1 && name.get(0).contains("/")) {
      return new Dataset(Redaction.text(name.get(0)), "");
    }
    Session session = statement.session();
    ImmutableList<String> parts = Lists.immutable.ofAll(name);
    if (name.size() > 2) {
      // Each job gives a variable such as ${target} a value of its own.
      return new Dataset(
          Identifiers.dotted(parts).toLowerCase(Locale.ROOT),
          Holes.fill(parts.getLast()) ? statement.statement().source() : "");
    }
    SearchPath path = SearchPath.of(session.catalog(), session.settings());
    Location view = new Location(Catalog.TEMPORARY, session.settings().nameKey(parts.getLast()));
    if (name.size() == 1 && statement.changes().contains(view)) {
      return new Dataset(of(view).name(), statement.statement().source());
    }
    // Else it is a temporary view that is read, or a table that was not found.
    Location location = path.locate(parts);
    return new Dataset(
        of(location).name(),
        location.equals(view)
            ? statement
                .lookedUp()
                .getOrDefault(view, Optional.empty())
                .map(SourceStatement::source)
                .orElse("")
            : "");
  }

  public boolean isQuery() {
    return name.startsWith(QUERY);
  }

  @Override
  public int compareTo(Dataset other) {
    return Comparator.comparing(Dataset::name).thenComparing(Dataset::file).compare(this, other);
  }

  @Override
  public String toString() {
    return file.isEmpty() ? name : name + " (in " + file + ")";
  }
}
