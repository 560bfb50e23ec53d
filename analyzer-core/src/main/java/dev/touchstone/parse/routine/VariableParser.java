package dev.touchstone.parse.routine;

import static dev.touchstone.error.Condition.EXEC_IMMEDIATE_DUPLICATE_ARGUMENT_ALIASES;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__VARIABLE_TYPE_OR_DEFAULT_REQUIRED;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedDefault;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.statement.ExecuteImmediate;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.VariableStatement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads DECLARE, SET VAR, DROP TEMPORARY VARIABLE and EXECUTE IMMEDIATE. */
public final class VariableParser {
  private VariableParser() {}

  /** The statement that begins here, or null if it is of another kind. */
  public static @Nullable Statement parse(Cursor in) {
    if (!in.settings().has(Capability.SESSION_VARIABLES)) {
      return null;
    }
    if (in.at("DECLARE")) {
      return declare(in);
    }
    if (in.accept("EXECUTE", "IMMEDIATE")) {
      return execute(in);
    }
    if (in.at("SET") && isKeyword(in, 1)) {
      if (in.peek(2) == Token.IDENTIFIER
          && in.peek(4) == Token.STRING
          && in.peek(5) == Token.RIGHT_PAREN
          && in.settings().has(Capability.LITERAL_IDENTIFIERS)) {
        in.skip(2);
        return assignment(in);
      }
      // What does not fit is read as the SET of a setting.
      return in.attempt(
          () -> {
            in.skip(2);
            return whole(in, assignment(in));
          });
    }
    if (in.at("DROP") && (in.at(1, "TEMP") || in.at(1, "TEMPORARY")) && isKeyword(in, 2)) {
      in.skip(3);
      boolean ifExists = in.accept("IF", "EXISTS");
      return new VariableStatement.Drop(Clauses.name(in), ifExists);
    }
    return null;
  }

  /** After SET or SET VAR. */
  static Statement assignment(Cursor in) {
    Origin origin = Clauses.statement(in);
    if (in.at(Token.LEFT_PAREN)) {
      ImmutableList<QualifiedName> names = in.parenthesizedList(() -> target(in));
      in.expect(Token.EQUAL);
      in.open();
      Plan query = QueryParser.query(in);
      in.close();
      return new VariableStatement.Assign(names, query, origin);
    }
    MutableList<QualifiedName> names = Lists.mutable.empty();
    MutableList<Expression> values = Lists.mutable.empty();
    do {
      names.add(target(in));
      in.expect(Token.EQUAL);
      Expression value = UnresolvedDefault.markIn(ExpressionParser.expression(in), Optional::empty);
      values.add(UnresolvedAlias.named(value, "value " + names.size(), value.origin()));
    } while (in.accept(Token.COMMA));
    return new VariableStatement.Assign(
        names.toImmutable(),
        Project.of(values.toImmutable(), OneRowRelation.of(origin), origin),
        origin);
  }

  private static Statement whole(Cursor in, Statement statement) {
    if (!in.atEnd()) {
      throw in.syntaxError("the end of the statement");
    }
    return statement;
  }

  private static boolean isKeyword(Cursor in, int ahead) {
    return in.at(ahead, "VARIABLE") || in.at(ahead, "VAR");
  }

  private static QualifiedName target(Cursor in) {
    int start = in.start();
    return new QualifiedName(Names.multipart(in), in.from(start));
  }

  private static Statement declare(Cursor in) {
    in.expect("DECLARE");
    boolean replaces = in.accept("OR", "REPLACE");
    if (isKeyword(in, 0) && in.peek(1).isName()) {
      in.skip(1);
    }
    ImmutableList<QualifiedName> names =
        in.settings().has(Capability.DECLARE_SEVERAL_VARIABLES)
            ? in.list(() -> Clauses.name(in))
            : Lists.immutable.of(Clauses.name(in));
    Optional<DataType> type =
        in.atEnd() || startsDefault(in) ? Optional.empty() : Optional.of(TypeParser.dataType(in));
    Optional<Expression> initial = Optional.empty();
    if (startsDefault(in)) {
      in.skip(1);
      initial = Optional.of(ExpressionParser.expression(in));
    } else if (type.isEmpty()) {
      in.report(INVALID_SQL_SYNTAX__VARIABLE_TYPE_OR_DEFAULT_REQUIRED, names.getFirst().origin());
    }
    return new VariableStatement.Declare(names, replaces, type, initial, Clauses.statement(in));
  }

  private static boolean startsDefault(Cursor in) {
    return in.at(Token.EQUAL) || (in.at("DEFAULT") && in.peek(1) != Token.END_OF_INPUT);
  }

  private static Statement execute(Cursor in) {
    Expression text;
    if (in.settings().has(Capability.MARKERS_AS_TEXT)) {
      text = ExpressionParser.expression(in);
    } else if (in.at(Token.STRING)) {
      text = ExpressionParser.literal(in);
    } else {
      QualifiedName name = target(in);
      text = UnresolvedAttribute.of(name.parts(), name.origin());
    }
    ImmutableList<QualifiedName> into =
        in.accept("INTO") ? in.list(() -> target(in)) : Lists.immutable.empty();
    return new ExecuteImmediate(
        text,
        into,
        in.accept(Token.USING) ? arguments(in) : Lists.immutable.empty(),
        Clauses.statement(in));
  }

  /** After USING. */
  static ImmutableList<Expression> arguments(Cursor in) {
    Token after = in.peek(in.afterGroup(0));
    boolean isEnclosed =
        in.at(Token.LEFT_PAREN)
            && !QueryParser.opensQuery(in)
            && (after == Token.END_OF_INPUT || after == Token.SEMICOLON);
    int start = in.start();
    ImmutableList<Expression> arguments =
        isEnclosed
            ? in.parenthesizedList(() -> ExpressionParser.named(in))
            : in.list(() -> ExpressionParser.named(in));
    ImmutableList<String> repeated =
        arguments
            .selectInstancesOf(UnresolvedAlias.class)
            .countBy(UnresolvedAlias::name)
            .selectDuplicates()
            .toSet()
            .toImmutableList();
    if (repeated.notEmpty()) {
      in.report(EXEC_IMMEDIATE_DUPLICATE_ARGUMENT_ALIASES, in.from(start), Quote.ids(repeated));
    }
    return arguments;
  }
}
