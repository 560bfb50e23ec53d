package dev.touchstone.platform.form;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.command.Faults;
import dev.touchstone.command.Refusals;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.statement.QualifiedName;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/**
 * What is demanded of every platform's statement: that its tables exist, and that its columns,
 * expressions and queries resolve.
 */
public final class Checks {
  private final Context context;
  private final Faults faults = new Faults();

  /**
   * The last table, relation, source or query, as it was parsed; null if it has a fault, or if
   * unread text follows it.
   */
  private @Nullable Plan input;

  private @Nullable Table first;

  Checks(Context context) {
    this.context = context;
  }

  /** Gives the first table that the statement names, if it names one. */
  @Nullable Table check(Match match) {
    for (Match.Item item : match.items()) {
      Slot slot = item.slot();
      if (slot != null) {
        faults.check(() -> check(slot, item));
      }
    }
    faults.raise();
    return first;
  }

  private void check(Slot slot, Match.Item item) {
    Plan rows = input;
    switch (slot) {
      case TABLE, RELATION -> relation((QualifiedName) item.value(), slot == Slot.TABLE);
      case VERSIONED, SOURCE, QUERY -> enter((Plan) item.value());
      case GROUP -> input = null;
      case COLUMN, VALUE -> {
        if (rows != null) {
          context.resolve(selecting((Expression) item.value(), rows));
        }
      }
      case CONDITION -> {
        if (rows != null) {
          context.resolve(Filter.of((Expression) item.value(), rows, item.origin()));
        }
      }
      case ARGUMENT ->
          context.resolve(
              selecting(
                  item.value() instanceof NamedArgument named
                      ? named.child()
                      : (Expression) item.value(),
                  OneRowRelation.of(item.origin())));
      default -> {}
    }
  }

  private void relation(QualifiedName name, boolean needsTable) {
    Plan base = Targets.base(enter(UnresolvedRelation.of(name.parts(), name.origin())));
    if (base instanceof View && needsTable) {
      throw Refusals.notATable(name, false);
    }
    if (first == null && base instanceof Relation relation) {
      first = relation.table();
    }
  }

  private Plan enter(Plan parsed) {
    input = null;
    Plan resolved = context.resolve(parsed);
    input = parsed;
    return resolved;
  }

  public static Plan selecting(Expression value, Plan rows) {
    return Project.of(
        Lists.immutable.of(UnresolvedAlias.named(value, "value", value.origin())),
        rows,
        value.origin());
  }
}
