package dev.touchstone.parse.query;

import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Token;

/** Recognises the valid syntax in FROM that we do not analyze, and declines it by name. */
final class Declined {
  private Declined() {}

  static void relationStart(Cursor in) {
    if (in.at("STREAM") && (in.peek(1) == Token.WORD || in.peek(1) == Token.LEFT_PAREN)) {
      throw in.unsupported(Feature.RELATION, "STREAM");
    }
  }

  static void afterTableName(Cursor in) {

    if (in.at("CHANGES") && in.at(1, "FROM")) {
      throw in.unsupported(Feature.CHANGES);
    }
  }

  static void aroundAlias(Cursor in) {
    Grammar.accept(Grammar.Place.AROUND_ALIAS, in);

    if (!in.at(Token.WORD)) {
      return;
    }

    if (in.at("BIN") && in.peek(1) == Token.BY) {
      throw in.unsupported(Feature.BIN_BY);
    }
    if (in.at("WATERMARK")
        && !Lookahead.startsClause(in, 1)
        && in.peek(1).isTableAlias()
        && in.peek(2) != Token.END_OF_INPUT) {
      throw in.unsupported(Feature.WATERMARK);
    }
  }
}
