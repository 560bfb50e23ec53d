package dev.touchstone.rewrite;

import dev.touchstone.tree.Node;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.List;

/** Rules that run together to a fixed point, indexed by the kind of node that they take. */
public final class Batch<S> {
  private final int wakesOn;
  private final List<RewriteRule<?, S>> rules;
  private final ClassValue<List<RewriteRule<Node, S>>> byKind =
      new ClassValue<>() {
        @Override
        @SuppressWarnings("unchecked") // Each rule gets only nodes of the kind that it declares.
        protected List<RewriteRule<Node, S>> computeValue(Class<?> kind) {
          List<RewriteRule<Node, S>> matching = new ArrayList<>();
          for (RewriteRule<?, S> rule : rules) {
            if (kindOf(rule).isAssignableFrom(kind)) {
              matching.add((RewriteRule<Node, S>) rule);
            }
          }
          return matching;
        }
      };

  /**
   * Makes a batch. Where two rules apply to a node, the earlier goes first.
   *
   * @param wakesOn the traits of which a subtree has at least one if these rules can change it
   */
  public Batch(int wakesOn, List<? extends RewriteRule<?, S>> rules) {
    this.wakesOn = wakesOn;
    this.rules = List.copyOf(rules);
  }

  public List<String> ruleNames() {
    return rules.stream().map(RewriteRule::name).toList();
  }

  int wakesOn() {
    return wakesOn;
  }

  List<RewriteRule<Node, S>> rulesFor(Node node) {
    return byKind.get(node.getClass());
  }

  private static Class<?> kindOf(RewriteRule<?, ?> rule) {
    ParameterizedType declared = (ParameterizedType) rule.getClass().getGenericInterfaces()[0];
    return (Class<?>) declared.getActualTypeArguments()[0];
  }
}
