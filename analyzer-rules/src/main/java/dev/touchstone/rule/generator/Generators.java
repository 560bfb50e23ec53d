package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.UDTF_ALIAS_NUMBER_MISMATCH;
import static dev.touchstone.error.Condition.UNSUPPORTED_GENERATOR__NESTED_IN_EXPRESSIONS;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.MultiAlias;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Generate;
import dev.touchstone.plan.Plan;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Builds the operator for a call of a generator, wherever that was written. */
public final class Generators {
  private Generators() {}

  /** The call, if the expression is one whose arguments hold no other generator. */
  public static @Nullable Call callIn(Expression expression) {
    Expression value = expression instanceof MultiAlias named ? named.child() : expression;
    return value instanceof Call call
            && call.routine().kind() == Routine.Kind.GENERATOR
            && !Trait.any(call.arguments(), Trait.GENERATOR)
        ? call
        : null;
  }

  /** The fault of a generator that is an argument. */
  public static Fault nested(Object expression, Origin origin) {
    return Fault.resolution(UNSUPPORTED_GENERATOR__NESTED_IN_EXPRESSIONS, origin, expression);
  }

  static Generate generate(
      Call call,
      boolean outer,
      Optional<String> qualifier,
      ImmutableList<String> names,
      Plan child,
      Scope scope) {
    ImmutableList<StructField> fields =
        ((StructType) ((ArrayType) call.dataType()).element()).fields();
    if (names.notEmpty() && names.size() != fields.size()) {
      throw Fault.resolution(
              UDTF_ALIAS_NUMBER_MISMATCH,
              call.origin(),
              fields.size(),
              names.makeString(","),
              call.routine().name(),
              names.size())
          .raise();
    }
    ImmutableList<Attribute> columns =
        fields.collectWithIndex(
            (field, i) ->
                Attribute.of(
                    names.isEmpty() ? field.name() : names.get(i),
                    field.type(),
                    field.nullable(),
                    scope.newId()));
    return Generate.of(
        call, outer || Property.OUTER.holdsFor(call), qualifier, columns, child, call.origin());
  }
}
