package dev.touchstone.parse.query;

import static dev.touchstone.error.Condition.DUPLICATED_CTE_NAMES;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Limit;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.Distinct;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.set.Except;
import dev.touchstone.plan.set.Intersect;
import dev.touchstone.plan.set.Union;
import dev.touchstone.plan.unresolved.UnresolvedCte;
import dev.touchstone.plan.unresolved.UnresolvedSubqueryColumnAliases;
import dev.touchstone.plan.unresolved.UnresolvedWith;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads a query: its WITH, its set operations and their operands. */
public final class QueryParser {
  private QueryParser() {}

  /** Whether a statement that begins here can only be a query, or lead up to an INSERT. */
  public static boolean startsQuery(Cursor in) {
    return switch (in.peek()) {
      case SELECT, WITH, VALUES, TABLE, FROM, LEFT_PAREN, MAP -> true;
      default -> in.at("REDUCE");
    };
  }

  /** Whether the statement that begins here is a query. */
  public static boolean isQuery(Cursor in) {
    return startsQuery(in) && !Lookahead.changesTable(in);
  }

  /** Whether a parenthesis stands here, and what it holds begins as a query does. */
  public static boolean opensQuery(Cursor in) {
    return Lookahead.opensQuery(in, 0);
  }

  public static Plan query(Cursor in) {
    Plan ofCommand = Grammar.rowsAt(in);
    if (ofCommand != null) {
      return ofCommand;
    }
    UnaryOperator<Plan> with = in.at(Token.WITH) ? ctes(in) : UnaryOperator.identity();
    return with.apply(OrganizationParser.clauses(in, setOperations(in, false)));
  }

  /** Reads WITH and its definitions, and returns what puts them above a plan. */
  public static UnaryOperator<Plan> ctes(Cursor in) {
    int start = in.start();
    in.expect(Token.WITH);
    boolean isRecursive =
        in.peek(1).isName()
            && in.settings().has(Capability.RECURSIVE_CTES)
            && in.accept("RECURSIVE");
    ImmutableList<UnresolvedCte> definitions = in.list(() -> cte(in));
    Origin origin = in.from(start);
    Limit.CHAIN.check(definitions.size(), origin);
    Set<String> names = new HashSet<>();
    for (UnresolvedCte definition : definitions) {
      if (!names.add(
          in.settings().has(Capability.CASELESS_CTE_NAMES)
              ? definition.name().toLowerCase(Locale.ROOT)
              : definition.name())) {
        String name = Identifiers.quote(definition.name());
        in.report(DUPLICATED_CTE_NAMES, origin, name);
      }
      if (definition.maxDepth().isPresent() && !isRecursive) {
        in.report(_LEGACY_ERROR_TEMP_0035, origin, "MAX RECURSION LEVEL needs WITH RECURSIVE.");
      }
    }
    return plan -> UnresolvedWith.of(Nodes.widen(definitions), plan, isRecursive, origin);
  }

  /** What follows the FROM clause in {@code FROM t SELECT a WHERE b ORDER BY c}. */
  public static Plan selectFrom(Cursor in, Plan from) {
    return OrganizationParser.clauses(in, SelectParser.select(in, from));
  }

  static Plan parenthesized(Cursor in) {
    in.open();
    Plan plan = query(in);
    in.close();
    return plan;
  }

  private static UnresolvedCte cte(Cursor in) {
    int start = in.start();
    String name = Names.declared(in);
    boolean hasColumns = in.at(Token.LEFT_PAREN) && !Lookahead.opensQuery(in, 0);
    ImmutableList<String> columns = hasColumns ? Names.parenthesized(in) : Lists.immutable.empty();
    OptionalInt maxDepth = OptionalInt.empty();
    if (in.settings().has(Capability.FULL_RECURSIVE_CTES) && in.accept("MAX")) {
      in.expect("RECURSION", "LEVEL");
      maxDepth = OptionalInt.of(TypeParser.integer(in));
    }
    in.accept(Token.AS);
    Plan plan = parenthesized(in);
    Origin origin = in.from(start);
    return UnresolvedCte.of(
        name,
        maxDepth,
        hasColumns ? UnresolvedSubqueryColumnAliases.of(columns, plan, origin) : plan,
        origin);
  }

  /**
   * INTERSECT binds more tightly than the others, unless the legacy setting puts all on a level.
   */
  private static Plan setOperations(Cursor in, boolean onlyIntersections) {
    int start = in.start();
    Plan plan = operand(in);
    for (int items = 2; ; items++) {
      if (in.at(Token.INTERSECT) || (!onlyIntersections && atUnionOrExcept(in))) {
        plan = setOperation(in, plan, start, in.settings().get(SqlConf.LEGACY_SET_PRECEDENCE));
      } else if (!onlyIntersections && PipeParser.startsOperator(in)) {
        plan = PipeParser.operator(in, plan, start);
      } else {
        return plan;
      }
      Limit.CHAIN.check(items, in.from(start));
    }
  }

  /** Reads from the operation's word. On a level, its right side is one operand. */
  static Plan setOperation(Cursor in, Plan left, int start, boolean isLevel) {
    Token word = in.next();
    boolean isAll = isAll(in);
    Plan right = isLevel || word == Token.INTERSECT ? operand(in) : setOperations(in, true);
    Origin origin = in.from(start);
    return switch (word) {
      case UNION ->
          isAll
              ? Union.of(left, right, origin)
              : Distinct.of(Union.of(left, right, origin), origin);
      case INTERSECT -> Intersect.of(left, right, isAll, origin);
      default -> Except.of(left, right, isAll, origin);
    };
  }

  private static boolean atUnionOrExcept(Cursor in) {
    return in.at(Token.UNION) || in.at(Token.EXCEPT) || in.at(Token.MINUS);
  }

  private static boolean isAll(Cursor in) {
    return !in.accept(Token.DISTINCT) && in.accept(Token.ALL);
  }

  private static Plan operand(Cursor in) {
    return switch (in.peek()) {
      case SELECT -> SelectParser.select(in, null);
      case LEFT_PAREN -> parenthesized(in);
      case VALUES -> RelationParser.inlineTable(in);
      case FROM -> fromFirst(in);
      case TABLE -> {
        in.skip(1);
        yield IdentifierParser.relation(in);
      }
      default -> {
        if (!TransformParser.isHere(in)) {
          throw in.syntaxError("a query");
        }
        yield SelectParser.select(in, null);
      }
    };
  }

  /** {@code FROM t SELECT a SELECT b} is the union of the two. */
  private static Plan fromFirst(Cursor in) {
    int start = in.start();
    long before = in.size();
    Plan from = FromParser.fromClause(in);
    long fromSize = in.size() - before;
    if (!in.at(Token.SELECT) && !TransformParser.isHere(in)) {
      if (!in.settings().has(Capability.PIPE_SYNTAX)) {
        throw in.syntaxError("SELECT");
      }
      return from;
    }
    Plan plan = selectFrom(in, from);
    for (int items = 2; in.at(Token.SELECT) || TransformParser.isHere(in); items++) {
      in.repeat(fromSize);
      plan = Union.of(plan, selectFrom(in, from), in.from(start));
      Limit.CHAIN.check(items, plan.origin());
    }
    return plan;
  }
}
