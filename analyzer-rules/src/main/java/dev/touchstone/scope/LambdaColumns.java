package dev.touchstone.scope;

import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** The body of a lambda sees its parameters before anything else. */
final class LambdaColumns extends Columns {
  private final ImmutableList<LambdaVariable> parameters;
  private final Columns enclosing;

  LambdaColumns(ImmutableList<LambdaVariable> parameters, Columns enclosing) {
    super(enclosing);
    this.parameters = parameters;
    this.enclosing = enclosing;
  }

  @Override
  public Expression resolve(UnresolvedAttribute name) {
    LambdaVariable parameter =
        parameters.detect(each -> settings.sameName(each.name(), name.nameParts().getFirst()));
    return parameter == null ? enclosing.resolve(name) : Fields.path(parameter, name, 1, settings);
  }

  @Override
  public MutableList<Attribute> candidates(ImmutableList<String> nameParts) {
    return enclosing.candidates(nameParts);
  }
}
