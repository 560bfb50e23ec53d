package dev.touchstone.rule.generator;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.function.Binder;
import dev.touchstone.function.Clauses;
import dev.touchstone.function.format.JsonTable;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedJsonTable;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;

/**
 * Makes a generator of JSON_TABLE.
 *
 * <pre>
 * 'UnresolvedJsonTable j#0, $[*]   =>   Generate json_table(j#0, $[*], …), [p#1]
 *                                       +- OneRowRelation
 * </pre>
 */
public final class ResolveJsonTables implements Rule<UnresolvedJsonTable> {
  @Override
  public Plan rewrite(UnresolvedJsonTable table, Scope scope) {
    if (table.json().has(Trait.UNRESOLVED)) {
      return table;
    }
    // The columns do not depend on the text.
    Expression json =
        UnknownValue.isTypeOf(table.json())
            ? Cast.forced(table.json(), AtomicType.STRING, scope.settings())
            : table.json();
    Expression call =
        Binder.bind(
            Lists.immutable.of(JsonTable.of(table)),
            Lists.immutable.of(json),
            Clauses.NONE,
            scope.settings(),
            table.origin());
    return Generators.generate(
        (Call) call,
        false,
        Optional.empty(),
        Lists.immutable.empty(),
        OneRowRelation.of(table.origin()),
        scope);
  }
}
