package dev.touchstone.impact;

import dev.touchstone.catalog.Location;
import dev.touchstone.error.NearNames;
import dev.touchstone.project.Project;
import dev.touchstone.script.UnreadableInputException;
import dev.touchstone.tree.Identifiers;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Finds the column that a user means by {@code TABLE.COLUMN}, whose table may be qualified or not.
 */
public final class ColumnName {
  private ColumnName() {}

  /**
   * Throws with the near names if there is no such column, and with the choices if there are
   * several.
   */
  public static Column find(String option, String written, LineageGraph graph, Project project)
      throws UnreadableInputException {
    String place = option + " " + written;
    List<String> parts =
        Pattern.compile("`((?:[^`]|``)*)`|(?:\\$\\{[^}]*}|[^.])+")
            .matcher(written.toLowerCase(Locale.ROOT))
            .results()
            .map(part -> part.group(1) == null ? part.group() : part.group(1).replace("``", "`"))
            .toList();
    if (parts.size() < 2) {
      throw new UnreadableInputException(place, "write TABLE.COLUMN");
    }
    String name = parts.get(parts.size() - 1);
    Dataset dataset =
        dataset(
            place, Identifiers.dotted(Lists.immutable.ofAll(parts).take(parts.size() - 1)), graph);
    Set<String> known = new LinkedHashSet<>(graph.columns().get(dataset));
    boolean isOpen = known.contains(Column.OTHERS);
    for (Location location : project.catalogTables()) {
      if (Dataset.of(location).equals(dataset)) {
        Schemas.of(project.entryOf(location))
            .each(field -> known.add(field.name().toLowerCase(Locale.ROOT)));
      }
    }
    if (!isOpen && !known.contains(name)) {
      throw new UnreadableInputException(
          place, dataset + " has no such column" + hint(name, known));
    }
    return new Column(dataset, name);
  }

  private static Dataset dataset(String place, String table, LineageGraph graph)
      throws UnreadableInputException {
    List<Dataset> all =
        graph.columns().keySet().stream().filter(dataset -> !dataset.isQuery()).toList();
    List<Dataset> fitting =
        all.stream().filter(dataset -> ("." + dataset.name()).endsWith("." + table)).toList();
    if (fitting.size() > 1) {
      throw new UnreadableInputException(
          place, "that fits " + Lists.immutable.ofAll(fitting).makeString(" and "));
    }
    if (fitting.isEmpty()) {
      throw new UnreadableInputException(
          place,
          "no statement names such a table or view"
              + hint(
                  table.substring(table.lastIndexOf('.') + 1),
                  all.stream()
                      .map(dataset -> dataset.name().substring(dataset.name().lastIndexOf('.') + 1))
                      .toList()));
    }
    return fitting.get(0);
  }

  private static String hint(String name, Iterable<String> known) {
    ImmutableList<String> near = NearNames.of(name, known);
    return near.isEmpty() ? "" : ". Did you mean " + near.makeString(" or ") + "?";
  }
}
