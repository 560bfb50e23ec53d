package dev.touchstone.lsp;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.parse.command.Subjects;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.project.ProjectStatement;
import dev.touchstone.statement.Subject;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What the analysis of some statements read and made.
 *
 * @param makes for each name, what the statements left under it, in order
 * @param functions the statements that declare one
 */
record Facts(Set<Location> reads, Map<Location, String> makes, List<String> functions) {
  static final Facts NONE = new Facts(Set.of(), Map.of(), List.of());

  static Facts of(ProjectStatement statement) {
    Map<Location, String> makes = new HashMap<>();
    for (Location location : statement.changes()) {
      CatalogEntry entry = statement.outcome().next().catalog().entry(location);
      makes.put(
          location,
          entry instanceof ViewDefinition view
              ? view.schema() + statement.rendering().sql()
              : String.valueOf(entry));
    }
    String sql = statement.rendering().sql();
    boolean declares =
        Subjects.of(new Cursor(sql, statement.outcome().next().settings())).kind()
            == Subject.Kind.FUNCTION;
    return new Facts(
        Set.copyOf(statement.lookedUp().keySet()), makes, declares ? List.of(sql) : List.of());
  }

  static Facts of(Collection<Facts> parts) {
    Facts all = new Facts(new HashSet<>(), new HashMap<>(), new ArrayList<>());
    for (Facts part : parts) {
      all.reads.addAll(part.reads);
      part.makes.forEach((location, entry) -> all.makes.merge(location, entry, String::concat));
      all.functions.addAll(part.functions);
    }
    return all;
  }

  /** The names under which the two leave different things. */
  Stream<Location> differences(Facts other) {
    return Stream.concat(makes.keySet().stream(), other.makes.keySet().stream())
        .filter(location -> !Objects.equals(makes.get(location), other.makes.get(location)));
  }

  boolean concern(Predicate<Location> names) {
    return reads.stream().anyMatch(names) || makes.keySet().stream().anyMatch(names);
  }
}
