package dev.touchstone.print;

import dev.touchstone.error.Limit;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.time.EventTimeWatermark;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;

/** Prints a plan as Spark's {@code treeString} does, with ids numbered from 0 as they appear. */
public final class PlanPrinter {
  private final Text text = new Text(Text.Style.PLAN);
  private final StringBuilder margin = new StringBuilder();

  private PlanPrinter() {}

  public static String print(Plan plan) {
    PlanPrinter printer = new PlanPrinter();
    printer.subtree(plan);
    return Renumbering.apply(printer.text.toString().stripTrailing(), plan);
  }

  private void subtree(Plan plan) {
    if (plan instanceof EventTimeWatermark watermark && !plan.has(Trait.STREAMING)) {
      // Spark drops the watermark of a batch, and the columns above keep its mark.
      subtree(watermark.child());
      return;
    }
    text.add(plan.childrenHave(Trait.STREAMING) && !(plan instanceof View) ? "~" : "")
        .add(plan)
        .add("\n");
    Limit.PLAN_TEXT.check(text.length(), Origin.NONE);
    ImmutableList<Plan> children = plan.children();
    if (plan.has(Trait.SUBQUERY)) {
      int length = margin.length();
      margin.append(children.isEmpty() ? "   " : ":  ");
      branches(SubqueryExpression.in(plan).collect(SubqueryExpression::plan));
      margin.setLength(length);
    }
    branches(children);
  }

  private void branches(ListIterable<Plan> plans) {
    int length = margin.length();
    for (int i = 0; i < plans.size(); i++) {
      boolean last = i == plans.size() - 1;
      text.add(margin.toString()).add(last ? "+- " : ":- ");
      margin.append(last ? "   " : ":  ");
      subtree(plans.get(i));
      margin.setLength(length);
    }
  }
}
