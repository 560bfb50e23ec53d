package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__AMBIGUOUS_COLUMN_NAME;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA;
import static dev.touchstone.error.Condition.INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_COLUMNS;
import static dev.touchstone.error.Condition.INSERT_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS;
import static dev.touchstone.error.Condition.INSERT_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS;
import static dev.touchstone.error.Condition.INSERT_PARTITION_COLUMN_ARITY_MISMATCH;

import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Metadata;
import dev.touchstone.function.character.CharFunctions;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Ids;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Fits the columns of a resolved query to those of the table that it is written to. Each way takes
 * the values of static partition columns, by their declared names.
 */
public record Writes(Environment environment, Table table, Plan query) {
  Plan byPosition(Map<String, Literal> fixed) {
    ImmutableList<StructField> targets = targets(fixed);
    checkArity(table, targets.size(), query, !fixed.isEmpty());
    Map<String, Expression> values = new HashMap<>();
    targets.forEachWithIndex(
        (target, i) ->
            values.put(
                target.name(),
                checked(query.output().get(i), target, Assignability.Fields.BY_POSITION)));
    return project(values, fixed);
  }

  Plan byList(ImmutableList<String> names, Map<String, Literal> fixed) {
    checkArity(table, names.size(), query, false);
    return matched(names, fixed, Assignability.Fields.BY_POSITION_IF_AS_MANY);
  }

  public Project byName(Map<String, Literal> fixed) {
    return matched(query.output().collect(Attribute::name), fixed, Assignability.Fields.BY_NAME);
  }

  private static void checkArity(
      Table table, int expected, Plan query, boolean hasStaticPartition) {
    int found = query.output().size();
    if (expected != found) {
      Quote columns = Quote.ids(table.schema().fields().collect(StructField::name));
      Quote given = Quote.ids(query.output().collect(Attribute::name));
      throw hasStaticPartition
          ? ColumnLists.failure(
              INSERT_PARTITION_COLUMN_ARITY_MISMATCH,
              Quote.name(table.name()),
              found > expected ? "too many data columns" : "not enough data columns",
              columns,
              Quote.ids(table.partitionColumns()),
              given,
              expected,
              found)
          : ColumnLists.failure(
              found > expected
                  ? INSERT_COLUMN_ARITY_MISMATCH__TOO_MANY_DATA_COLUMNS
                  : INSERT_COLUMN_ARITY_MISMATCH__NOT_ENOUGH_DATA_COLUMNS,
              Quote.name(table.name()),
              columns,
              given,
              expected,
              found);
    }
  }

  /** A write casts as in ANSI mode even where that is off, unless its own policy says otherwise. */
  static Cast.Mode castMode(Settings settings) {
    return settings.get(SqlConf.STORE_ASSIGNMENT_POLICY) == SqlConf.StoreAssignmentPolicy.LEGACY
        ? Cast.Mode.LEGACY
        : Cast.Mode.ANSI;
  }

  /** The value as the column keeps it: cast, then held to a declared length. */
  public static Expression stored(
      Expression value, StructField column, Settings settings, Ids ids) {
    DataType type = column.type().withoutCharTypes();
    Expression cast =
        value.dataType().equals(type)
            ? value
            : Cast.of(value, type, castMode(settings), Cast.Author.COERCION, settings, Origin.NONE);
    return CharFunctions.written(cast, column.type(), settings, ids::next);
  }

  private ImmutableList<StructField> targets(Map<String, Literal> fixed) {
    return table.schema().fields().reject(field -> fixed.containsKey(field.name()));
  }

  private Project matched(
      ImmutableList<String> names, Map<String, Literal> fixed, Assignability.Fields matching) {
    ImmutableList<StructField> targets = targets(fixed);
    if (names.size() > targets.size()) {
      checkArity(table, targets.size(), query, !fixed.isEmpty());
    }
    Settings settings = environment.settings();
    Map<String, StructField> byKey =
        targets.toMap(target -> settings.nameKey(target.name()), target -> target);
    Map<String, Expression> values = new HashMap<>();
    names.forEachWithIndex(
        (name, i) -> {
          StructField target = byKey.get(settings.nameKey(name));
          if (target != null
              && values.put(target.name(), checked(query.output().get(i), target, matching))
                  != null) {
            throw ColumnLists.failure(
                INCOMPATIBLE_DATA_FOR_TABLE__AMBIGUOUS_COLUMN_NAME,
                Quote.id(table.name()),
                Quote.name(name));
          }
        });
    String extra = names.detect(name -> !byKey.containsKey(settings.nameKey(name)));
    if (extra != null) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__EXTRA_COLUMNS,
          Quote.id(table.name()),
          names.reject(name -> byKey.containsKey(settings.nameKey(name))).collect(Quote::name));
    }
    return project(values, fixed);
  }

  private Expression checked(Attribute source, StructField target, Assignability.Fields matching) {
    boolean casts = WriteRules.of(table, environment.settings()).castsOnInsert();
    return new Assignability(table.name(), environment, matching, casts)
        .arranged(source, target.type().withoutCharTypes(), target.name());
  }

  private Project project(Map<String, Expression> values, Map<String, Literal> fixed) {
    ImmutableList<Expression> columns =
        table
            .schema()
            .fields()
            .collect(
                field -> {
                  Expression value = values.get(field.name());
                  if (value == null) {
                    value = supplied(field, fixed.get(field.name()));
                  }
                  // A default was held to its column when it was declared.
                  Expression kept =
                      value.isResolved()
                          ? stored(value, field, environment.settings(), environment.ids())
                          : value;
                  return Alias.of(
                      kept, field.name(), environment.ids().next(), Metadata.NONE, Origin.NONE);
                });
    return Project.of(columns, query, query.origin());
  }

  /** A partition's value is text, whatever literal wrote it. */
  private Expression supplied(StructField column, @Nullable Literal partitionValue) {
    if (partitionValue != null) {
      return Cast.implicit(partitionValue, AtomicType.STRING, environment.settings());
    }
    if (!column.nullable() && !table.defaults().containsKey(column.name())) {
      throw ColumnLists.failure(
          INCOMPATIBLE_DATA_FOR_TABLE__CANNOT_FIND_DATA,
          Quote.id(table.name()),
          Quote.id(column.name()));
    }
    return ResolveColumnDefaults.valueOf(table, column, environment.settings());
  }
}
