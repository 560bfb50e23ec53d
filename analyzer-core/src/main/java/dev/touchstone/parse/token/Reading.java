package dev.touchstone.parse.token;

import static dev.touchstone.error.Condition.UNCLOSED_BRACKETED_COMMENT;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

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

  /** Each costs another reading of the text. */
  private static final int MOST_ERRORS = 20;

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
    return read(text, settings, null, rule).result();
  }

  /**
   * Markers are terms, and a syntax error that no keyword explains costs only its clause. Where it
   * lies in none, or the rest makes no sense without that clause, it is thrown all the same.
   */
  public static <T> Recovered<T> tolerant(
      String text, Settings settings, MarkerValues markers, Function<Cursor, T> rule) {
    return read(text, settings, markers, rule);
  }

  /** Reads a part of a statement again as a text of its own, with the same markers and names. */
  public static <T> T apart(String text, Cursor whole, Function<Cursor, T> rule) {
    return read(
            text,
            whole.settings(),
            whole.markerValues(),
            in -> rule.apply(in.folding(whole.folder())))
        .result();
  }

  private static <T> Recovered<T> read(
      String text, Settings settings, @Nullable MarkerValues markers, Function<Cursor, T> rule) {
    if (Limit.STATEMENT_BYTES.isPassedBy(text)) {
      throw Limit.STATEMENT_BYTES.exceeded(Origin.NONE).raise();
    }
    Tokens tokens = new Tokens(text, settings);
    if (tokens.hasUnclosedComment()) {

      throw Fault.parse(UNCLOSED_BRACKETED_COMMENT, Origin.NONE).raise();
    }
    Cursor in = new Cursor(text, settings, tokens, markers);
    try {
      return new Recovered<>(in.readAll(rule), Lists.immutable.empty());
    } catch (FaultException e) {
      Reading<T> reading = new Reading<>(tokens, in, rule, SyntaxErrors.rethrowOthers(e));
      T result = reading.readAgain();
      if (result != null) {
        return new Recovered<>(result, Lists.immutable.empty());
      }
      if (markers == null || !tokens.areWellFormed()) {
        throw reading.explained().raise();
      }
      return reading.recover();
    }
  }

  /** Gives up on one error after another, and reads the text without their clauses. */
  private Recovered<T> recover() {
    Fault first = explained();
    MutableList<Fault> errors = Lists.mutable.empty();
    BrokenClauses broken = new BrokenClauses();
    in.passOver(broken);
    for (int i = 0; i < MOST_ERRORS && !broken.contains(errorMark); i++) {
      if (!broken.resumedAt(errorMark)) {
        errors.add(explained());
      }
      broken.add(errorMark);
      try {
        T result = readWithout(broken);
        if (result != null) {
          return new Recovered<>(result, errors.toImmutable());
        }
      } catch (FaultException notOfSyntax) {
        break;
      }
    }
    throw first.raise();
  }

  private Fault explained() {
    return Gaps.explain(error.fault(), in, errorMark);
  }

  private @Nullable T readWithout(BrokenClauses broken) {
    try {
      return in.readAll(rule);
    } catch (FaultException e) {
      error = SyntaxErrors.rethrowOthers(e);
      errorMark = in.mark();
      return broken.contains(errorMark) ? null : readAgain();
    }
  }

  /** Null if no keyword, read as a name, mends the text. */
  private @Nullable T readAgain() {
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
    return null;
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
