package dev.touchstone.platform.iceberg;

import static dev.touchstone.error.Condition.FAILED_TO_LOAD_ROUTINE;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_2045;

import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Table;
import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.command.Effect;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.Rejection;
import dev.touchstone.command.table.FieldPaths;
import dev.touchstone.config.Holes;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Signature;
import dev.touchstone.parse.Parser;
import dev.touchstone.plan.Filter;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.platform.form.Match;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.platform.form.TableArguments;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Subject;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Checks a CALL of one of Iceberg's procedures, and makes the table or the view that it does. */
final class IcebergProcedures {
  private static final Settings SETTINGS = Settings.of(Dialect.LATEST);

  private static final Pattern SORT_KEY =
      Pattern.compile("(?:^|[(,])\\s*+([A-Za-z_][\\w.]*+)(?!\\s*+\\()");

  private IcebergProcedures() {}

  static boolean isOne(Match match) {
    ImmutableList<String> name = match.name("name").parts();
    return name.size() > 1 && name.get(name.size() - 2).equalsIgnoreCase("system");
  }

  static Subject subject(Match match) {
    if (!match.has("argument")) {
      return Subject.NOTHING;
    }
    return switch (procedure(match)) {
      case "snapshot" -> subject(Subject.Kind.NEW_TABLE, table(match, "table", 1));
      case "register_table" -> subject(Subject.Kind.NEW_TABLE, table(match, "table", 0));
      case "migrate" -> subject(Subject.Kind.RELATION, table(match, "table", 0));
      case "create_changelog_view" ->
          subject(
              Subject.Kind.NEW_TEMPORARY_VIEW,
              table(match, "changelog_view", 1)
                  .map(name -> name.drop(name.size() - 1))
                  .or(
                      () ->
                          table(match, "table", 0)
                              .map(name -> Lists.immutable.of(name.getLast() + "_changes"))));
      default -> Subject.NOTHING;
    };
  }

  static Applied call(Match match, Context context) {
    String procedure = procedure(match);
    QualifiedName name = match.name("name");
    FunctionTable functions = FunctionTable.of(context.settings());
    if (functions.overloads(Signatures.PROCEDURE + procedure).noneSatisfy(Signature::isInternal)) {
      throw Fault.resolution(FAILED_TO_LOAD_ROUTINE, name.origin(), name)
          .suggesting(
              Signatures.PROCEDURE + procedure,
              functions.all().select(Signature::isInternal).collect(Signature::name))
          .raise();
    }
    TableArguments.bind(
        Signatures.PROCEDURE + procedure,
        match.all("argument", Expression.class),
        name.origin(),
        context);
    withText(
        TableArguments.argument(match.all("argument", Expression.class), "table", 0),
        text -> {
          if (text.isBlank()) {
            throw Refusals.failure(_LEGACY_ERROR_TEMP_2045, "The name of the table is empty.");
          }
        });
    if (procedure.equals("register_table")) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
    }
    Optional<ImmutableList<String>> source =
        table(match, procedure.equals("snapshot") ? "source_table" : "table", 0);
    Table table = source.map(parts -> existing(parts, match, context)).orElse(null);
    if (table != null && !table.isStandIn()) {
      checkArguments(procedure, table, match, context);
    }
    Subject made = subject(match);
    Location location = context.state().locate(made);
    if (table == null || location == null) {
      return Applied.withoutEffect(context.state());
    }
    if (table.isStandIn()) {
      throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
    }
    Table result = table.withName(location.qualified()).withProvider("iceberg").withUnknownRows();
    if (made.kind() == Subject.Kind.NEW_TEMPORARY_VIEW) {
      result =
          result.withColumns(Signatures.columns(MetadataTables.changes(table)), result.defaults());
    }
    return context.with(Effect.NONE, context.catalog().with(location, result));
  }

  /** The columns, conditions and choices that a call writes as strings. */
  private static void checkArguments(String procedure, Table table, Match match, Context context) {
    ImmutableList<Expression> arguments = match.all("argument", Expression.class);
    boolean rewrites = procedure.equals("rewrite_data_files");
    Plan rows = UnresolvedRelation.of(table.name(), Origin.NONE);
    withText(
        TableArguments.argument(arguments, "strategy", rewrites ? 1 : -1),
        text -> {
          if (!text.matches("(?i)binpack|sort")) {
            throw IcebergFormat.refusal(
                table, "the strategy " + text + ". It has binpack and sort");
          }
        });
    withText(
        TableArguments.argument(arguments, "where", rewrites ? 4 : -1),
        text ->
            context.resolve(
                Filter.of(Parser.expression(text, context.settings()), rows, Origin.NONE)));
    Consumer<String> column =
        text ->
            new FieldPaths(context)
                .field(
                    table.schema().fields(),
                    Lists.immutable.of(text.split("[.]", -1)),
                    Origin.NONE);
    withText(
        TableArguments.argument(arguments, "sort_order", rewrites ? 2 : -1),
        text -> SORT_KEY.matcher(text).results().forEach(key -> column.accept(key.group(1))));
    for (String list : List.of("columns", "identifier_columns")) {
      Optional.ofNullable(TableArguments.argument(arguments, list, -1))
          .filter(
              names ->
                  names instanceof UnresolvedFunction call
                      && call.nameParts().getLast().equalsIgnoreCase("array"))
          .ifPresent(names -> names.children().each(name -> withText(name, column)));
    }
    if (procedure.equals("set_current_snapshot") && arguments.size() != 2) {
      throw IcebergFormat.refusal(
          table, "set_current_snapshot without just one of snapshot_id and ref");
    }
  }

  /** A fault in a string's text is placed on the string. */
  private static void withText(@Nullable Expression argument, Consumer<String> check) {
    if (argument != null) {
      try {
        TableArguments.text(argument).filter(text -> !Holes.occurIn(text)).ifPresent(check);
      } catch (FaultException e) {
        throw e.fault().at(argument.origin()).raise();
      } catch (Rejection e) {
        throw e.faults().getFirst().at(argument.origin()).raise();
      }
    }
  }

  /**
   * A name is looked up in the procedure's catalog, and a table to copy or convert also in Spark's.
   */
  private static @Nullable Table existing(
      ImmutableList<String> parts, Match match, Context context) {
    QualifiedName name = new QualifiedName(parts, match.origin("argument"));
    QualifiedName plain = new QualifiedName(parts.drop(parts.size() > 2 ? 1 : 0), name.origin());
    boolean isElsewhere =
        context.catalog().entry(context.locate(name)) == null
            && context.catalog().entry(context.locate(plain)) != null;
    return Targets.table(
        context.resolve(
            UnresolvedRelation.of((isElsewhere ? plain : name).parts(), name.origin())));
  }

  private static Optional<ImmutableList<String>> table(
      Match match, String parameter, int position) {
    ImmutableList<String> procedure = match.name("name").parts();
    return TableArguments.name(
            TableArguments.argument(match.all("argument", Expression.class), parameter, position),
            SETTINGS)
        .map(QualifiedName::parts)
        .map(
            name ->
                name.size() == 2 ? procedure.take(procedure.size() - 2).newWithAll(name) : name);
  }

  private static Subject subject(Subject.Kind kind, Optional<ImmutableList<String>> name) {
    return name.map(parts -> new Subject(kind, parts)).orElse(Subject.NOTHING);
  }

  private static String procedure(Match match) {
    return match.name("name").parts().getLast().toLowerCase(Locale.ROOT);
  }
}
