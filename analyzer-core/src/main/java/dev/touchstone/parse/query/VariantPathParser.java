package dev.touchstone.parse.query;

import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.type.AtomicType;

/** Reads the path in {@code column:a.b[0]['c']}. */
final class VariantPathParser {
  private VariantPathParser() {}

  /** After the colon. The path becomes a string, as {@code variant_get} takes it. */
  static Expression path(Cursor in, int start, Expression base) {
    int first = in.start();
    StringBuilder path = new StringBuilder("$");
    if (!opensStep(in)) {
      if (!in.peek().isName()) {
        throw in.syntaxError("a path");
      }
      path.append('.').append(Names.identifier(in));
    }
    while (in.at(Token.DOT) || opensStep(in)) {
      if (in.next() == Token.DOT) {
        path.append('.').append(Names.identifier(in));
      } else {
        path.append('[').append(in.text()).append(']');
        if (!in.at(Token.ASTERISK) && !in.text().startsWith("\"")) {
          in.skip(1);
        } else if (!Grammar.accept(Grammar.Place.PATH_STEP, in)) {
          throw in.at(Token.ASTERISK)
              ? in.syntaxError("a position or a key")
              : in.unsupported(Feature.VARIANT_PATH);
        }
        in.skip(1);
      }
    }
    return UnresolvedOperator.of(
        Operator.VARIANT_PATH,
        base,
        Literal.of(path.toString(), AtomicType.STRING, in.from(first)),
        in.from(start));
  }

  /** Any other brackets are a subscript of the path's value. */
  private static boolean opensStep(Cursor in) {
    return in.at(Token.LEFT_BRACKET)
        && (in.peek(1) == Token.INTEGER
            || in.peek(1) == Token.STRING
            || in.peek(1) == Token.ASTERISK)
        && in.peek(2) == Token.RIGHT_BRACKET;
  }
}
