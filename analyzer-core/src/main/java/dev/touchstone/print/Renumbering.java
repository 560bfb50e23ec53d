package dev.touchstone.print;

import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.tree.Trait;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;

/** Numbers the ids in a plan's text from 0, in order of first appearance, as transcripts do. */
final class Renumbering {
  /** The words that stand before the id of a CTE. That of a column follows a #. */
  private static final List<String> BEFORE_CTE =
      List.of("CTERelationDef ", "CTERelationRef ", "UnionLoop ", "UnionLoopRef ");

  private static final int MOST_DIGITS = 9;

  private final IntIntHashMap shownAs = new IntIntHashMap();
  private final IntObjectHashMap<CteRelationDef> definitions = new IntObjectHashMap<>();
  private final IntHashSet shownByReferences = new IntHashSet();

  /** Digits in a string may look like an id too. Those that can be none get negative keys. */
  private final Map<String, Integer> otherDigits = new HashMap<>();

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

  private void pair(int[] own, int[] defined) {
    boolean isFirst = !shownByReferences.containsAny(defined);
    for (int i = 0; isFirst && i < own.length; i++) {
      shownAs.put(own[i], defined[i]);
    }
    shownByReferences.addAll(isFirst ? defined : own);
  }

  private int[] idsOf(Plan plan) {
    return plan.output().collectInt(column -> shown(column.id())).toArray();
  }

  private int shown(int id) {
    return shownAs.getIfAbsent(id, id);
  }

  private String renumber(String text) {
    IntIntHashMap columns = new IntIntHashMap();
    IntIntHashMap ctes = new IntIntHashMap();
    StringBuilder out = new StringBuilder(text.length());
    int done = 0;
    int end;
    for (int start = afterRun(text, 0, false);
        start < text.length();
        start = afterRun(text, end, false)) {
      end = afterRun(text, start, true);
      boolean isColumn = text.startsWith("#", start - 1);
      if (isColumn || isOfCte(text, start)) {
        IntIntHashMap seen = isColumn ? columns : ctes;
        int key = keyOf(text, start, end);
        out.append(text, done, start)
            .append(seen.getIfAbsentPut(isColumn ? shown(key) : key, seen.size()));
        done = end;
      }
    }
    return out.append(text, done, text.length()).toString();
  }

  /** The end of a run of digits, or of other characters. */
  private static int afterRun(String text, int start, boolean ofDigits) {
    int end = start;
    while (end < text.length()
        && (text.charAt(end) >= '0' && text.charAt(end) <= '9') == ofDigits) {
      end++;
    }
    return end;
  }

  private static boolean isOfCte(String text, int start) {
    for (String word : BEFORE_CTE) {
      if (text.startsWith(word, start - word.length())) {
        return true;
      }
    }
    return false;
  }

  private int keyOf(String text, int start, int end) {
    boolean canBeId = end - start <= MOST_DIGITS && (end - start == 1 || text.charAt(start) != '0');
    return canBeId
        ? Integer.parseInt(text, start, end, 10)
        : otherDigits.computeIfAbsent(
            text.substring(start, end), unused -> Integer.MIN_VALUE + otherDigits.size());
  }
}
