package dev.touchstone.platform.form;

import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.command.PropertyParser;
import dev.touchstone.parse.query.CallParser;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.query.QueryParser;
import dev.touchstone.parse.query.RelationParser;
import dev.touchstone.parse.query.TimeTravelParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.statement.QualifiedName;
import java.util.function.Function;

/**
 * What a word in lower case stands for in a {@link Syntax}. {@link Checks} says what is demanded of
 * each.
 */
enum Slot {
  /** The name of a table that exists. */
  TABLE(Clauses::name),
  /** The name of a table or a view that exists. */
  RELATION(Clauses::name),
  /** The same, perhaps with VERSION AS OF or TIMESTAMP AS OF. */
  VERSIONED(
      in -> {
        QualifiedName name = Clauses.name(in);
        return TimeTravelParser.after(UnresolvedRelation.of(name.parts(), name.origin()), in);
      }),
  /** An item of FROM. */
  SOURCE(RelationParser::relation),
  /** A column of the last table, relation or source, perhaps with fields. */
  COLUMN(
      in -> {
        QualifiedName name = Clauses.name(in);
        return UnresolvedAttribute.of(name.parts(), name.origin());
      }),
  /** A Boolean expression over its columns. */
  CONDITION(ExpressionParser::expression),
  /** Any expression over its columns. */
  VALUE(ExpressionParser::expression),
  /** An expression over no columns, perhaps with {@code name =>} before it. */
  ARGUMENT(CallParser::argument),
  QUERY(QueryParser::query),
  /** A name of any number of parts, which is not looked up. */
  NAME(Clauses::name),
  IDENTIFIER(Names::identifier),
  STRING(Slot::string),
  NUMBER(Slot::number),
  TYPE(TypeParser::dataType),
  PROPERTIES(PropertyParser::entries),
  /** Anything in parentheses. */
  GROUP(Slot::group),
  /** All that is left of the statement. */
  REST(Slot::rest);

  @SuppressWarnings("ImmutableEnumChecker") // The readers keep no state.
  final Function<Cursor, Object> reader;

  Slot(Function<Cursor, Object> reader) {
    this.reader = reader;
  }

  /** A variable without a value may be one, unless it begins a longer name. */
  private static String string(Cursor in) {
    if (in.peek(1) == Token.DOT) {
      throw in.syntaxError("a string");
    }
    return Strings.read(in);
  }

  /** It may be a variable that has no value. */
  private static String number(Cursor in) {
    String text = in.text();
    if (in.atMarker(0)) {
      return ExpressionParser.expression(in).origin().written();
    }
    if (!in.atPlainNumber() && !Gaps.hasHole(in, 0)) {
      throw in.syntaxError("a number");
    }
    in.skip(1);
    return text;
  }

  private static String group(Cursor in) {
    int start = in.start();
    int length = in.afterGroup(0);
    in.expect(Token.LEFT_PAREN);
    in.skip(length - 2);
    in.expect(Token.RIGHT_PAREN);
    return in.from(start).written();
  }

  private static String rest(Cursor in) {
    int start = in.start();
    do {
      in.skip(1);
    } while (!in.atEnd());
    return in.from(start).written();
  }
}
