package dev.touchstone.rule.name;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Metadata;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.function.variant.VariantPath;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Fields;
import dev.touchstone.scope.LiteralFunctions;
import dev.touchstone.scope.Scope;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Gives each item of a select list its name and id, once its value is resolved.
 *
 * <pre>
 * Project [a#0, (a#0 + 1)]   =>   Project [a#0, (a#0 + 1) AS (a + 1)#1]
 * </pre>
 */
public final class ResolveAliases implements Rule<UnresolvedAlias> {
  @Override
  public Expression rewrite(UnresolvedAlias item, Scope scope) {
    Expression value = item.child();
    if (!value.isResolved()) {
      return item;
    }
    if (Call.is(value, Routine.Kind.GENERATOR)) {
      ImmutableList<String> names =
          item.naming() == UnresolvedAlias.Naming.EXPLICIT
              ? Lists.immutable.of(item.name())
              : Lists.immutable.empty();
      return MultiAlias.of(value, names, item.origin());
    }
    return switch (item.naming()) {
      case EXPLICIT -> named(item, item.name(), scope).written();
      case COLUMN ->
          isColumn(value)
              ? value
              : named(item, LiteralFunctions.columnName(item.name(), value), scope);
      case GENERATED -> unnamed(item, scope);
    };
  }

  private static Expression unnamed(UnresolvedAlias item, Scope scope) {
    Expression value = Literal.withLabel(item.child());
    if (isColumn(value)) {
      return value;
    }

    if (value instanceof OuterReference outer) {
      return named(item, outer.name(), scope);
    }
    Optional<String> field = VariantPath.nameOf(value instanceof Cast cast ? cast.child() : value);
    if (field.isPresent()) {
      return named(item, field.get(), scope);
    }
    if (value instanceof Cast cast
        && Literal.withLabel(cast.child()) instanceof NamedExpression column) {
      return named(item, column.name(), scope);
    }
    Metadata metadata = isConstantOrPath(value) ? Metadata.NONE : Metadata.GENERATED_NAME;
    return Alias.of(value, value.prettyName(), scope.newId(), metadata, item.origin());
  }

  /** An outer column gets an alias, so that the subquery's output has an id of its own. */
  private static boolean isColumn(Expression value) {
    return value instanceof NamedExpression && !(value instanceof OuterReference);
  }

  /** Spark takes the names of these as given, so a view may have them without an alias. */
  private static boolean isConstantOrPath(Expression value) {
    return Fields.isExtraction(value)
        ? value.children().allSatisfy(ResolveAliases::isConstantOrPath)
        : value instanceof Literal || value instanceof Attribute;
  }

  private static Alias named(UnresolvedAlias item, String name, Scope scope) {
    Metadata metadata =
        MissingColumn.unmark(item.child()) instanceof Attribute column
                && !column.metadata().isDuplicate()
            ? column.metadata()
            : Metadata.NONE;
    return Alias.of(item.child(), name, scope.newId(), metadata, item.origin());
  }
}
