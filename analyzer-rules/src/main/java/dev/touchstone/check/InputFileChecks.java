package dev.touchstone.check;

import static dev.touchstone.error.Condition.MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION;

import dev.touchstone.catalog.Table;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.cte.CteRelationDef;
import dev.touchstone.plan.cte.CteRelationRef;
import dev.touchstone.plan.cte.WithCte;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;

/** A function such as {@code input_file_name} must have one file to tell of. */
final class InputFileChecks {
  private final IntIntHashMap sourcesOfCtes = new IntIntHashMap(0);

  private InputFileChecks() {}

  static void check(Plan query) {
    new InputFileChecks().sources(query);
  }

  /** How many tables of files a row of the plan comes from. */
  private int sources(Plan plan) {
    if (plan instanceof WithCte with) {
      with.definitions()
          .each(each -> sourcesOfCtes.put(((CteRelationDef) each).id(), sources(each)));
      return sources(with.plan());
    }
    if (plan instanceof CteRelationRef reference) {
      return sourcesOfCtes.get(reference.id());
    }
    if (plan instanceof Relation relation) {
      // Iceberg reads its files itself.
      Table table = relation.table();
      return table.isStandIn() || table.provider().equals("iceberg") || plan.has(Trait.STREAMING)
          ? 0
          : 1;
    }
    long below = plan.children().sumOfInt(this::sources);
    int count = (int) Math.min(below, plan instanceof Union ? 1 : 2);
    if (count > 1) {
      plan.expressions().each(InputFileChecks::refuseIn);
    }
    return count;
  }

  private static void refuseIn(Expression part) {
    if (part instanceof Call call && Property.READS_INPUT_FILE.holdsFor(call)) {
      throw Fault.check(MULTI_SOURCES_UNSUPPORTED_FOR_EXPRESSION, call.origin(), call).raise();
    }
    part.children().each(InputFileChecks::refuseIn);
  }
}
