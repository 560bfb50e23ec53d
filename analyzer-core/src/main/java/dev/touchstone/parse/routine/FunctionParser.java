package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__CREATE_ROUTINE_WITH_IF_NOT_EXISTS_AND_REPLACE;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__CREATE_TEMP_FUNC_WITH_IF_NOT_EXISTS;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_PATTERN;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_SCOPE;
import static dev.touchstone.error.Condition.INVALID_TEMP_OBJ_QUALIFIER;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.SqlFunction;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.FunctionStatement;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Reads the commands about functions. */
public final class FunctionParser {
  private FunctionParser() {}

  /** The statement that begins here, or null if it is of another kind. */
  public static @Nullable Statement parse(Cursor in) {
    int mark = in.mark();
    if (in.accept("CREATE")) {
      boolean replaces = in.accept("OR", "REPLACE");
      boolean isTemporary = Clauses.acceptTemporary(in);
      if (in.accept("FUNCTION")) {
        return create(in, replaces, isTemporary);
      }
    } else if (in.accept("DROP")) {
      boolean isTemporary = Clauses.acceptTemporary(in);
      if (in.accept("FUNCTION")) {
        boolean ifExists = in.accept("IF", "EXISTS");
        return new FunctionStatement.Drop(
            name(in, isTemporary), isTemporary, ifExists, Clauses.statement(in));
      }
    } else if (in.accept("REFRESH", "FUNCTION") && !in.atEnd()) {
      return new FunctionStatement.Inspect(Clauses.name(in), true);
    } else if ((in.accept("DESCRIBE", "FUNCTION") || in.accept("DESC", "FUNCTION"))
        && !in.atEnd()) {
      return describe(in);
    } else if (in.at("SHOW") && (in.at(1, "FUNCTIONS") || in.at(2, "FUNCTIONS"))) {
      return show(in);
    }
    in.reset(mark);
    return null;
  }

  private static Statement create(Cursor in, boolean replaces, boolean isTemporary) {
    boolean ifNotExists = Clauses.acceptIfNotExists(in);
    if (ifNotExists && (replaces || isTemporary)) {
      in.report(
          replaces
              ? INVALID_SQL_SYNTAX__CREATE_ROUTINE_WITH_IF_NOT_EXISTS_AND_REPLACE
              : INVALID_SQL_SYNTAX__CREATE_TEMP_FUNC_WITH_IF_NOT_EXISTS,
          Clauses.statement(in));
    }
    IfExists ifExists = replaces ? IfExists.REPLACE : ifNotExists ? IfExists.IGNORE : IfExists.FAIL;
    QualifiedName name = name(in, isTemporary);
    if (in.accept(Token.AS)) {
      return ofClass(in, name, isTemporary, ifExists);
    }
    return hasBody(in) && in.settings().has(Capability.SQL_FUNCTIONS)
        ? new SqlFunctionParser(in, name).create(isTemporary, ifExists)
        : signature(in, name);
  }

  private static QualifiedName name(Cursor in, boolean isTemporary) {
    QualifiedName name = Clauses.name(in);
    ImmutableList<String> parts = name.parts();
    if (isTemporary && !SearchPath.mayBeTemporary(parts)) {
      in.report(
          INVALID_TEMP_OBJ_QUALIFIER,
          Clauses.statement(in),
          "FUNCTION",
          Quote.id(parts.getLast()),
          Quote.id(parts.take(parts.size() - 1)));
    }
    return name;
  }

  private static Statement ofClass(
      Cursor in, QualifiedName name, boolean isTemporary, IfExists ifExists) {
    String className = Strings.read(in);
    if (in.accept(Token.USING)) {
      do {
        String kind = Names.identifier(in);
        Strings.read(in);
        if (!kind.matches("(?i)jar|file|archive")) {
          in.report(
              _LEGACY_ERROR_TEMP_0035, Origin.NONE, "A function uses a JAR, a FILE or an ARCHIVE.");
        }
      } while (in.accept(Token.COMMA));
    }
    return new FunctionStatement.CreateOfClass(name, isTemporary, ifExists, className);
  }

  /** Whether RETURN comes before any AS, which begins the code of another language. */
  private static boolean hasBody(Cursor in) {
    int ahead = 0;
    while (in.peek(ahead) != Token.END_OF_INPUT
        && in.peek(ahead) != Token.AS
        && !in.at(ahead, "RETURN")) {
      ahead = in.afterGroup(ahead);
    }
    return in.at(ahead, "RETURN");
  }

  /** {@code (INT, b STRING DEFAULT '') RETURNS INT}, and whatever follows. */
  private static Statement signature(Cursor in, QualifiedName name) {
    Fault noClass = in.syntaxError("AS").fault();
    boolean readsSql = in.settings().has(Capability.SQL_FUNCTIONS);
    ImmutableList<SqlFunction.Parameter> parameters;
    try {
      parameters = in.arguments(() -> parameter(in));
      in.expect("RETURNS");
    } catch (FaultException e) {
      throw readsSql ? e : noClass.raise();
    }
    if (in.at("TABLE")) {
      throw readsSql ? in.unsupported(Feature.CREATE_FUNCTION) : noClass.raise();
    }
    DataType result = TypeParser.dataType(in).withoutCharTypes();
    while (!in.atEnd() && !in.at(Token.AS)) {
      in.skip(1);
    }
    Fault fault = readsSql ? in.syntaxError("RETURN").fault() : noClass;
    Clauses.skipToEnd(in);
    return new FunctionStatement.Declare(
        name,
        parameters.collect(SqlFunction.Parameter::type),
        parameters.count(parameter -> parameter.fallback().isEmpty()),
        result,
        fault);
  }

  private static SqlFunction.Parameter parameter(Cursor in) {
    String name =
        in.peek(1).isName() && !in.at(Token.INTERVAL) && !in.at(1, "DEFAULT")
            ? Names.declared(in)
            : "";
    DataType type = TypeParser.dataType(in).withoutCharTypes();
    Optional<Expression> fallback =
        in.accept("DEFAULT") ? Optional.of(ExpressionParser.expression(in)) : Optional.empty();
    Strings.acceptAfter(in, "COMMENT");
    return new SqlFunction.Parameter(name, type, fallback);
  }

  /** Operators are described too, and always exist. */
  private static Statement describe(Cursor in) {
    if (in.peek(1) != Token.END_OF_INPUT) {
      in.accept("EXTENDED");
    }
    if (in.at(Token.STRING)) {
      Origin origin = in.here();
      String name = Strings.read(in);
      return name.matches("\\w+")
          ? new FunctionStatement.Inspect(
              new QualifiedName(Lists.immutable.of(name), origin), false)
          : new Inspection.Unconditional();
    }
    if (in.peek().isName() && !in.text().matches("(?i)case|between")) {
      return new FunctionStatement.Inspect(Clauses.name(in), false);
    }
    in.skip(1);
    return new Inspection.Unconditional();
  }

  private static Statement show(Cursor in) {
    in.expect("SHOW");
    if (!in.at("FUNCTIONS") && !Clauses.acceptAny(in, "USER", "SYSTEM", "ALL")) {
      in.report(
          INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_SCOPE,
          in.here(),
          Quote.id(Names.identifier(in)));
    }
    in.expect("FUNCTIONS");
    QualifiedName database = Clauses.acceptAny(in, "FROM", "IN") ? Clauses.name(in) : null;
    in.accept(Token.LIKE);
    if (in.at(Token.STRING)) {
      Strings.read(in);
    } else if (!in.atEnd()) {
      QualifiedName pattern = Clauses.name(in);
      if (database != null) {
        in.report(INVALID_SQL_SYNTAX__SHOW_FUNCTIONS_INVALID_PATTERN, pattern.origin(), pattern);
      } else if (pattern.parts().size() > 1) {
        database =
            new QualifiedName(pattern.parts().take(pattern.parts().size() - 1), pattern.origin());
      }
    }
    return database == null
        ? new Inspection.Unconditional()
        : new DatabaseStatement.Inspect(database, false);
  }
}
