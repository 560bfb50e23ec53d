package dev.touchstone.property;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.GeneratedQuery;
import dev.touchstone.generate.SqlArbitraries;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.MapValue;
import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AddLifecycleHook;
import net.jqwik.api.lifecycle.PropagationMode;
import org.jspecify.annotations.Nullable;

/** Laws that tie the analyzer to the evaluator. */
@AddLifecycleHook(value = FewDiscards.class, propagateTo = PropagationMode.ALL_DESCENDANTS)
class RowProperties {
  /** Two queries that must give the same rows. */
  record Pair(GeneratedCatalog catalog, String original, String rewritten) {}

  @Property(seed = "5", tries = 120)
  void trueFalseAndUnknownPartitionTheRows(@ForAll("partitions") Pair pair) {
    new Workbench(pair.catalog()).assertSameResult(pair.original(), pair.rewritten());
  }

  @Property(seed = "6", tries = 120)
  void pullingAnOuterAggregateUpByHandKeepsTheRows(@ForAll("pullUps") Pair pair) {
    new Workbench(pair.catalog()).assertSameResult(pair.original(), pair.rewritten());
  }

  @Property(seed = "7", tries = 300)
  void rowsFitTheSchema(@ForAll("anyQuery") GeneratedQuery query) {
    Result.Rows rows = new Workbench(query.catalog()).premise(query.sql());

    rows.values().forEach(row -> assertFits(row, rows.schema(), false));
  }

  private static void assertFits(@Nullable Object value, DataType type, boolean nullable) {
    if (value == null) {
      assertThat(nullable).as("a NULL of type %s is allowed", type.sql()).isTrue();
    } else if (type instanceof StructType struct) {
      List<?> fields = (List<?>) value;
      assertThat(fields).hasSize(struct.fields().size());
      struct
          .fields()
          .forEachWithIndex(
              (field, i) -> assertFits(fields.get(i), field.type(), field.nullable()));
    } else if (type instanceof ArrayType array) {
      ((List<?>) value)
          .forEach(element -> assertFits(element, array.element(), array.containsNull()));
    } else if (type instanceof DecimalType decimal) {
      assertThat((BigDecimal) value).hasScaleOf(decimal.scale());
      assertThat(((BigDecimal) value).precision()).isLessThanOrEqualTo(decimal.precision());
    } else {
      assertThat(value).as(type.sql()).isInstanceOf(classOf(type));
    }
  }

  private static Class<?> classOf(DataType type) {
    if (type instanceof IntervalType interval) {
      return interval.isYearMonth() ? Integer.class : Long.class;
    }
    if (type.isString()) {
      return String.class;
    }
    if (!(type instanceof AtomicType atomic)) {
      return MapValue.class;
    }
    return switch (atomic) {
      case NULL -> Void.class;
      case BOOLEAN -> Boolean.class;
      case BYTE -> Byte.class;
      case SHORT -> Short.class;
      case INT, DATE -> Integer.class;
      case LONG, TIMESTAMP, TIMESTAMP_NTZ -> Long.class;
      case FLOAT -> Float.class;
      case DOUBLE -> Double.class;
      case STRING -> String.class;
      case BINARY -> Bytes.class;
      case CALENDAR_INTERVAL -> CalendarInterval.class;
    };
  }

  @Provide
  Arbitrary<GeneratedQuery> anyQuery() {
    return Focus.anyQuery();
  }

  @Provide
  Arbitrary<Pair> partitions() {
    return SqlArbitraries.catalogs(Focus.VALID)
        .flatMap(
            catalog ->
                Arbitraries.of(catalog.relations())
                    .flatMap(relation -> partitions(catalog, relation)));
  }

  private static Arbitrary<Pair> partitions(GeneratedCatalog catalog, GeneratedRelation relation) {
    String all = "SELECT * FROM " + relation.name();
    String parts =
        "%1$s WHERE %2$s UNION ALL %1$s WHERE NOT %2$s UNION ALL %1$s WHERE %2$s IS NULL";
    return SqlArbitraries.predicates(catalog, relation, Focus.VALID)
        .map(predicate -> new Pair(catalog, all, parts.formatted(all, predicate)));
  }

  @Provide
  Arbitrary<Pair> pullUps() {
    return SqlArbitraries.catalogs(Focus.VALID).flatMap(RowProperties::pullUps);
  }

  /** The first column of every table is an integer. The core profile qualifies every column. */
  private static Arbitrary<Pair> pullUps(GeneratedCatalog catalog) {
    GeneratedRelation outer = catalog.relations().get(0);
    GeneratedRelation inner = catalog.relations().get(1);
    String column = outer.name() + "." + outer.columns().get(0).name();
    Arbitrary<String> aggregates =
        Combinators.combine(
                Arbitraries.of("max", "min", "sum", "count"),
                SqlArbitraries.expressions(catalog, outer, ValueType.INT, Profile.of()))
            .as((function, term) -> function + "(" + column + " + " + term + ")");
    Arbitrary<String> conditions =
        Combinators.combine(
                Arbitraries.of("EXISTS (SELECT 1", "NOT EXISTS (SELECT 1", "1 < (SELECT count(*)"),
                SqlArbitraries.expressions(catalog, inner, ValueType.INT, Profile.of()),
                Arbitraries.of(" = ", " < ", " >= "))
            .as(
                (test, term, comparison) ->
                    test + " FROM " + inner.name() + " WHERE " + term + comparison);
    return Combinators.combine(Arbitraries.of(outer.columns()), aggregates, conditions)
        .as(
            (key, aggregate, condition) -> {
              String grouping = " FROM " + outer.name() + " GROUP BY " + key.name();
              String select = "SELECT " + key.name();
              return new Pair(
                  catalog,
                  select
                      + " FROM ("
                      + select
                      + ", "
                      + aggregate
                      + " AS pulled"
                      + grouping
                      + ") WHERE "
                      + condition
                      + "pulled)",
                  select + grouping + " HAVING " + condition + aggregate + ")");
            });
  }
}
