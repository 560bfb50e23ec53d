package dev.touchstone.generate;

import dev.touchstone.generate.call.EdgeTable;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedRelation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a query can see from where it stands.
 *
 * @param relations tables, views and CTEs, the innermost last
 * @param outer the place in the enclosing query, for a subquery that may be correlated
 */
record Context(Draft draft, List<Named> relations, Routines routines, @Nullable Site outer) {
  /**
   * Something that FROM can name.
   *
   * @param name the qualifier that it has without an alias
   * @param sql what stands in FROM, which is not always the name
   */
  record Named(String name, String sql, List<Column> columns, boolean isCte) {}

  static Context of(Draft draft, List<GeneratedRelation> catalog) {
    List<Named> relations = new ArrayList<>();
    for (GeneratedRelation relation : catalog) {
      String name = relation.name();
      if (EdgeTable.is(relation)) {
        continue;
      }
      String last = name.replaceFirst("^(?:(?:\\w+|`[^`]*`)\\.)+", "");
      relations.add(new Named(last, name, relation.columns(), false));
      if (name.equals(last)
          && relation.kind() != GeneratedRelation.Kind.TEMPORARY_VIEW
          && draft.uses(Feature.QUALIFIED_TABLES, 15)) {
        relations.add(new Named(name, "default." + name, relation.columns(), false));
      }
    }
    return new Context(draft, relations, Routines.NONE, null);
  }

  Choices choices() {
    return draft.choices();
  }

  /** With a CTE, which hides whatever had its name, unless that is written with a database. */
  Context defining(Named cte) {
    List<Named> visible = new ArrayList<>(relations);
    visible.removeIf(
        other -> other.name().equals(cte.name()) && (other.isCte() || !other.sql().contains(".")));
    visible.add(cte);
    return new Context(draft, visible, routines, outer);
  }

  Context correlatedWith(Site site) {
    return new Context(draft, relations, routines, site);
  }

  Context uncorrelated() {
    return new Context(draft, relations, routines, null);
  }

  Context seeing(Routines others) {
    return new Context(draft, relations, others, outer);
  }
}
