package dev.touchstone.parse.query;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Token;
import java.util.Locale;

/** Recognises the valid syntax in FROM that we do not analyze, and declines it by name. */
final class Declined {
  private Declined() {}

  static void relationStart(Cursor in) {
    boolean isCall = in.peek(1) == Token.LEFT_PAREN;
    if (isCall
        && (in.at("STREAM") || (in.at("JSON_TABLE") && in.settings().has(Capability.UNNEST)))) {
      throw in.unsupported(Feature.RELATION, in.text().toUpperCase(Locale.ROOT));
    }
    if (in.at("STREAM") && in.peek(1) == Token.WORD) {
      throw in.unsupported(Feature.RELATION, "STREAM");
    }
  }

  static void afterTableName(Cursor in) {

    if (in.at("CHANGES") && in.at(1, "FROM")) {
      throw in.unsupported(Feature.CHANGES);
    }
  }

  static void asOfJoin(Cursor in) {
    if (in.at("ASOF") && in.peek(1) == Token.JOIN) {
      throw in.unsupported(Feature.ASOF_JOIN);
    }
  }

  static void aroundAlias(Cursor in) {
    Grammar.accept(Grammar.Place.AROUND_ALIAS, in);

    if (!in.at(Token.WORD)) {
      return;
    }
    asOfJoin(in);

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
