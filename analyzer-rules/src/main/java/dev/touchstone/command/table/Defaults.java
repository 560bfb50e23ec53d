package dev.touchstone.command.table;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.DEFAULT_UNSUPPORTED;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__DATA_TYPE;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__NON_DETERMINISTIC;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__NOT_CONSTANT;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__SUBQUERY_EXPRESSION;
import static dev.touchstone.error.Condition.INVALID_DEFAULT_VALUE__UNRESOLVED_EXPRESSION;

import dev.touchstone.coercion.Casts;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.variable.Scalars;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.function.Interpreter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.rule.write.Writes;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.Castability;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;

/** Checks the DEFAULT values of columns. */
public final class Defaults {
  private Defaults() {}

  /** The text of each default among the columns, once it is checked. */
  static ImmutableMap<String, String> of(
      ImmutableList<ColumnDefinition> columns, String format, Context context) {
    MutableMap<String, String> texts = Maps.mutable.empty();
    for (ColumnDefinition column : columns) {
      column
          .defaultValue()
          .ifPresent(
              value -> {
                check(column.field(), value.value(), format, context);
                texts.put(column.field().name(), value.text());
              });
    }
    return texts.toImmutable();
  }

  /** The value of each default among the columns, as its column keeps it. */
  static ImmutableMap<String, Expression> values(
      ImmutableList<ColumnDefinition> columns, Context context) {
    MutableMap<String, Expression> values = Maps.mutable.empty();
    for (ColumnDefinition column : columns.select(each -> each.defaultValue().isPresent())) {
      Expression value =
          resolve(column.field(), column.defaultValue().orElseThrow().value(), context);
      values.put(
          column.field().name(),
          Writes.stored(value, column.field(), context.settings(), context.ids()));
    }
    return values.toImmutable();
  }

  private static void check(StructField column, Expression parsed, String format, Context context) {
    if (parsed.has(Trait.SUBQUERY)) {
      throw invalid(INVALID_DEFAULT_VALUE__SUBQUERY_EXPRESSION, column, parsed);
    }
    Expression value = resolve(column, parsed, context);
    if (value.has(Trait.NONDETERMINISTIC)) {
      throw invalid(INVALID_DEFAULT_VALUE__NON_DETERMINISTIC, column, parsed);
    }
    if (!Formats.evolves(format)) {
      throw Refusals.failure(DEFAULT_UNSUPPORTED, "CREATE TABLE", format);
    }
    if (column.type() instanceof CharType
        && !value.dataType().isVoid()
        && Formats.isBuiltIn(format)
        && !context.settings().has(Capability.CHAR_COUNTS_AS_STRING)) {
      throw invalid(
          INVALID_DEFAULT_VALUE__DATA_TYPE, column, parsed, column.type(), value.dataType());
    }
    if (column.type() instanceof CharType && value.isFoldable()) {
      Interpreter.fold(Writes.stored(value, column, context.settings(), context.ids()));
    }
  }

  /** The default as a constant that converts to the column's type. */
  private static Expression resolve(StructField column, Expression parsed, Context context) {
    Plan query = selecting(column, parsed, context);
    Scalars.refuseSqlFunctions(query, "CreateTable");
    boolean isScalar =
        query instanceof Project && query.children().getOnly() instanceof OneRowRelation;
    Expression value =
        isScalar
            ? Alias.strip(((Project) query).projectList().getFirst())
            : query.output().getFirst();
    DataType type = column.type().withoutCharTypes();
    if (!Castability.canUpCast(value.dataType(), type) && !fits(value, type, context.settings())) {
      throw invalid(INVALID_DEFAULT_VALUE__DATA_TYPE, column, parsed, type, value.dataType());
    }
    if (!isScalar || Scalars.variablesIn(query).notEmpty()) {
      throw invalid(INVALID_DEFAULT_VALUE__NOT_CONSTANT, column, parsed);
    }
    return value;
  }

  private static Plan selecting(StructField column, Expression parsed, Context context) {
    Expression item = UnresolvedAlias.named(parsed, "default", parsed.origin());
    try {
      return context.resolve(
          Project.of(Lists.immutable.of(item), OneRowRelation.of(Origin.NONE), Origin.NONE));
    } catch (Rejection rejection) {
      Fault fault = rejection.faults().getFirst();
      if (fault.condition().isUnknownColumn()) {
        throw invalid(INVALID_DEFAULT_VALUE__NOT_CONSTANT, column, parsed);
      }
      if (fault.condition().isKinOf(DATATYPE_MISMATCH__DATA_DIFF_TYPES)) {
        throw invalid(
            INVALID_DEFAULT_VALUE__UNRESOLVED_EXPRESSION, column, parsed, fault.message());
      }
      throw rejection;
    }
  }

  /** A constant of a wider type serves if its value converts. */
  private static boolean fits(Expression value, DataType type, Settings settings) {
    boolean simple = type.isAtomic() && !type.isBoolean() && value.dataType().isAtomic();
    if (!simple || !value.isFoldable() || !Casts.canCast(value.dataType(), type, Cast.Mode.TRY)) {
      return false;
    }
    try {
      return Interpreter.fold(
              Cast.of(value, type, Cast.Mode.TRY, Cast.Author.COERCION, settings, value.origin()))
          != null;
    } catch (FaultException e) {
      if (e.fault().isUnsupported()) {
        throw e;
      }
      return false;
    }
  }

  private static FaultException invalid(
      Condition condition, StructField column, Expression parsed, Object... more) {
    return Refusals.failure(
        condition,
        Lists.mutable
            .<Object>of("CREATE TABLE", Quote.name(column.name()), parsed.origin().written())
            .withAll(List.of(more))
            .toArray());
  }
}
