package dev.touchstone.rule.generator;

import dev.touchstone.expression.Attribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.ScriptTransformation;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Gives the columns of a TRANSFORM their ids.
 *
 * <pre>
 * ScriptTransformation cat, []   =>   ScriptTransformation cat, [key#1, value#2]
 * </pre>
 */
public final class ResolveScriptColumns implements Rule<ScriptTransformation> {
  @Override
  public Plan rewrite(ScriptTransformation script, Scope scope) {
    if (script.columns().notEmpty()) {
      return script;
    }
    ImmutableList<Attribute> columns =
        script
            .declared()
            .fields()
            .collect(
                field ->
                    Attribute.of(
                        field.name(),
                        field.type().withoutCharTypes(),
                        field.nullable(),
                        scope.newId()));
    return ScriptTransformation.of(
        script.script(),
        script.formats(),
        script.declared(),
        columns,
        script.child(),
        script.origin());
  }
}
