package dev.touchstone.function.collation;

import static dev.touchstone.error.Condition.COLLATION_MISMATCH__EXPLICIT;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.LeafExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.window.WindowSpecDefinition;
import dev.touchstone.function.Property;
import dev.touchstone.plan.Aggregate;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.Collation;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StringType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Finds the collation that strings take when they meet. COLLATE beats a column, which beats a
 * constant. Two of equal strength are an error if they were asked for, and otherwise indeterminate.
 */
public final class Precedence {
  /** The strongest comes first. */
  private enum Strength {
    EXPLICIT,
    INDETERMINATE,
    IMPLICIT,
    DEFAULT
  }

  /** Stands in a type for a string, with the strength of its claim. */
  private record Claim(DataType string, Strength strength) implements DataType {
    @Override
    public String catalogString() {
      return string.catalogString();
    }
  }

  private Precedence() {}

  /** The values with the winning collation; as they are if their shapes differ. */
  public static ImmutableList<Expression> unify(
      ImmutableList<Expression> values, Settings settings) {
    DataType winner = winner(values);
    return winner == null ? values : Nodes.map(values, value -> given(value, winner, settings));
  }

  /** Whether the type is or holds a string whose collation is indeterminate. */
  public static boolean isIndeterminate(DataType type) {
    return type.isCollated() && type.contains(part -> part.collation().isIndeterminate());
  }

  /**
   * The type with the collations that the values agree on, or null if there is nothing to agree on.
   */
  private static @Nullable DataType winner(ImmutableList<Expression> values) {
    if (values.noneSatisfy(value -> value.dataType().isCollated())) {
      return null;
    }
    ImmutableList<Expression> strings = values.select(Precedence::holdsString);
    DataType winner = claims(strings.getFirst());
    for (Expression value : strings.drop(1)) {
      DataType claims = claims(value);
      winner =
          winner == null || claims == null ? null : merge(winner, claims, Precedence::stronger);
    }
    return winner;
  }

  private static Expression given(Expression value, DataType winner, Settings settings) {
    DataType type = merge(value.dataType(), winner, (string, claim) -> claim.string());
    if (type == null || type.is(value.dataType())) {
      return value;
    }
    if (value instanceof SubqueryExpression query
        && !(query.plan() instanceof Project || query.plan() instanceof Aggregate)) {
      // Spark changes a subquery's select list, and finds none under a LIMIT.
      return value;
    }
    if (value instanceof Literal literal) {
      return Literal.of(literal.value(), type, literal.origin());
    }
    return value instanceof Cast cast
        ? Cast.of(
            cast.child(),
            type,
            cast.mode(),
            cast.isImplicit() ? cast.author() : Cast.Author.COERCION,
            cast.settings(),
            cast.origin())
        : Cast.forced(value, type, settings);
  }

  /** The value's type with a claim for each string; null where Spark cannot trace them. */
  private static @Nullable DataType claims(Expression value) {
    DataType type = value.dataType();
    if (!holdsString(value)) {
      return type;
    }
    if (Property.SETS_COLLATION.holdsFor(value)) {
      return claimed(type, Strength.EXPLICIT);
    }
    if (value instanceof Cast cast) {
      return claimed(type, holdsString(cast.child()) ? Strength.IMPLICIT : Strength.DEFAULT);
    }
    if (value instanceof NamedExpression
        || value instanceof SubqueryExpression
        || (value instanceof LeafExpression && !(value instanceof Literal))) {
      return claimed(type, Strength.IMPLICIT);
    }
    if (value instanceof GetStructField field && field.child().dataType() instanceof StructType) {
      return claims(field.child()) instanceof StructType struct
          ? struct.fields().get(field.ordinal()).type()
          : null;
    }
    if (value instanceof Call call) {
      ImmutableList<Expression> arguments = call.arguments();
      if (call.is(Operator.SUBSCRIPT) && arguments.getFirst().dataType() instanceof MapType) {
        return claims(arguments.getFirst()) instanceof MapType map ? map.value() : null;
      }
      if (Property.MAP_CONSTRUCTOR.holdsFor(call) && type instanceof MapType map) {
        return new MapType(
            claimsOfPart(arguments.get(0)),
            claimsOfPart(arguments.get(1)),
            map.valueContainsNull());
      }
      if (Property.STRUCT_CONSTRUCTOR.holdsFor(call) && type instanceof StructType struct) {
        return new StructType(
            struct
                .fields()
                .collectWithIndex(
                    (field, i) ->
                        new StructField(
                            field.name(),
                            claimsOfPart(arguments.get(2 * i + 1)),
                            field.nullable())));
      }
    }
    return inherited(value);
  }

  private static DataType claimsOfPart(Expression part) {
    return Objects.requireNonNullElse(claims(part), part.dataType());
  }

  /** A call has the strongest claim of its arguments, whichever of them its result comes from. */
  private static @Nullable DataType inherited(Expression value) {
    ImmutableList<Expression> sources =
        value
            .children()
            .select(child -> !(child instanceof WindowSpecDefinition) && holdsString(child));
    DataType winner =
        sources.isEmpty() ? claimed(value.dataType(), Strength.DEFAULT) : value.dataType();
    for (Expression source : sources) {
      DataType claims = claims(source);
      if (winner != null && claims != null) {
        winner = merge(winner, claims, Precedence::stronger);
      }
    }
    return winner;
  }

  private static DataType claimed(DataType type, Strength strength) {
    return type.mapLeaves(leaf -> leaf.isString() ? new Claim(leaf, strength) : leaf);
  }

  private static DataType stronger(DataType left, Claim right) {
    if (!(left instanceof Claim claim) || right.strength().compareTo(claim.strength()) < 0) {
      return right;
    }
    if (claim.strength() != right.strength() || claim.string().is(right.string())) {
      return claim;
    }
    if (claim.strength() == Strength.EXPLICIT) {
      throw Fault.resolution(
              COLLATION_MISMATCH__EXPLICIT, Origin.NONE, List.of(claim.string(), right.string()))
          .raise();
    }
    return new Claim(StringType.of(Collation.INDETERMINATE), Strength.INDETERMINATE);
  }

  /**
   * The first type, its strings merged with the claims of the second. An array meets its elements
   * too, and a map meets only its like.
   */
  private static @Nullable DataType merge(
      DataType left, DataType right, BiFunction<DataType, Claim, DataType> strings) {
    if (right instanceof Claim claim && (left instanceof Claim || left.isString())) {
      return strings.apply(left, claim);
    }
    if (left.equals(right)) {
      return left;
    }
    DataType other = right instanceof ArrayType array ? array.element() : right;
    if (left instanceof ArrayType array) {
      DataType element = merge(array.element(), other, strings);
      return element == null ? null : new ArrayType(element, array.containsNull());
    }
    if (right instanceof ArrayType) {
      return merge(left, other, strings);
    }
    if (!(left instanceof StructType a
        && right instanceof StructType b
        && a.fields().size() == b.fields().size())) {
      return null;
    }
    MutableList<StructField> fields = Lists.mutable.empty();
    for (StructField field : a.fields()) {
      DataType type = merge(field.type(), b.fields().get(fields.size()).type(), strings);
      if (type == null) {
        return null;
      }
      fields.add(new StructField(field.name(), type, field.nullable()));
    }
    return new StructType(fields.toImmutable());
  }

  private static boolean holdsString(Expression value) {
    return value.dataType().contains(DataType::isString);
  }
}
