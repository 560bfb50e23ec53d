package dev.touchstone.rule.variable;

import static dev.touchstone.error.Condition.NOT_A_CONSTANT_STRING__NOT_CONSTANT;
import static dev.touchstone.error.Condition.NOT_A_CONSTANT_STRING__NULL;
import static dev.touchstone.error.Condition.NOT_A_CONSTANT_STRING__WRONG_TYPE;

import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.IdentifierClause;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.function.Interpreter;
import dev.touchstone.parse.token.Names;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.value.Utf8;

/**
 * Replaces IDENTIFIER with the name that its constant spells.
 *
 * <pre>
 * IDENTIFIER(concat(t., a))   =>   't.a
 * </pre>
 */
public final class ResolveIdentifierClauses implements Rule<IdentifierClause> {
  @Override
  public Expression rewrite(IdentifierClause clause, Scope scope) {
    Expression text = clause.child();
    if (!text.isResolved()) {
      return clause;
    }
    if (text.has(Trait.UNKNOWN)) {
      return UnknownValue.unread(clause.origin());
    }
    return UnresolvedAttribute.of(Names.spelt(fold(text), scope.settings()), clause.origin());
  }

  /** The value of the clause's resolved argument. */
  public static String fold(Expression text) {
    if (text.has(Trait.UNKNOWN)) {
      throw Fault.unsupported(Feature.IDENTIFIER_CLAUSE, text.origin()).raise();
    }
    if (text.has(Trait.NOT_FOLDABLE)) {
      throw fault(NOT_A_CONSTANT_STRING__NOT_CONSTANT, text).raise();
    }
    if (!text.dataType().isString() || text.dataType().isCollated()) {
      throw Fault.resolution(
              NOT_A_CONSTANT_STRING__WRONG_TYPE,
              text.origin(),
              SqlText.of(text),
              "IDENTIFIER",
              text.dataType().catalogString())
          .raise();
    }
    if (!(Interpreter.fold(text) instanceof String value)) {
      throw fault(NOT_A_CONSTANT_STRING__NULL, text).raise();
    }
    return Utf8.toJava(value);
  }

  private static Fault fault(Condition condition, Expression text) {
    return Fault.resolution(condition, text.origin(), SqlText.of(text), "IDENTIFIER");
  }
}
