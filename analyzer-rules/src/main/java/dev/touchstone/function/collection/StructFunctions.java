package dev.touchstone.function.collection;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Metadata;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.VariableReference;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.function.variant.VariantPath;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The constructors of structs. A bound call has names and values by turns. */
public final class StructFunctions extends Family {
  @Override
  protected void declare() {
    Parameter items = ANY.optional().repeated();
    scalar("named_struct")
        .is(Property.STRUCT_CONSTRUCTOR)
        .takes(items)
        .binds(StructFunctions::bindNamed)
        .neverNull()
        .prints(
            (call, text) ->
                text.call(
                    call.is(Operator.ROW) ? "named_struct" : call.routine().name(),
                    call.arguments()))
        .named(StructFunctions::name)
        .evaluatesNulls(StructFunctions::fields);
    scalar("struct")
        .is(Property.NAMES_FIELDS)
        .takes(items)
        .binds(StructFunctions::bindUnnamed)
        .evaluatesNulls(StructFunctions::fields);
    operator(Operator.ROW).internal().takes(items).binds(StructFunctions::bindUnnamed);
  }

  /**
   * The call becomes a synonym of {@code named_struct}, so that GROUP BY takes one for the other.
   */
  private static Expression bindUnnamed(Invocation call) {
    Signature synonym =
        FunctionTable.of(call.settings())
            .overloads("named_struct")
            .getOnly()
            .called(call.signature().name());
    return bindNamed(
        new Invocation(synonym, withNames(call), call.clauses(), call.settings(), call.origin()));
  }

  /** Only a name that the query gave with AS shows in a column's name. */
  private static ImmutableList<Expression> withNames(Invocation call) {
    MutableList<Expression> arguments = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i++) {
      Expression item = call.argument(i);
      String name = nameOf(item).orElse("col" + (i + 1));
      arguments.add(
          item instanceof Alias alias && alias.isWritten()
              ? Literal.alias(name, item.origin())
              : Literal.of(name, AtomicType.STRING));
      arguments.add(Alias.strip(item));
    }
    return arguments.toImmutable();
  }

  /** The expression as Spark names a column that it adds: struct(1), and not struct(1 AS a). */
  public static Expression withoutAliases(Expression part) {
    return part instanceof Literal name && name.dataType().isString()
        ? Literal.of(name.value(), name.dataType())
        : part.mapChildren(StructFunctions::withoutAliases);
  }

  /** Names the nameless items by their written positions, which a star before them would shift. */
  public static ImmutableList<Expression> numbered(
      ImmutableList<Expression> items, IntSupplier ids) {
    return items.collectWithIndex(
        (item, i) ->
            item instanceof UnresolvedStar || nameOf(item).isPresent()
                ? item
                : Alias.of(item, "col" + (i + 1), ids.getAsInt(), Metadata.NONE, Origin.NONE));
  }

  /** The name that an expression passes on to a field. */
  static Optional<String> nameOf(Expression item) {
    if (item instanceof VariableReference variable) {
      return Optional.of(variable.written().getLast());
    }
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
    return VariantPath.nameOf(item);
  }

  private static void name(Call call, Text text) {
    if (call.routine().name().equals("named_struct")) {
      text.call("named_struct", call.arguments());
      return;
    }
    boolean withNames = call.is(Operator.ROW);
    text.add(withNames ? "named_struct(" : "struct(");
    for (int i = 0; i < call.arguments().size(); i += 2) {
      Expression name = call.arguments().get(i);
      text.add(i == 0 ? "" : ", ");
      if (withNames) {
        text.add(name).add(", ");
      }
      text.add(call.arguments().get(i + 1));
      if (name instanceof Literal literal && literal.isAlias()) {
        text.add(" AS ").add(name);
      }
    }
    text.add(")");
  }

  private static Expression bindNamed(Invocation call) {
    if (call.count() % 2 != 0) {
      throw call.mismatch(
          WRONG_NUM_ARGS__WITHOUT_SUGGESTION,
          "2n (n > 0)",
          call.count(),
          "needs names and values in pairs");
    }
    MutableList<StructField> fields = Lists.mutable.empty();
    for (int i = 0; i < call.count(); i += 2) {
      if (!call.argument(i).isFoldable() || !call.type(i).isString()) {
        throw call.mismatch(
            DATATYPE_MISMATCH__CREATE_NAMED_STRUCT_WITHOUT_FOLDABLE_STRING,
            Quote.bracketed(
                call.arguments()
                    .collectWithIndex(
                        (name, at) ->
                            at % 2 == 0 && (!name.isFoldable() || !name.dataType().isString())
                                ? List.of(name)
                                : List.<Expression>of())
                    .flatCollect(names -> names)));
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
