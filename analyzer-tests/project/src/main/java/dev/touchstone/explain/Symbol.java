package dev.touchstone.explain;

import java.util.List;
import java.util.Locale;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Something of the catalog that a name stands for.
 *
 * @param relation the name of the table or view, or of the one that has the column; empty for a
 *     function
 * @param name of the column or the function, in lower case; empty for a relation
 */
public record Symbol(List<String> relation, String name) {
  static Symbol ofRelation(ImmutableList<String> relation) {
    return new Symbol(relation.castToList(), "");
  }

  static Symbol of(ImmutableList<String> relation, String name) {
    return new Symbol(relation.castToList(), name.toLowerCase(Locale.ROOT));
  }
}
