package dev.touchstone.rule.name;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Metadata;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;

/** Gives each item of a select list its name and id, once its value is resolved. */
public final class ResolveAliases implements Rule<UnresolvedAlias> {
  @Override
  public Expression rewrite(UnresolvedAlias item, Scope scope) {
    Expression value = item.child();
    if (!value.isResolved()) {
      return item;
    }
    if (item.naming() == UnresolvedAlias.Naming.EXPLICIT) {
      Metadata metadata =
          new Metadata(
              false,
              value instanceof Attribute column
                  ? column.metadata().declaredType()
                  : Optional.empty());
      return Alias.of(value, item.name(), scope.newId(), metadata, item.origin());
    }
    if (value instanceof Call call && call.routine().kind() == Routine.Kind.GENERATOR) {
      return MultiAlias.of(value, Lists.immutable.empty(), item.origin());
    }
    if (value instanceof NamedExpression) {
      return value;
    }
    return Alias.of(
        value, value.prettyName(), scope.newId(), Metadata.GENERATED_NAME, item.origin());
  }
}
