package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.INVALID_IDENTIFIER;

import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.tree.Identifiers;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Reads identifiers. */
public final class Names {
  private Names() {}

  /** One name, without its quotes. */
  public static String identifier(Cursor in) {
    if (!in.peek().isName()) {
      throw in.syntaxError("a name");
    }
    if (in.at(Token.IDENTIFIER) && in.peek(1) == Token.LEFT_PAREN) {
      throw in.unsupported(Feature.IDENTIFIER_CLAUSE);
    }
    String text = in.text();
    if (in.at(Token.QUOTED_NAME)) {
      text = Identifiers.unquote(text);
    } else if (in.at(Token.WORD)) {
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
    ImmutableList<String> parts = Lists.immutable.of(declared(in));
    if (!in.at(Token.DOT)) {
      return parts;
    }
    MutableList<String> all = parts.toList();
    while (in.accept(Token.DOT)) {
      all.add(declared(in));
    }
    return all.toImmutable();
  }

  /** {@code (a, b)}. */
  public static ImmutableList<String> parenthesized(Cursor in) {
    return in.parenthesizedList(() -> declared(in));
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
