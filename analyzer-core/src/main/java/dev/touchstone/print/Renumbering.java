package dev.touchstone.print;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.tree.Trait;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;

/** Numbers the ids in a plan's text from 0, in order of first appearance, as transcripts do. */
final class Renumbering {
  private static final Pattern ID =
      Pattern.compile("(#|CTERelationDef |CTERelationRef |UnionLoop |UnionLoopRef )(\\d+)");

  private final Map<String, String> shownAs = new HashMap<>();
  private final IntObjectHashMap<CteRelationDef> unreferenced = new IntObjectHashMap<>();

  private Renumbering() {}

  static String apply(String text, Plan plan) {
    Renumbering renumbering = new Renumbering();
    renumbering.pairFirstReferences(plan);
    return renumbering.renumber(text);
  }

  /** Spark shows the first reference to a CTE with the columns of its definition. */
  private void pairFirstReferences(Plan plan) {
    if (!plan.has(Trait.CTE_REFERENCE)) {
      return;
    }
    if (plan instanceof CteRelationRef reference) {
      CteRelationDef definition = unreferenced.remove(reference.id());
      if (definition != null && definition.output().size() == reference.output().size()) {
        reference
            .output()
            .forEachWithIndex(
                (column, i) ->
                    shownAs.put(
                        String.valueOf(column.id()),
                        shown(String.valueOf(definition.output().get(i).id()))));
      }
    }
    for (Plan child : plan.children()) {
      pairFirstReferences(child);
      if (child instanceof CteRelationDef definition) {
        unreferenced.put(definition.id(), definition);
      }
    }
    SubqueryExpression.in(plan).forEach(subquery -> pairFirstReferences(subquery.plan()));
  }

  private String shown(String id) {
    return shownAs.getOrDefault(id, id);
  }

  private String renumber(String text) {
    Map<String, Integer> columns = new HashMap<>();
    Map<String, Integer> ctes = new HashMap<>();
    StringBuilder out = new StringBuilder(text.length());
    int done = 0;
    for (Matcher id = ID.matcher(text); id.find(); done = id.end()) {
      boolean isColumn = text.charAt(id.start()) == '#';
      Map<String, Integer> seen = isColumn ? columns : ctes;
      String key = isColumn ? shown(id.group(2)) : id.group(2);
      out.append(text, done, id.start(2)).append(seen.computeIfAbsent(key, unused -> seen.size()));
    }
    return out.append(text, done, text.length()).toString();
  }
}
