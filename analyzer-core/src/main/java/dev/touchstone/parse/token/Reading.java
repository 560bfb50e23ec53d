package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.UNCLOSED_BRACKETED_COMMENT;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.util.function.Function;

/**
 * Reads a whole text by one rule of the grammar.
 *
 * <p>Spark reserves no word: {@code SELECT case FROM t} selects a column. The rules take a keyword
 * for a keyword wherever the next token allows it. When that ends in a syntax error, the text is
 * read again with one of the keywords just before the error as a plain name, for as long as this
 * gets further. So ordinary statements are read once.
 */
public final class Reading<T> {
  /** How many tokens before an error a keyword may stand and still be its cause. */
  private static final int REACH = 6;

  private static final long MOST_TOKENS_READ_AGAIN = 50_000_000;

  private final Tokens tokens;
  private final Cursor in;
  private final Function<Cursor, T> rule;
  private FaultException error;
  private int errorMark;
  private long tokensReadAgain;

  private Reading(Tokens tokens, Cursor in, Function<Cursor, T> rule, FaultException error) {
    this.tokens = tokens;
    this.in = in;
    this.rule = rule;
    this.error = error;
    this.errorMark = in.mark();
  }

  public static <T> T of(String text, Settings settings, Function<Cursor, T> rule) {
    if (Limit.STATEMENT_BYTES.isPassedBy(text)) {
      throw Limit.STATEMENT_BYTES.exceeded(Origin.NONE).raise();
    }
    Tokens tokens = new Tokens(text, settings);
    if (tokens.hasUnclosedComment()) {

      throw Fault.parse(UNCLOSED_BRACKETED_COMMENT, Origin.NONE).raise();
    }
    Cursor in = new Cursor(text, settings, tokens);
    try {
      return in.readAll(rule);
    } catch (FaultException e) {
      return new Reading<>(tokens, in, rule, SyntaxErrors.rethrowOthers(e)).readAgain();
    }
  }

  private T readAgain() {
    int suspect = errorMark;
    while (suspect >= Math.max(0, errorMark - REACH)) {
      Token keyword = tokens.kind(suspect);
      if (keyword.isKeyword()) {
        tokens.replace(suspect, keyword.isTableAlias() ? Token.WORD : Token.JOIN_WORD);
        try {
          return in.readAll(rule);
        } catch (FaultException e) {
          if (gotFurther(SyntaxErrors.rethrowOthers(e))) {
            suspect = errorMark;
            continue;
          }
          tokens.replace(suspect, keyword);
        }
      }
      suspect--;
    }
    throw error;
  }

  private boolean gotFurther(FaultException next) {
    tokensReadAgain += in.mark();
    if (tokensReadAgain > MOST_TOKENS_READ_AGAIN && in.mark() > errorMark) {
      throw in.unsupported(Feature.KEYWORDS_AS_NAMES);
    }
    if (in.mark() <= errorMark) {
      return false;
    }
    error = next;
    errorMark = in.mark();
    return true;
  }
}
