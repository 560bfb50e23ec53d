package dev.touchstone.parse.query;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import java.util.Locale;

/** Recognises the valid syntax in FROM that we do not analyze, and declines it by name. */
final class Declined {
  private Declined() {}

  static void relationStart(Cursor in) {
    boolean isCall = in.peek(1) == Token.LEFT_PAREN;
    if (isCall && (in.at("STREAM") || in.at("UNNEST") || in.at("JSON_TABLE"))) {
      throw in.unsupported(in.text().toUpperCase(Locale.ROOT));
    }
    if (in.at("STREAM") && in.peek(1) == Token.WORD) {
      throw in.unsupported("STREAM");
    }
  }

  static void afterTableName(Cursor in) {
    int word = in.at(Token.FOR) ? 1 : 0;
    if (in.at(word + 1, "AS") && in.at(word + 2, "OF")) {
      throw in.unsupported("time travel");
    }
    if (in.at("@")) {
      throw in.unsupported("time travel");
    }
    if (RelationParser.startsOptions(in)) {
      throw in.unsupported("table options");
    }
    if (in.at("CHANGES") && in.at(1, "FROM")) {
      throw in.unsupported("CHANGES");
    }
  }

  static void asOfJoin(Cursor in) {
    if (in.at("ASOF") && in.peek(1) == Token.JOIN) {
      throw in.unsupported("ASOF JOIN");
    }
  }

  static void aroundAlias(Cursor in) {
    if ((in.at(Token.MAP) || in.at("REDUCE")) && in.peek(1) == Token.WORD) {
      throw in.unsupported("TRANSFORM");
    }
    if (!in.at(Token.WORD)) {
      return;
    }
    asOfJoin(in);
    if ((in.at("APPROX") || in.at("EXACT")) && in.at(1, "NEAREST")) {
      throw in.unsupported("NEAREST BY join");
    }
    if (in.at("BIN") && in.peek(1) == Token.BY) {
      throw in.unsupported("BIN BY");
    }
    if (in.at("WATERMARK")
        && !Lookahead.startsClause(in, 1)
        && in.peek(1).isTableAlias()
        && in.peek(2) != Token.END_OF_INPUT) {
      throw in.unsupported("WATERMARK");
    }
  }
}
