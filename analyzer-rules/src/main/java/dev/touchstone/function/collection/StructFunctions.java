package dev.touchstone.function.collection;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The constructors of structs. A bound call has names and values by turns. */
public final class StructFunctions extends Family {
  @Override
  protected void declare() {
    constructor(scalar("named_struct")).binds(StructFunctions::bindNamed);
    constructor(scalar("struct"))
        .binds(call -> bindNamed(call.with(withNames(call))))
        .named((call, text) -> name(call, false, text.add("struct(")));
    constructor(operator(Operator.ROW))
        .internal()
        .binds(call -> bindNamed(call.with(withNames(call))))
        .spelled("named_struct")
        .named((call, text) -> name(call, true, text.add("named_struct(")));
  }

  private static Declaration constructor(Declaration declaration) {
    return declaration
        .takes(ANY.optional().repeated())
        .neverNull()
        .evaluatesNulls(StructFunctions::fields);
  }

  /** Only a name that the query gave with AS has an origin, and so shows in a column's name. */
  private static ImmutableList<Expression> withNames(Invocation call) {
    MutableList<Expression> arguments = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i++) {
      Expression item = call.argument(i);
      String name = nameOf(item).orElse("col" + (i + 1));
      Origin origin = item instanceof Alias ? item.origin() : Origin.NONE;
      arguments.with(Literal.of(name, AtomicType.STRING, origin)).add(Alias.strip(item));
    }
    return arguments.toImmutable();
  }

  /** The name that an expression passes on to a field. */
  static Optional<String> nameOf(Expression item) {
    if (item instanceof NamedExpression named) {
      return Optional.of(named.name());
    }
    if (item instanceof GetStructField field) {
      return Optional.of(field.name());
    }
    if (item instanceof LambdaVariable variable) {
      return Optional.of(variable.name());
    }
    if (item instanceof Call call
        && call.is(Operator.SUBSCRIPT)
        && call.arguments().get(1) instanceof Literal key
        && key.value() instanceof String name) {
      return Optional.of(name);
    }
    return Optional.empty();
  }

  private static void name(Call call, boolean withNames, Text text) {
    for (int i = 0; i < call.arguments().size(); i += 2) {
      Expression name = call.arguments().get(i);
      text.add(i == 0 ? "" : ", ");
      if (withNames) {
        text.add(name).add(", ");
      }
      text.add(call.arguments().get(i + 1));
      if (name.origin().isKnown()) {
        text.add(" AS ").add(name);
      }
    }
    text.add(")");
  }

  private static Expression bindNamed(Invocation call) {
    if (call.count() % 2 != 0) {
      throw call.failsCheck("WRONG_NUM_ARGS.WITHOUT_SUGGESTION", "needs names and values in pairs");
    }
    MutableList<StructField> fields = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i += 2) {
      if (!call.argument(i).isFoldable() || call.type(i) != AtomicType.STRING) {
        throw call.mismatch(
            "CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING", "needs constant strings as names");
      }
      String name = (String) call.requiredConstant(i);
      fields.add(new StructField(name, call.type(i + 1), call.argument(i + 1).nullable()));
    }
    return call.call(new StructType(fields.toImmutable()));
  }

  private static Object fields(Arguments arguments) {
    List<@Nullable Object> fields = new ArrayList<>();
    for (int i = 1; i < arguments.count(); i += 2) {
      fields.add(arguments.get(i));
    }
    return fields;
  }
}
