package dev.touchstone.fuzz;

import dev.touchstone.compare.Difference;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.join.Join;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Node;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Sorts differences into groups. One belongs to a group if it has the same cause, and its query has
 * every operator and function of the group's reduced query; so most are never reduced themselves.
 */
public final class Groups {
  private static final List<Class<?>> COMMONPLACE =
      List.of(
          Literal.class,
          OneRowRelation.class,
          Project.class,
          SubqueryAlias.class,
          UnresolvedAlias.class,
          UnresolvedAttribute.class,
          UnresolvedRelation.class);

  private final Map<Finding, Set<String>> features = new LinkedHashMap<>();
  private final Map<Finding, Integer> sizes = new LinkedHashMap<>();

  /** Counts the difference under the first group that it belongs to, if any. */
  boolean join(Difference difference) {
    Set<String> own = featuresOf(difference);
    for (Map.Entry<Finding, Set<String>> group : features.entrySet()) {
      if (group.getKey().difference().cause().equals(difference.cause())
          && own.containsAll(group.getValue())) {
        sizes.merge(group.getKey(), 1, Integer::sum);
        return true;
      }
    }
    return false;
  }

  void add(Finding finding) {
    features.put(finding, featuresOf(finding.difference()));
    sizes.put(finding, 1);
  }

  /** Each finding, in the order of discovery, with the number of differences that it stands for. */
  public Map<Finding, Integer> sizes() {
    return Collections.unmodifiableMap(sizes);
  }

  private static Set<String> featuresOf(Difference difference) {
    return QueryTree.parse(difference.trial().statement()).stream()
        .flatMap(query -> query.nodes().stream())
        .filter(node -> COMMONPLACE.stream().noneMatch(kind -> kind.isInstance(node)))
        .map(Groups::feature)
        .collect(Collectors.toSet());
  }

  private static String feature(Node node) {
    if (node instanceof UnresolvedFunction function) {
      return function.nameParts().getLast().toLowerCase(Locale.ROOT);
    }
    if (node instanceof UnresolvedOperator call) {
      return call.operator().name();
    }
    if (node instanceof SubqueryExpression subquery) {
      return subquery.kind().name();
    }
    return node instanceof Join join ? join.type().name() : node.getClass().getName();
  }
}
