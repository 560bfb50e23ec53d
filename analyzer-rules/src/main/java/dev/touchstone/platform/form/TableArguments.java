package dev.touchstone.platform.form;

import static dev.touchstone.error.Condition.INCORRECT_NUMBER_OF_ARGUMENTS;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.function.Binder;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Reading;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** For functions and procedures that take the name of a table as a string. */
public final class TableArguments {
  private TableArguments() {}

  /** The argument of a name, or else the one at a position. */
  public static @Nullable Expression argument(
      ImmutableList<Expression> arguments, String name, int position) {
    for (NamedArgument named : arguments.selectInstancesOf(NamedArgument.class)) {
      if (named.name().equalsIgnoreCase(name)) {
        return named.child();
      }
    }
    return position >= 0
            && position < arguments.size()
            && !(arguments.get(position) instanceof NamedArgument)
        ? arguments.get(position)
        : null;
  }

  public static Optional<String> text(@Nullable Expression argument) {
    return argument instanceof Literal literal && literal.value() instanceof String text
        ? Optional.of(text)
        : Optional.empty();
  }

  /** The name in a string literal; none for a path, or for text that is computed. */
  public static Optional<QualifiedName> name(@Nullable Expression argument, Settings settings) {
    try {
      return text(argument)
          .map(
              text ->
                  new QualifiedName(
                      Reading.of(text, settings, Names::multipart),
                      Objects.requireNonNull(argument).origin()));
    } catch (FaultException notAName) {
      return Optional.empty();
    }
  }

  /**
   * The table that a function's first argument names. It declines one whose columns cannot be told.
   */
  public static Table table(UnresolvedTableValuedFunction call, int fewest, int most, Scope scope) {
    int count = call.arguments().size();
    if (count < fewest || count > most) {
      throw Fault.resolution(
              INCORRECT_NUMBER_OF_ARGUMENTS,
              call.origin(),
              call.nameParts().getLast(),
              fewest,
              most)
          .raise();
    }
    QualifiedName name = name(call.arguments().getFirst(), scope.settings()).orElse(null);
    if (name != null) {
      Environment environment = scope.environment();
      SearchPath path =
          new SearchPath(
              environment.catalog(),
              scope.settings(),
              environment.namespace(),
              environment.views().getLast());
      CatalogEntry entry = environment.catalog().entry(path.locate(name.parts()));
      if (entry instanceof Table table) {
        return table;
      }
      if (entry instanceof ViewDefinition) {
        throw Refusals.notATable(name, false);
      }
      if (entry == null && !name.parts().getLast().contains("/")) {
        throw path.notFound(name.parts(), name.origin(), List.of()).raise();
      }
    }
    throw Fault.unsupported(Feature.QUERY_ON_FILES, call.origin()).raise();
  }

  /** The rows of a table with more columns after its own. */
  public static Plan read(
      Table table, ImmutableList<StructField> more, Origin origin, Scope scope) {
    return ResolveRelations.read(
        table.withColumns(table.schema().fields().newWithAll(more), table.defaults()),
        origin,
        scope);
  }

  /** Binds the arguments of a CALL to an entry of the function table. */
  public static void bind(
      String procedure, ImmutableList<Expression> arguments, Origin origin, Context context) {
    ImmutableList<Expression> resolved =
        arguments.collect(
            argument -> {
              Expression value = argument instanceof NamedArgument named ? named.child() : argument;
              Expression given =
                  context
                      .resolve(Checks.selecting(value, OneRowRelation.of(origin)))
                      .output()
                      .getFirst()
                      .writtenAs(value.origin().written(), value.origin());
              return argument instanceof NamedArgument named ? named.withChild(given) : given;
            });
    Expression unused = Binder.bind(procedure, resolved, context.settings(), origin);
  }
}
