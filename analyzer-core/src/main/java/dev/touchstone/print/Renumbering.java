package dev.touchstone.print;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.tree.Trait;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;

/** Numbers the ids in a plan's text from 0, in order of first appearance, as transcripts do. */
final class Renumbering {
  private static final Pattern ID =
      Pattern.compile("(#|CTERelationDef |CTERelationRef |UnionLoop |UnionLoopRef )(\\d+)");

  private final Map<String, String> shownAs = new HashMap<>();
  private final IntObjectHashMap<CteRelationDef> definitions = new IntObjectHashMap<>();
  private final Set<String> shownByReferences = new HashSet<>();

  private Renumbering() {}

  static String apply(String text, Plan plan) {
    Renumbering renumbering = new Renumbering();
    renumbering.pairReferences(plan);
    return renumbering.renumber(text);
  }

  /**
   * Spark shows a reference with its definition's ids, unless an earlier one has shown any of them.
   */
  private void pairReferences(Plan plan) {
    if (!plan.has(Trait.CTE_REFERENCE)) {
      return;
    }
    if (plan instanceof CteRelationRef reference && definitions.containsKey(reference.id())) {
      pair(idsOf(reference), idsOf(definitions.get(reference.id())));
    }
    for (Plan child : plan.children()) {
      pairReferences(child);
      if (child instanceof CteRelationDef definition) {
        definitions.put(definition.id(), definition);
      }
    }
    SubqueryExpression.in(plan).forEach(subquery -> pairReferences(subquery.plan()));
  }

  private void pair(ImmutableList<String> own, ImmutableList<String> defined) {
    boolean isFirst = defined.noneSatisfy(shownByReferences::contains);
    if (isFirst) {
      own.forEachWithIndex((id, i) -> shownAs.put(id, defined.get(i)));
    }
    shownByReferences.addAll((isFirst ? defined : own).castToList());
  }

  private ImmutableList<String> idsOf(Plan plan) {
    return plan.output().collect(column -> shown(String.valueOf(column.id())));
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
