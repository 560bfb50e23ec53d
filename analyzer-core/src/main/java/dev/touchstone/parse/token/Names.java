package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.IDENTIFIER_TOO_MANY_NAME_PARTS;
import static dev.touchstone.error.Condition.INVALID_IDENTIFIER;
import static dev.touchstone.error.Condition.PARSE_EMPTY_STATEMENT;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Identifiers;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads identifiers. */
public final class Names {
  private Names() {}

  /** One name, without its quotes. */
  public static String identifier(Cursor in) {
    if (!atLiteralClause(in)) {
      return word(in);
    }
    int start = in.start();
    ImmutableList<String> parts = literalClause(in);
    if (parts.size() > 1) {
      in.report(IDENTIFIER_TOO_MANY_NAME_PARTS, in.from(start), Quote.id(parts), 1);
    }
    return parts.getLast();
  }

  /** One name, where IDENTIFIER is a name like any other. */
  public static String word(Cursor in) {
    if (!in.peek().isName()) {
      throw in.syntaxError("a name");
    }

    String text = in.text();
    if (in.at(Token.QUOTED_NAME)) {
      text = Identifiers.unquote(text);
    } else if (in.at(Token.WORD) && !in.settings().seesHoleIn(text)) {
      requireAscii(text, in);
    }
    in.skip(1);
    return text;
  }

  /** A name where no subtraction can stand, so that {@code a-b} is a name that lacks its quotes. */
  public static String declared(Cursor in) {
    String name = identifier(in);
    if (in.at(Token.MINUS_SIGN) && in.peek(1).isName()) {
      throw needsQuotes("a hyphen", in);
    }
    return name;
  }

  /** {@code a.b.c}, as a table or a namespace is named. */
  public static ImmutableList<String> multipart(Cursor in) {
    ImmutableList<String> parts = part(in);
    if (!in.at(Token.DOT)) {
      return parts;
    }
    MutableList<String> all = parts.toList();
    while (in.accept(Token.DOT)) {
      all.addAllIterable(part(in));
    }
    return all.toImmutable();
  }

  /** {@code (a, b)}. */
  public static ImmutableList<String> parenthesized(Cursor in) {
    return in.parenthesizedList(() -> declared(in));
  }

  /** The parts of a name that a string spells. */
  public static ImmutableList<String> spelt(String text, Settings settings) {
    return Reading.of(
        text,
        settings,
        in -> {
          if (in.at(Token.END_OF_INPUT)) {
            throw Fault.parse(PARSE_EMPTY_STATEMENT, in.here()).raise();
          }
          return multipart(in);
        });
  }

  /** Whether {@code IDENTIFIER('text')} stands here, in a Spark that takes it for any name. */
  public static boolean atLiteralClause(Cursor in) {
    if (!in.at(Token.IDENTIFIER)
        || in.peek(1) != Token.LEFT_PAREN
        || in.settings().get(SqlConf.LEGACY_IDENTIFIER_CLAUSE)) {
      return false;
    }
    int ahead = 2;
    while (in.peek(ahead) == Token.STRING || Markers.standsFor(in, ahead, Token.STRING)) {
      ahead += in.peek(ahead) == Token.COLON ? 2 : 1;
    }
    return ahead > 2 && in.peek(ahead) == Token.RIGHT_PAREN;
  }

  private static ImmutableList<String> part(Cursor in) {
    return atLiteralClause(in) ? literalClause(in) : Lists.immutable.of(declared(in));
  }

  private static ImmutableList<String> literalClause(Cursor in) {
    in.skip(2);
    StringBuilder text = new StringBuilder();
    while (!in.accept(Token.RIGHT_PAREN)) {
      text.append(Strings.read(in));
    }
    try {
      return spelt(text.toString(), in.settings());
    } catch (FaultException e) {
      in.report(e.fault());
      return Lists.immutable.of(text.toString());
    }
  }

  private static void requireAscii(String name, Cursor in) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) >= 0x80) {
        throw needsQuotes("a letter outside ASCII", in);
      }
    }
  }

  private static FaultException needsQuotes(String cause, Cursor in) {
    return Fault.parse(INVALID_IDENTIFIER, in.here(), in.text(), cause).raise();
  }
}
