package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__INVALID_TABLE_FUNCTION_IDENTIFIER_ARGUMENT_MISSING_PARENTHESES;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__INVALID_TABLE_VALUED_FUNC_NAME;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.TableArgument;
import dev.touchstone.expression.unresolved.NamedArgument;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.KeyValues;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.SubqueryExpression;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedStream;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.plan.unresolved.UnresolvedUnnest;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads one item of FROM: a table, a subquery, VALUES or a function, with its alias. */
public final class RelationParser {
  private record TableAlias(@Nullable String name, ImmutableList<String> columns) {
    static final TableAlias NONE = new TableAlias(null, Lists.immutable.empty());

    Plan qualify(Plan plan, Origin origin) {
      return name == null ? plan : SubqueryAlias.of(name, plan, origin);
    }

    Plan rename(Plan plan, Origin origin) {
      return qualify(
          columns.isEmpty() ? plan : UnresolvedSubqueryColumnAliases.of(columns, plan, origin),
          origin);
    }
  }

  private static final String OTHER_DATA =
      "(?i)path|table|query|schema|change|asof|version|snapshot|branch|tag|modified|recursive|overwrite|replace";

  private RelationParser() {}

  public static Plan relation(Cursor in) {
    Grammar.accept(Grammar.Place.BEFORE_RELATION, in);
    if (in.at(Token.LEFT_PAREN)) {
      return parenthesized(in);
    }
    if (in.at(Token.VALUES) && Lookahead.startsQuery(in, 0) && !Lookahead.isTableNamedValues(in)) {
      return inlineTable(in);
    }
    if (!in.peek().isName()) {
      throw in.syntaxError("a table or a subquery");
    }
    if (StreamParser.isHere(in)) {
      return stream(in);
    }
    if (in.at("UNNEST")
        && in.peek(1) == Token.LEFT_PAREN
        && in.peek(2) != Token.RIGHT_PAREN
        && in.settings().has(Capability.UNNEST)) {
      return unnest(in);
    }
    if (JsonTableParser.isHere(in)) {
      int start = in.start();
      Plan rows = JsonTableParser.read(in);
      return alias(in).rename(rows, in.from(start));
    }
    int start = in.start();
    return startsFunction(in) ? function(in, start, call(in), false) : table(in);
  }

  /** Whether {@code WITH (key = value)} stands here, after a table's name. */
  public static boolean startsOptions(Cursor in) {
    return in.at(Token.WITH) && in.peek(1) == Token.LEFT_PAREN;
  }

  static boolean startsFunction(Cursor in) {
    if (IdentifierParser.atClause(in)) {
      return in.peek(in.afterGroup(1)) == Token.LEFT_PAREN;
    }
    int ahead = 0;
    while (in.peek(ahead).isName() && in.peek(ahead + 1) == Token.DOT) {
      ahead += 2;
    }
    boolean endsInClause =
        in.peek(ahead) == Token.IDENTIFIER
            && in.peek(ahead + 2) == Token.STRING
            && in.settings().has(Capability.LITERAL_IDENTIFIERS);
    return !in.at(Token.VALUES)
        && !endsInClause
        && in.peek(ahead).isName()
        && in.peek(ahead + 1) == Token.LEFT_PAREN;
  }

  static Plan inlineTable(Cursor in) {
    int start = in.start();
    in.expect(Token.VALUES);
    ImmutableList<ImmutableList<Expression>> rows = rows(in);
    TableAlias alias = alias(in);
    ImmutableList<String> names =
        alias.columns().notEmpty()
            ? alias.columns()
            : rows.getFirst().collectWithIndex((value, i) -> "col" + (i + 1));
    Origin origin = in.from(start);
    return alias.qualify(UnresolvedInlineTable.of(names, rows, origin), origin);
  }

  /** In {@code VALUES 5, VALUES 6} the comma joins two tables. */
  private static ImmutableList<ImmutableList<Expression>> rows(Cursor in) {
    MutableList<ImmutableList<Expression>> rows = Lists.mutable.empty();
    do {
      rows.add(ExpressionParser.fields(ExpressionParser.expression(in)));
    } while (!(in.peek(1) == Token.VALUES
            && (in.peek(2) == Token.INTEGER || in.peek(2) == Token.NUMBER))
        && in.accept(Token.COMMA));
    return rows.toImmutable();
  }

  private static Plan table(Cursor in) {
    int start = in.start();
    Plan name = IdentifierParser.relation(in);
    if (ChangesParser.isHere(in, false)) {
      Plan changes = ChangesParser.read(in, name, false);
      return alias(in).rename(changes, in.from(start));
    }
    Plan table = TimeTravelParser.after(name, in);
    options(in);
    UnaryOperator<Plan> sample = SampleParser.clause(in);
    UnaryOperator<Plan> watermark = StreamParser.watermark(in);
    return watermark.apply(sample.apply(alias(in).rename(table, in.from(start))));
  }

  /** No built-in function gives a stream, and before one Spark passes over the word. */
  private static Plan stream(Cursor in) {
    int start = in.start();
    in.skip(1);
    boolean isEnclosed = in.accept(Token.LEFT_PAREN);
    int first = in.start();
    Plan source =
        startsFunction(in) ? call(in) : UnresolvedRelation.of(Names.multipart(in), in.from(start));
    if (isEnclosed) {
      in.expect(Token.RIGHT_PAREN);
    }
    if (source instanceof UnresolvedTableValuedFunction call) {
      return function(in, first, call, true);
    }
    if (!isEnclosed && ChangesParser.isHere(in, true)) {
      source = ChangesParser.read(in, source, true);
    } else {
      options(in);
    }
    Plan stream =
        UnresolvedStream.of(source, StreamParser.sourceName(in, start, true), in.from(start));
    UnaryOperator<Plan> watermark = StreamParser.watermark(in);
    return watermark.apply(alias(in).rename(stream, in.from(start)));
  }

  /** A table's columns are the catalog's whatever its options, unless they name other data. */
  public static void options(Cursor in) {
    if (!startsOptions(in)
        || Grammar.accept(Grammar.Place.TABLE_OPTIONS, in)
        || !in.settings().has(Capability.TABLE_OPTIONS)) {
      return;
    }
    Origin clause = in.here();
    in.skip(1);
    if (KeyValues.entries(in)
        .keysView()
        .anySatisfy(Pattern.compile(OTHER_DATA).asPredicate()::test)) {
      throw Fault.unsupported(Feature.TABLE_OPTIONS, clause).raise();
    }
  }

  private static Plan parenthesized(Cursor in) {
    int start = in.start();
    boolean isQuery = Lookahead.opensQuery(in, 0);
    in.open();
    Plan inside = Grammar.rowsAt(in);
    isQuery |= inside != null;
    if (inside == null) {
      inside = isQuery ? QueryParser.query(in) : FromParser.joined(in);
    }
    in.close();
    Plan plan = SampleParser.clause(in).apply(inside);
    UnaryOperator<Plan> watermark = StreamParser.watermark(in);
    TableAlias alias = alias(in);
    return watermark.apply(
        isQuery && alias.name() == null
            ? SubqueryAlias.of(SubqueryAlias.GENERATED_NAME, plan, in.from(start))
            : alias.rename(plan, in.from(start)));
  }

  private static UnresolvedTableValuedFunction call(Cursor in) {
    int start = in.start();
    ImmutableList<String> name = IdentifierParser.name(in);
    ImmutableList<Expression> arguments = in.arguments(() -> argument(in));
    CallParser.refuseNames(in, name, arguments);
    return UnresolvedTableValuedFunction.of(
        name, arguments, Lists.immutable.empty(), in.from(start));
  }

  /** A call with the clauses after it. */
  private static Plan function(
      Cursor in, int start, UnresolvedTableValuedFunction call, boolean isStream) {
    ImmutableList<String> name = call.nameParts();
    Optional<String> sourceName = StreamParser.sourceName(in, start, isStream);
    UnaryOperator<Plan> watermark = StreamParser.watermark(in);
    TableAlias alias = alias(in);
    Origin origin = in.from(start);
    if (name.size() > 1 && IdentifierParser.hasShortFunctionNames(in)) {
      in.report(INVALID_SQL_SYNTAX__INVALID_TABLE_VALUED_FUNC_NAME, origin, Quote.id(name));
    }
    Plan rows = UnresolvedTableValuedFunction.of(name, call.arguments(), alias.columns(), origin);
    return alias.qualify(
        watermark.apply(
            sourceName.isPresent() ? UnresolvedStream.of(rows, sourceName, origin) : rows),
        origin);
  }

  private static Plan unnest(Cursor in) {
    int start = in.start();
    in.skip(1);
    ImmutableList<Expression> arrays = in.parenthesizedList(() -> ExpressionParser.expression(in));
    boolean isNumbered = in.accept("WITH", "ORDINALITY");
    TableAlias alias = alias(in);
    Origin origin = in.from(start);
    return alias.rename(UnresolvedUnnest.of(arrays, isNumbered, origin), origin);
  }

  private static Expression argument(Cursor in) {
    int value = in.peek(1) == Token.FAT_ARROW ? 2 : 0;
    Token next = in.peek(value + 1);
    if (in.peek(value) == Token.TABLE && (next == Token.LEFT_PAREN || next.isName())) {
      Origin origin = in.here();
      if (!Grammar.accept(Grammar.Place.TABLE_ARGUMENT, in)) {
        if (next.isName()) {
          in.skip(value + 1);
          throw Fault.parse(
                  INVALID_SQL_SYNTAX__INVALID_TABLE_FUNCTION_IDENTIFIER_ARGUMENT_MISSING_PARENTHESES,
                  origin,
                  Quote.id(Names.multipart(in)))
              .raise();
        }
        return tableArgument(in, value > 0);
      }
      return Literal.of(null, AtomicType.NULL, origin);
    }
    return CallParser.argument(in);
  }

  private static Expression tableArgument(Cursor in, boolean isNamed) {
    int start = in.start();
    String name = isNamed ? Names.identifier(in) : "";
    in.skip(isNamed ? 2 : 1);
    boolean isQuery = Lookahead.opensQuery(in, 0);
    in.open();
    Plan table = isQuery ? QueryParser.query(in) : IdentifierParser.relation(in);
    in.close();
    if (in.at("PARTITION") || in.at(Token.DISTRIBUTE) || in.at(Token.WITH)) {
      throw in.unsupported(Feature.TABLE_ARGUMENTS);
    }
    Origin origin = in.from(start);
    Expression row =
        UnresolvedFunction.of(
            "struct",
            Lists.immutable.of(
                UnresolvedStar.of(Lists.immutable.empty(), Lists.immutable.empty(), origin)),
            origin);
    Plan rows =
        Project.of(Lists.immutable.of(UnresolvedAlias.named(row, "c", origin)), table, origin);
    Expression argument =
        TableArgument.of(
            SubqueryExpression.unresolved(SubqueryExpression.Kind.SCALAR, rows, origin), origin);
    return isNamed ? NamedArgument.of(argument, name, origin) : argument;
  }

  private static TableAlias alias(Cursor in) {
    Grammar.accept(Grammar.Place.AROUND_ALIAS, in);
    if (in.at(Token.AS) && in.peek(1).isTableAlias()) {
      in.skip(1);
    } else if (!in.peek().isTableAlias()
        || NearestParser.isHere(in)
        || AsOfParser.isHere(in)
        || BinByParser.isHere(in)
        || (Lookahead.startsClause(in) && !Lookahead.isAliasAfterAll(in))) {
      return TableAlias.NONE;
    } else if (Gaps.isHole(in, 0)) {
      throw in.syntaxError("an alias, and not what may be a join or a clause");
    }
    String name = Names.identifier(in);
    boolean hasColumns = in.at(Token.LEFT_PAREN);
    TableAlias alias =
        new TableAlias(name, hasColumns ? Names.parenthesized(in) : Lists.immutable.empty());
    Grammar.accept(Grammar.Place.AROUND_ALIAS, in);
    return alias;
  }
}
