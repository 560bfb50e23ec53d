package dev.touchstone.rule.generator;

import static dev.touchstone.error.Condition.NOT_A_TABLE_FUNCTION;
import static dev.touchstone.error.Condition.NUM_TABLE_VALUE_ALIASES_MISMATCH;
import static dev.touchstone.error.Condition.TABLE_VALUED_FUNCTION_TOO_MANY_TABLE_ARGUMENTS;
import static dev.touchstone.error.Condition.UNRESOLVABLE_TABLE_VALUED_FUNCTION;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.TableArgument;
import dev.touchstone.function.Binder;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Signature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.call.FunctionLookup;
import dev.touchstone.rule.name.ResolveSubqueryColumnAliases;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Binds a function in FROM: {@code range}, or a generator over one row.
 *
 * <pre>
 * 'explode(array(1)) AS (e)   =>   Project [col#0 AS e#1]
 *                                  +- Generate explode(array(1)), [col#0]
 *                                     +- OneRowRelation
 * </pre>
 */
public final class ResolveTableFunctions implements Rule<UnresolvedTableValuedFunction> {
  @Override
  public Plan rewrite(UnresolvedTableValuedFunction function, Scope scope) {
    if (Trait.any(function.arguments(), Trait.UNRESOLVED)
        || FunctionLookup.defined(function.nameParts(), scope.environment()) != null) {
      return function;
    }
    String name = function.nameParts().getLast().toLowerCase(Locale.ROOT);
    Plan rows = ofPlatform(name, function, scope);
    if (rows == null) {
      rows =
          builtinName(function, scope.settings()).equals("range")
              ? Ranges.bind(function, scope)
              : generate(name, function, scope);
      int tables = tablesAmong(function.arguments());
      if (tables > 0) {
        throw (tables > 1
                ? Fault.resolution(
                    TABLE_VALUED_FUNCTION_TOO_MANY_TABLE_ARGUMENTS, function.origin(), tables)
                : Fault.unsupported(Feature.TABLE_ARGUMENTS, function.origin()))
            .raise();
      }
    }
    return renamed(rows, Lists.immutable.of(name), function, scope);
  }

  /** The function's rows, under the names that its alias gives the columns. */
  public static Plan renamed(
      Plan rows, ImmutableList<String> name, UnresolvedTableValuedFunction function, Scope scope) {
    ImmutableList<String> names = function.columnNames();
    if (names.isEmpty()) {
      return rows;
    }
    if (names.size() != rows.output().size()) {
      throw Fault.resolution(
              NUM_TABLE_VALUE_ALIASES_MISMATCH,
              function.origin(),
              Quote.id(name),
              names.size(),
              rows.output().size())
          .raise();
    }
    return ResolveSubqueryColumnAliases.rename(rows, names, function.origin(), scope);
  }

  /** How many of the arguments are {@code TABLE(…)}. */
  public static int tablesAmong(ImmutableList<Expression> arguments) {
    return arguments.count(
        argument -> argument.find(Trait.SUBQUERY, TableArgument.class).notEmpty());
  }

  private static @Nullable Plan ofPlatform(
      String name, UnresolvedTableValuedFunction function, Scope scope) {
    for (TableFunctions platform : scope.settings().dialect().platforms(TableFunctions.class)) {
      Plan rows = function.nameParts().size() == 1 ? platform.bind(name, function, scope) : null;
      if (rows != null) {
        return rows;
      }
    }
    return null;
  }

  private static String builtinName(UnresolvedTableValuedFunction function, Settings settings) {
    FunctionTable table = FunctionTable.of(settings);
    ImmutableList<String> parts = function.nameParts();
    if (!FunctionLookup.mayBeBuiltin(parts, settings)) {
      FunctionLookup.requireSimpleNamespace(parts, function.origin());
    }
    String name = parts.getLast().toLowerCase(Locale.ROOT);

    ImmutableList<Signature> overloads = table.overloads(name);
    if (!FunctionLookup.mayBeBuiltin(parts, settings)
        || overloads.allSatisfy(Signature::isInternal)
        || (overloads.getFirst().kind() != Routine.Kind.GENERATOR
            && !settings.has(Capability.ONE_FUNCTION_LOOKUP))) {
      throw Fault.resolution(UNRESOLVABLE_TABLE_VALUED_FUNCTION, function.origin(), Quote.id(parts))
          .suggesting(
              name,
              table
                  .all()
                  .select(entry -> entry.kind() == Routine.Kind.GENERATOR)
                  .collect(Signature::name))
          .raise();
    }
    if (overloads.getFirst().kind() != Routine.Kind.GENERATOR) {
      throw Fault.resolution(NOT_A_TABLE_FUNCTION, function.origin(), Quote.id(name)).raise();
    }
    return name;
  }

  private static Plan generate(String name, UnresolvedTableValuedFunction function, Scope scope) {
    if (!FunctionTable.of(scope.settings()).overloads(name).getFirst().isEvaluable()) {
      throw Fault.unsupported(Feature.TABLE_FUNCTION, function.origin(), name).raise();
    }
    if (function.has(Trait.GENERATOR)) {
      throw Generators.nested(
              Quote.text(new Text(Text.Style.NAME).call(name, function.arguments()).toString()),
              function.origin())
          .raise();
    }
    Call call = (Call) Binder.bind(name, function.arguments(), scope.settings(), function.origin());
    return Generators.generate(
        call,
        false,
        Optional.empty(),
        Lists.immutable.empty(),
        OneRowRelation.of(function.origin()),
        scope);
  }
}
