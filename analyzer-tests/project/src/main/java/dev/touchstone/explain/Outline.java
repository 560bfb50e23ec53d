package dev.touchstone.explain;

import dev.touchstone.config.Redaction;
import dev.touchstone.expression.Expression;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Trait;
import java.util.ArrayList;
import java.util.List;

/**
 * A tree as one line for each operator. Unlike a plan's final text it keeps the analyzer's own ids,
 * so that a column has one number through all steps.
 */
final class Outline {
  /**
   * Each step prints what it changes, or the whole plan. Past this much text, a statement's other
   * steps are shown as one.
   */
  static final long MOST_CHARACTERS_OF_STEPS = 30_000_000;

  private static final long MOST_CHARACTERS = 4_000_000;

  /** One operator, and how many lie above it. */
  record Line(int depth, String text) {}

  private final List<Line> lines = new ArrayList<>();
  private final Redaction redaction;
  private long characters;

  private Outline(Redaction redaction) {
    this.redaction = redaction;
  }

  /** The lines of a plan, or of an expression and its subqueries. */
  static List<Line> of(Node node, Redaction redaction) {
    Outline outline = new Outline(redaction);
    outline.add(node, 0);
    return outline.lines;
  }

  /** What it costs to make or to show these lines. */
  static long characters(List<Line> lines) {
    return lines.stream().mapToLong(line -> line.depth() + line.text().length()).sum();
  }

  private void add(Node node, int depth) {
    if (characters > MOST_CHARACTERS) {
      return;
    }
    String text = redaction.apply(node.toString().strip());
    characters += depth + text.length();
    lines.add(
        new Line(depth, characters > MOST_CHARACTERS ? "(The rest is too large to show.)" : text));
    if (node instanceof Plan plan) {
      SubqueryExpression.in(plan).forEach(subquery -> add(subquery.plan(), depth + 1));
      plan.children().forEach(child -> add(child, depth + 1));
    } else {
      ((Expression) node)
          .forEach(
              Trait.SUBQUERY,
              SubqueryExpression.class,
              subquery -> add(subquery.plan(), depth + 1));
    }
  }
}
