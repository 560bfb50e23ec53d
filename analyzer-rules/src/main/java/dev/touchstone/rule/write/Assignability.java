package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_STRUCT_FIELDS;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__STRUCT_MISSING_FIELDS;

import dev.touchstone.coercion.Casts;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.SqlConf.StoreAssignmentPolicy;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Calls;
import dev.touchstone.scope.Environment;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import dev.touchstone.type.MapType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Whether a value of one type may be stored in a column of another.
 *
 * @param casts whether any cast will do, and not only those of Spark's ANSI store assignment
 */
record Assignability(
    ImmutableList<String> table, Environment environment, Fields matching, boolean casts) {
  /** How the fields of structs are paired. */
  enum Fields {
    BY_POSITION,
    BY_NAME,
    /** As under a column list. */
    BY_POSITION_IF_AS_MANY
  }

  /**
   * The value, with the fields of its structs in the column's order. The path names the column or
   * its field.
   */
  Expression arranged(Expression value, DataType to, String path) {
    DataType from = value.dataType();
    StoreAssignmentPolicy policy = environment.settings().get(SqlConf.STORE_ASSIGNMENT_POLICY);
    if (from.equals(to)
        || from instanceof UnknownType
        || to instanceof UnknownType
        || (from.isVoid() && policy != StoreAssignmentPolicy.STRICT)) {
      return value;
    }
    if (from instanceof StructType source && to instanceof StructType target) {
      return fields(value, source.fields(), target.fields(), path);
    }
    if (from instanceof ArrayType && to instanceof ArrayType target) {
      return elements(value, target.element(), path + ".element");
    }
    if (from instanceof MapType && to instanceof MapType target) {
      return entries(value, target, path);
    }
    if (casts || policy == StoreAssignmentPolicy.LEGACY) {
      Casts.explicit(
          value,
          to,
          Writes.castMode(environment.settings()),
          environment.settings(),
          value.origin());
    } else if (!from.isAtomic()
        || !(policy == StoreAssignmentPolicy.STRICT
            ? Castability.canUpCast(from, to)
            : Castability.canStoreAssign(from, to))) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_SAFELY_CAST,
          Quote.id(table),
          Quote.path(path),
          from,
          to);
    }
    return value;
  }

  private Expression fields(
      Expression value,
      ImmutableList<StructField> source,
      ImmutableList<StructField> target,
      String path) {
    boolean byName =
        matching == Fields.BY_NAME
            || (matching == Fields.BY_POSITION_IF_AS_MANY && source.size() != target.size());
    ImmutableList<Integer> places =
        target.collectWithIndex((field, i) -> byName ? placeOf(field, source, path) : i);
    requireAsMany(source, target, places, path);
    MutableList<Expression> arguments = Lists.mutable.empty();
    boolean changes = false;
    for (int i = 0; i < target.size(); i++) {
      StructField field = target.get(i);
      int place = places.get(i);
      Expression given = GetStructField.of(value, place, source.get(place).name(), value.origin());
      Expression kept = arranged(given, field.type(), path + "." + field.name());
      changes |= place != i || kept != given;
      arguments.with(Literal.of(field.name(), AtomicType.STRING)).add(kept);
    }
    if (!changes) {
      return value;
    }
    Expression rebuilt = calls().of("named_struct", arguments.toArray(new Expression[0]));
    return calls()
        .of("if", calls().of("isnull", value), Literal.of(null, rebuilt.dataType()), rebuilt);
  }

  private int placeOf(StructField field, ImmutableList<StructField> source, String path) {
    int place =
        source.detectIndex(given -> environment.settings().sameName(given.name(), field.name()));
    if (place < 0) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA,
          Quote.id(table),
          Quote.path(path + "." + field.name()));
    }
    return place;
  }

  private void requireAsMany(
      ImmutableList<StructField> source,
      ImmutableList<StructField> target,
      ImmutableList<Integer> places,
      String path) {
    if (source.size() > target.size()) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_STRUCT_FIELDS,
          Quote.id(table),
          Quote.ids(
              source
                  .rejectWithIndex((field, i) -> places.contains(i), Lists.mutable.empty())
                  .collect(StructField::name)),
          Quote.path(path),
          target.size(),
          source.size());
    }
    if (source.size() < target.size()) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__STRUCT_MISSING_FIELDS,
          Quote.id(table),
          Quote.path(path),
          Quote.ids(target.drop(source.size()).collect(StructField::name)),
          target.size(),
          source.size());
    }
  }

  private Expression elements(Expression array, DataType to, String path) {
    ArrayType type = (ArrayType) array.dataType();
    LambdaVariable element =
        LambdaVariable.of(
            "element",
            type.element(),
            type.containsNull(),
            environment.ids().next(),
            array.origin());
    Expression body = arranged(element, to, path);
    return body == element
        ? array
        : calls()
            .of(
                "transform",
                array,
                LambdaFunction.of(body, Lists.immutable.of(element), false, array.origin()));
  }

  private Expression entries(Expression map, MapType to, String path) {
    Expression keys = calls().of("map_keys", map);
    Expression values = calls().of("map_values", map);
    Expression newKeys = elements(keys, to.key(), path + ".key");
    Expression newValues = elements(values, to.value(), path + ".value");
    return newKeys == keys && newValues == values
        ? map
        : calls().of("map_from_arrays", newKeys, newValues);
  }

  private Calls calls() {
    return new Calls(environment.settings(), Origin.NONE);
  }
}
