package dev.touchstone.command.view;

import static dev.touchstone.error.Condition.NOT_A_CONSTANT_STRING__NOT_CONSTANT;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITHOUT_SUGGESTION;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Context;
import dev.touchstone.command.TemporaryObjects;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.ParsedQuery;
import org.eclipse.collections.api.set.ImmutableSet;

/**
 * The temporary objects that a view's definition uses.
 *
 * @param query the body, resolved
 */
record References(Location view, ParsedQuery body, Plan query, Context context) {
  ViewDefinition.Referred referred() {
    return view.isTemporary()
        ? new ViewDefinition.Referred(views(), functions(), variables())
        : ViewDefinition.Referred.NOTHING;
  }

  /**
   * Spark computes the names in IDENTIFIER at each use, and by then the view sees no variable that
   * stands only there.
   */
  ParsedQuery storedBody(ViewDefinition.Referred referred) {
    if (context.catalog().isLenient()) {
      return body;
    }
    for (Expression name : body.computedNames()) {
      Plan resolved = context.resolve(Scalars.query(name));
      if (!view.isTemporary() && isChecking()) {
        TemporaryObjects.refuse(resolved, "VIEW", view);
      }
      for (VariableReference variable : Scalars.variablesIn(resolved)) {
        if (!referred.variables().contains(variable.name().getLast())) {
          return body.failing(unseen(variable, name));
        }
      }
    }
    return body;
  }

  private Fault unseen(VariableReference variable, Expression name) {
    boolean isOfRelation =
        ParsedQuery.relationsIn(body.plan()).anySatisfy(relation -> relation.writtenParts() == 0);
    return isOfRelation && isChecking()
        ? Fault.resolution(
            NOT_A_CONSTANT_STRING__NOT_CONSTANT, name.origin(), SqlText.of(name), "IDENTIFIER")
        : Fault.check(
            UNRESOLVED_COLUMN__WITHOUT_SUGGESTION, variable.origin(), Quote.id(variable.written()));
  }

  private boolean isChecking() {
    return context.settings().has(Capability.VARIABLES_IN_NAMES_OF_VIEWS);
  }

  private ImmutableSet<String> views() {
    return body.relations()
        .collect(context.state().path()::locate)
        .select(Location::isTemporary)
        .collect(Location::name)
        .toImmutableSet();
  }

  /** All that there are: any that the body names, it has just called. */
  private ImmutableSet<String> functions() {
    return context
        .catalog()
        .functionLocations()
        .select(Location::isTemporary)
        .collect(Location::name)
        .toImmutableSet();
  }

  /** Spark finds them in the plan, so it misses one that is folded away, as in VALUES. */
  private ImmutableSet<String> variables() {
    ImmutableSet<String> declared = context.catalog().variables().names().toImmutableSet();
    return declared.isEmpty() || context.catalog().isLenient()
        ? declared
        : Scalars.variablesIn(query)
            .collect(variable -> variable.name().getLast())
            .toImmutableSet();
  }
}
