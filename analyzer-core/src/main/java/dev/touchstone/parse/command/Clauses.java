package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.DUPLICATE_CLAUSES;
import static dev.touchstone.error.Condition.DUPLICATE_KEY;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__EMPTY_PARTITION_VALUE;
import static dev.touchstone.error.Condition.INVALID_STATEMENT_OR_CLAUSE;
import static dev.touchstone.error.Condition.REF_DEFAULT_VALUE_IS_NOT_ALLOWED_IN_PARTITION;
import static dev.touchstone.error.Condition.SYNTAX_DISCONTINUED__BANG_EQUALS_NOT;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.IdentifierParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.statement.Inspection;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the pieces that several commands share. */
public final class Clauses {

  private Clauses() {}

  public static QualifiedName name(Cursor in) {
    int start = in.start();
    return new QualifiedName(IdentifierParser.name(in), in.from(start));
  }

  /** A name that may not be computed. */
  static QualifiedName plainName(Cursor in) {
    int start = in.start();
    return new QualifiedName(Names.multipart(in), in.from(start));
  }

  /** The statement's first token, where Spark places a fault of the whole. */
  public static Origin statement(Cursor in) {
    int mark = in.mark();
    in.reset(0);
    Origin first = in.here();
    in.reset(mark);
    return first;
  }

  public static boolean acceptAny(Cursor in, String... words) {
    for (String word : words) {
      if (in.accept(word)) {
        return true;
      }
    }
    return false;
  }

  /** Reads words of which the first, once it stands here, admits only the others after it. */
  public static boolean acceptPhrase(Cursor in, String... words) {
    boolean begins = in.at(words[0]);
    if (begins) {
      in.expect(words);
    }
    return begins;
  }

  /** Takes IF NOT EXISTS, in which an older Spark allows {@code !} for NOT. */
  public static boolean acceptIfNotExists(Cursor in) {
    if (!in.at("IF") || in.peek(1) != Token.BANG || !in.at(2, "EXISTS")) {
      return in.accept("IF", "NOT", "EXISTS");
    }
    in.skip(1);
    if (!in.settings().get(SqlConf.BANG_EQUALS_NOT)) {
      in.report(SYNTAX_DISCONTINUED__BANG_EQUALS_NOT, in.here(), "!");
    }
    in.skip(2);
    return true;
  }

  public static boolean acceptTemporary(Cursor in) {
    return acceptAny(in, "TEMP", "TEMPORARY");
  }

  /** The statement if it ends here; what may follow is a form that we decline. */
  static Statement whole(Cursor in, Statement statement, String longerForm) {
    if (in.peek().isWord()) {
      throw in.unsupported(Feature.STATEMENT, longerForm);
    }
    return statement;
  }

  /** A command about nothing but the relation that is named here. */
  static Statement relation(Cursor in, Inspection.Needs needs) {
    return new Inspection.OfRelation(name(in), needs, Lists.immutable.empty());
  }

  public static void skipToEnd(Cursor in) {
    while (!in.atEnd()) {
      in.skip(1);
    }
  }

  /** Notes a clause that may stand once among clauses in any order. */
  public static void once(Cursor in, Map<String, Origin> seen, String clause, Origin origin) {
    Origin first = seen.putIfAbsent(clause, origin);
    if (first != null) {
      in.report(DUPLICATE_CLAUSES, first, clause);
    }
  }

  /** {@code PARTITION (a = 1, b)}, or nothing. */
  public static ImmutableList<PartitionValue> partition(Cursor in) {
    Origin origin = in.here();
    if (in.peek(1) != Token.LEFT_PAREN || !in.accept("PARTITION")) {
      return Lists.immutable.empty();
    }
    ImmutableList<PartitionValue> values = in.parenthesizedList(() -> partitionValue(in, origin));
    requireDistinct(in, values.collect(value -> in.settings().nameKey(value.column())), origin);
    return values;
  }

  /** As {@link #partition}, where each column must have its value. */
  static ImmutableList<PartitionValue> staticPartition(Cursor in) {
    Origin origin = in.here();
    ImmutableList<PartitionValue> values = partition(in);
    if (values.anySatisfy(
        column -> column.value().isEmpty() && !in.settings().seesHoleIn(column.column()))) {
      in.report(
          INVALID_SQL_SYNTAX__EMPTY_PARTITION_VALUE,
          origin,
          Quote.id(values.detect(column -> column.value().isEmpty()).column()));
    }
    return values;
  }

  /** For {@code throw}: Spark reads this, only to refuse it. */
  static FaultException invalidStatement(Cursor in, String what, int start) {
    return Fault.parse(INVALID_STATEMENT_OR_CLAUSE, in.from(start), what).raise();
  }

  static void requireDistinct(Cursor in, ImmutableList<String> keys, Origin origin) {
    Set<String> seen = new HashSet<>();
    for (String key : keys) {
      if (!seen.add(key)) {
        in.report(DUPLICATE_KEY, origin, Quote.name(key));
      }
    }
  }

  private static PartitionValue partitionValue(Cursor in, Origin clause) {
    String column = Names.identifier(in);
    if (!in.accept(Token.EQUAL)) {
      return new PartitionValue(column, Optional.empty());
    }
    if (in.at("DEFAULT")) {
      in.report(REF_DEFAULT_VALUE_IS_NOT_ALLOWED_IN_PARTITION, clause);
      in.skip(1);
      return new PartitionValue(column, Optional.empty());
    }
    int unknown = Gaps.literalLength(in, 0);
    if (unknown > 0) {
      // NULL fits a partition column of any type.
      in.skip(unknown);
      return new PartitionValue(column, Optional.of(Literal.of(null, AtomicType.NULL)));
    }
    return new PartitionValue(column, Optional.of(ExpressionParser.literal(in)));
  }
}
