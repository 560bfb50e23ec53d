package dev.touchstone.parse.command;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.PartitionValue;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the pieces that several commands share. */
final class Clauses {
  /** Spark's general condition for clauses that do not go together. */
  static final String NOT_ALLOWED = "_LEGACY_ERROR_TEMP_0035";

  private Clauses() {}

  static QualifiedName name(Cursor in) {
    int start = in.start();
    return new QualifiedName(Names.multipart(in), in.from(start));
  }

  /** The statement's first token, where Spark places a fault of the whole. */
  static Origin statement(Cursor in) {
    int mark = in.mark();
    in.reset(0);
    Origin first = in.here();
    in.reset(mark);
    return first;
  }

  static boolean acceptAny(Cursor in, String... words) {
    for (String word : words) {
      if (in.accept(word)) {
        return true;
      }
    }
    return false;
  }

  /** Reads words of which the first, once it stands here, admits only the others after it. */
  static boolean acceptPhrase(Cursor in, String... words) {
    boolean begins = in.at(words[0]);
    if (begins) {
      in.expect(words);
    }
    return begins;
  }

  static boolean acceptTemporary(Cursor in) {
    return acceptAny(in, "TEMP", "TEMPORARY");
  }

  static void skipToEnd(Cursor in) {
    while (!in.atEnd()) {
      in.skip(1);
    }
  }

  /** Notes a clause that may stand once among clauses in any order. */
  static void once(Cursor in, Map<String, Origin> seen, String clause, Origin origin) {
    Origin first = seen.putIfAbsent(clause, origin);
    if (first != null) {
      in.report("DUPLICATE_CLAUSES", clause + " stands twice.", first);
    }
  }

  /** {@code (key = value, ...)}, of which only the keys matter. */
  static ImmutableList<String> properties(Cursor in) {
    Origin list = in.here();
    ImmutableList<String> keys = in.parenthesizedList(() -> property(in, list));
    requireDistinct(in, keys, list);
    return keys;
  }

  /** The keys of TBLPROPERTIES, of which Spark keeps some for itself. */
  static void tableProperties(Cursor in, Origin clause) {
    refuseReserved(
        in,
        properties(in),
        Set.of("provider", "location", "owner", "external", "is_managed_location"),
        "SET_TABLE_PROPERTY",
        clause);
  }

  static void refuseReserved(
      Cursor in, ImmutableList<String> keys, Set<String> reserved, String feature, Origin origin) {
    String key = keys.detect(reserved::contains);
    if (key != null) {
      in.report(
          "UNSUPPORTED_FEATURE." + feature,
          "Spark keeps the property " + key + " for itself.",
          origin);
    }
  }

  /** A key may have its value next to it, so two strings in a row are not one here. */
  static String propertyKey(Cursor in) {
    return in.at(Token.STRING) ? Strings.single(in) : Names.multipart(in).makeString(".");
  }

  /** {@code PARTITION (a = 1, b)}, or nothing. */
  static ImmutableList<PartitionValue> partition(Cursor in) {
    Origin origin = in.here();
    if (in.peek(1) != Token.LEFT_PAREN || !in.accept("PARTITION")) {
      return Lists.immutable.empty();
    }
    ImmutableList<PartitionValue> values = in.parenthesizedList(() -> partitionValue(in, origin));
    requireDistinct(in, values.collect(value -> in.settings().nameKey(value.column())), origin);
    return values;
  }

  /** For {@code throw}: Spark reads this, only to refuse it. */
  static FaultException invalidStatement(Cursor in, String what, int start) {
    return Fault.parse(
            "INVALID_STATEMENT_OR_CLAUSE", "Spark does not allow " + what + ".", in.from(start))
        .raise();
  }

  static void requireDistinct(Cursor in, ImmutableList<String> keys, Origin origin) {
    Set<String> seen = new HashSet<>();
    for (String key : keys) {
      if (!seen.add(key)) {
        in.report("DUPLICATE_KEY", "The key " + key + " stands twice.", origin);
      }
    }
  }

  private static String property(Cursor in, Origin list) {
    String key = propertyKey(in);
    if (!in.accept(Token.EQUAL) && (in.at(Token.COMMA) || in.at(Token.RIGHT_PAREN))) {
      in.report(NOT_ALLOWED, "The property " + key + " has no value.", list);
      return key;
    }
    switch (in.peek()) {
      case STRING -> Strings.read(in);
      case INTEGER, NUMBER, TRUE, FALSE -> in.skip(1);
      default -> throw in.missingLiteral("a string, a number, TRUE or FALSE");
    }
    return key;
  }

  private static PartitionValue partitionValue(Cursor in, Origin clause) {
    String column = Names.identifier(in);
    if (!in.accept(Token.EQUAL)) {
      return new PartitionValue(column, Optional.empty());
    }
    if (in.at("DEFAULT")) {
      in.report(
          "REF_DEFAULT_VALUE_IS_NOT_ALLOWED_IN_PARTITION",
          "A partition's value cannot be DEFAULT.",
          clause);
      in.skip(1);
      return new PartitionValue(column, Optional.empty());
    }
    Origin origin = in.here();
    if (ExpressionParser.expression(in) instanceof Literal literal) {
      return new PartitionValue(column, Optional.of(literal));
    }
    throw Fault.parse("PARSE_SYNTAX_ERROR", "A partition's value must be a literal.", origin)
        .raise();
  }
}
