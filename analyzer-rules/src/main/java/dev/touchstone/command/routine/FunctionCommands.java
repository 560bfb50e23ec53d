package dev.touchstone.command.routine;

import static dev.touchstone.error.Condition.CANNOT_LOAD_FUNCTION_CLASS;
import static dev.touchstone.error.Condition.EXPECT_PERSISTENT_FUNCTION_NOT_TEMP;
import static dev.touchstone.error.Condition.FORBIDDEN_OPERATION;
import static dev.touchstone.error.Condition.ROUTINE_ALREADY_EXISTS;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.USER_DEFINED_FUNCTIONS__CANNOT_REPLACE_NON_SQL_UDF_WITH_SQL_UDF;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1256;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1257;

import dev.touchstone.catalog.InMemoryCatalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.catalog.UserFunction;
import dev.touchstone.command.Context;
import dev.touchstone.command.Refusals;
import dev.touchstone.command.session.SessionState;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.function.UserFunctions;
import dev.touchstone.rule.call.FunctionLookup;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.UnknownType;
import java.util.Locale;
import org.eclipse.collections.api.list.ImmutableList;

/** CREATE FUNCTION, DROP FUNCTION, and the commands that only look one up. */
public record FunctionCommands(Context context) {
  public InMemoryCatalog apply(FunctionStatement statement) {
    if (statement instanceof FunctionStatement.Create create) {
      return create(create);
    }
    if (statement instanceof FunctionStatement.CreateOfClass create) {
      return create(create);
    }
    if (statement instanceof FunctionStatement.Declare declare) {
      context.requireLenient(declare.syntaxError());
      return declared(
          context.catalog().withoutFunction(locate(declare.name(), false)),
          declare.name(),
          declare.parameters(),
          declare.required(),
          declare.result());
    }
    if (statement instanceof FunctionStatement.Drop drop) {
      return drop(drop);
    }
    inspect((FunctionStatement.Inspect) statement);
    return context.catalog();
  }

  /**
   * The catalog with what is sure of a function whose definition fails, so that its calls add no
   * error.
   */
  public static InMemoryCatalog withStandIn(FunctionStatement.Create create, SessionState state) {
    return state
        .catalog()
        .with(
            Definition.unchecked(
                create, locate(create.name(), create.isTemporary(), state), state));
  }

  private InMemoryCatalog create(FunctionStatement.Create create) {
    Location location = place(create.name(), create.isTemporary());
    SqlFunction function = new Definition(create, location, context).checked();
    if (keepsExisting(location, create.ifExists())) {
      return context.catalog();
    }
    if (!context.isLenient()) {
      if (context.catalog().functionAt(location) instanceof UserFunction.OfClass) {
        throw Refusals.failure(
            USER_DEFINED_FUNCTIONS__CANNOT_REPLACE_NON_SQL_UDF_WITH_SQL_UDF, location.toString());
      }
      return context.catalog().with(function);
    }
    // Where every database exists, a call may name the function from any of them.
    return function.isTable() || function.result() instanceof UnknownType
        ? context.catalog().with(function)
        : declared(
            context.catalog().with(function),
            create.name(),
            function.parameters().collect(SqlFunction.Parameter::type),
            function.parameters().count(parameter -> parameter.fallback().isEmpty()),
            function.result());
  }

  /**
   * Spark loads the class of a temporary function at once, and that of another at its first call.
   */
  private InMemoryCatalog create(FunctionStatement.CreateOfClass create) {
    Location location = place(create.name(), create.isTemporary());
    boolean isDeclared = context.isLenient() && context.catalog().function(location.name()) != null;
    if (isDeclared || keepsExisting(location, create.ifExists())) {
      return context.catalog();
    }
    if (create.isTemporary() || context.isLenient()) {
      throw Fault.unsupported(Feature.CREATE_FUNCTION, create.name().origin()).raise();
    }
    return context.catalog().with(new UserFunction.OfClass(location, create.className()));
  }

  private static InMemoryCatalog declared(
      InMemoryCatalog catalog,
      QualifiedName name,
      ImmutableList<DataType> parameters,
      int required,
      DataType result) {
    return catalog.withFunction(
        UserFunctions.scalar(
            name.parts().getLast().toLowerCase(Locale.ROOT), parameters, required, result));
  }

  private boolean keepsExisting(Location location, IfExists ifExists) {
    if (context.isLenient() || context.catalog().functionAt(location) == null) {
      return false;
    }
    if (ifExists == IfExists.FAIL) {
      throw Refusals.failure(ROUTINE_ALREADY_EXISTS, quote(location));
    }
    return ifExists == IfExists.IGNORE;
  }

  private InMemoryCatalog drop(FunctionStatement.Drop drop) {
    if (context.isLenient()) {
      return context.catalog();
    }
    ImmutableList<String> parts = drop.name().parts();
    Location location = locate(drop.name(), drop.isTemporary());
    boolean isBuiltin = FunctionLookup.isBuiltin(parts, context.settings());
    boolean exists = context.catalog().functionAt(location) != null;
    if (isBuiltin && (!drop.isTemporary() || !(exists || drop.ifExists()))) {
      throw Refusals.failure(
          FORBIDDEN_OPERATION, "DROP", "FUNCTION", Quote.id(parts.getLast()), "is built in");
    }
    if (!drop.isTemporary() && isTemporary(drop.name())) {
      throw Fault.resolution(
              EXPECT_PERSISTENT_FUNCTION_NOT_TEMP, drop.origin(), "DROP FUNCTION", drop.name(), "")
          .raise();
    }
    if (!exists && !drop.ifExists()) {
      throw Refusals.failure(
          ROUTINE_NOT_FOUND,
          drop.isTemporary() ? Quote.id(parts.getLast()) : quote(place(drop.name(), false)));
    }
    return context.catalog().withoutFunction(location);
  }

  private void inspect(FunctionStatement.Inspect inspect) {
    QualifiedName name = inspect.name();
    boolean isBuiltin = FunctionLookup.isBuiltin(name.parts(), context.settings());
    if (context.isLenient() || isBuiltin || isTemporary(name)) {
      if (inspect.refreshes() && !context.isLenient()) {
        throw Refusals.failure(
            isBuiltin ? _LEGACY_ERROR_TEMP_1256 : _LEGACY_ERROR_TEMP_1257, name.toString());
      }
      return;
    }
    Location location = locate(name, false);
    UserFunction function = context.catalog().functionAt(location);
    if (!inspect.refreshes()) {
      if (function == null) {
        throw FunctionLookup.unknown(
                name.parts(), name.origin(), context.catalog().currentNamespace())
            .raise();
      }
      return;
    }
    throw function == null
        ? Refusals.failure(ROUTINE_NOT_FOUND, quote(location))
        : function instanceof SqlFunction
            ? Refusals.failure(CANNOT_LOAD_FUNCTION_CLASS, "sqlFunction.", location)
            : Fault.unsupported(Feature.CREATE_FUNCTION, name.origin()).neededBy(location).raise();
  }

  private boolean isTemporary(QualifiedName name) {
    return SearchPath.mayBeTemporary(name.parts())
        && context.catalog().functionAt(locate(name, true)) != null;
  }

  /** As {@link #locate}, in a database that exists. */
  private Location place(QualifiedName name, boolean isTemporary) {
    Location location = locate(name, isTemporary);
    if (!isTemporary
        && !context.isLenient()
        && !context.catalog().hasNamespace(location.namespace())) {
      throw Refusals.noSuchDatabase(location.namespace());
    }
    return location;
  }

  private Location locate(QualifiedName name, boolean isTemporary) {
    if (!context.isLenient() && !isTemporary) {
      FunctionLookup.requireSimpleNamespace(name.parts(), Origin.NONE);
    }
    return locate(name, isTemporary, context.state());
  }

  /** The names of functions are never case-sensitive. */
  private static Location locate(QualifiedName name, boolean isTemporary, SessionState state) {
    ImmutableList<String> parts = name.parts().collect(part -> part.toLowerCase(Locale.ROOT));
    return isTemporary ? state.path().temporary(parts) : state.path().persistent(parts);
  }

  /** Spark's errors name a function without its catalog. */
  static Quote quote(Location location) {
    return Quote.name(location.qualified().drop(location.isTemporary() ? 0 : 1));
  }
}
