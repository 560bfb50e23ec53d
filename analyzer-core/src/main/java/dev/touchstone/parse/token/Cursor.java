package dev.touchstone.parse.token;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Limit;
import dev.touchstone.tree.Origin;
import java.util.BitSet;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * A place among a statement's tokens. Methods that take a {@code String} match any word by its
 * upper-case spelling, whether or not it is a {@link Token}.
 */
public final class Cursor {
  private final String sql;
  private final Settings settings;
  private final Tokens tokens;
  private final int last;
  private @Nullable String view;
  private @Nullable NameFolder folder;
  private final @Nullable MarkerValues markerValues;
  private int index;
  private int depth;
  private int queryAfterExpression = -1;
  private long repeatedTokens;
  private @Nullable Fault reported;
  private @Nullable BitSet failedAttempts;
  private @Nullable BrokenClauses broken;

  public Cursor(String sql, Settings settings) {
    this(sql, settings, new Tokens(sql, settings), null);
  }

  Cursor(String sql, Settings settings, Tokens tokens, @Nullable MarkerValues markerValues) {
    this.markerValues = markerValues;
    this.sql = sql;
    this.settings = settings;
    this.tokens = tokens;
    this.last = tokens.last();
  }

  /** A cursor at the same text's start, for which markers are terms with these values. */
  public Cursor with(@Nullable MarkerValues values) {
    return new Cursor(sql, settings, tokens, values);
  }

  /** Whether this is a view's text, of which Spark is content to read the beginning. */
  public boolean mayEndEarly() {
    return view != null && settings.get(SqlConf.VIEWS_MAY_END_EARLY);
  }

  /** This cursor, whose text is that of the given view. */
  public Cursor inView(String name) {
    view = name;
    return this;
  }

  /** This cursor, with what computes its names. */
  public Cursor folding(@Nullable NameFolder names) {
    folder = names;
    return this;
  }

  public @Nullable NameFolder folder() {
    return folder;
  }

  /** Says that the parenthesis so far ahead opens a query after an expression, and no call. */
  public void expectQuery(int ahead) {
    queryAfterExpression = index + ahead;
  }

  public boolean opensArguments(int ahead) {
    return peek(ahead) == Token.LEFT_PAREN && index + ahead != queryAfterExpression;
  }

  public String sql() {
    return sql;
  }

  public Settings settings() {
    return settings;
  }

  public Token peek() {
    return tokens.kind(index);
  }

  public Token peek(int ahead) {
    return tokens.kind(Math.min(index + ahead, last));
  }

  public boolean at(Token token) {
    return tokens.kind(index) == token;
  }

  public boolean at(String word) {
    return at(0, word);
  }

  public boolean at(int ahead, String word) {
    int i = Math.min(index + ahead, last);
    return Keywords.spells(sql, tokens.start(i), tokens.end(i), word);
  }

  /** Whether nothing but semicolons is left. */
  public boolean atEnd() {
    int i = index;
    while (tokens.kind(i) == Token.SEMICOLON) {
      i++;
    }
    return i == last;
  }

  /** Moves past the current token, and returns it. */
  public Token next() {
    Token token = tokens.kind(index);
    skip(1);
    return token;
  }

  public void skip(int count) {
    index = Math.min(index + count, last);
  }

  public boolean accept(Token token) {
    if (!at(token)) {
      return false;
    }
    skip(1);
    return true;
  }

  /** Moves past the words if they all stand here, in this order. */
  public boolean accept(String... words) {
    for (int i = 0; i < words.length; i++) {
      if (!at(i, words[i])) {
        return false;
      }
    }
    skip(words.length);
    return true;
  }

  public void expect(Token token) {
    if (!accept(token)) {
      throw syntaxError(SyntaxErrors.spelling(token));
    }
  }

  public void expect(String... words) {
    for (String word : words) {
      if (!at(word)) {
        throw syntaxError(word);
      }
      skip(1);
    }
  }

  /** The current token as it is written. */
  public String text() {
    return tokens.text(index);
  }

  /** The offset of the current token in the text. */
  public int start() {
    return tokens.start(index);
  }

  /** The text from an earlier {@link #start} to the end of the last token that was read. */
  public Origin from(int start) {
    return new Origin(
        sql, start, index == 0 ? start : Math.max(start, tokens.end(index - 1)), view);
  }

  /** The current token's place. */
  public Origin here() {
    return new Origin(sql, start(), tokens.end(index), view);
  }

  /** For {@link #reset}. */
  public int mark() {
    return index;
  }

  public void reset(int mark) {
    index = mark;
  }

  /** How far ahead the next token is, after the given one or the parentheses that it opens. */
  public int afterGroup(int ahead) {
    if (peek(ahead) != Token.LEFT_PAREN) {
      return ahead + 1;
    }
    return tokens.partner(index + ahead) + 1 - index;
  }

  /** Notes a fault in well-formed text. Reading goes on, since a later syntax error outranks it. */
  public void report(Fault fault) {
    if (reported == null) {
      reported = fault;
    }
  }

  public void report(Condition condition, Origin origin, Object... arguments) {
    report(Fault.parse(condition, origin, arguments));
  }

  /**
   * Reads by the rule if the text fits it, and otherwise reads nothing and returns null. It serves
   * the few places where two readings are valid and Spark takes the unlikely one. A failure is
   * remembered, so that nested attempts do not multiply.
   */
  public <T> @Nullable T attempt(Supplier<T> rule) {
    int mark = index;
    if (failedAttempts != null && failedAttempts.get(mark)) {
      return null;
    }
    int depthBefore = depth;
    Fault reportedBefore = reported;
    try {
      return rule.get();
    } catch (FaultException e) {
      SyntaxErrors.rethrowOthers(e);
      if (failedAttempts == null) {
        failedAttempts = new BitSet();
      }
      failedAttempts.set(mark);
      index = mark;
      depth = depthBefore;
      reported = reportedBefore;
      return null;
    }
  }

  /**
   * Reads a clause by the rule. If it holds a syntax error that has been given up on, this goes on
   * to the next clause, and returns what stands for the text that was passed over.
   */
  public <T> T clause(Supplier<T> rule, Function<Origin, T> unread) {
    if (broken == null) {
      return rule.get();
    }
    int depthBefore = depth;
    T result = broken.read(this, rule, unread);
    depth = depthBefore;
    return result;
  }

  void passOver(BrokenClauses clauses) {
    broken = clauses;
  }

  /** Null where markers cannot be given values. */
  @Nullable MarkerValues markerValues() {
    return markerValues;
  }

  boolean hasQuestionMark() {
    return tokens.questionMarksBefore(last) > 0;
  }

  int questionMarksBefore() {
    return tokens.questionMarksBefore(index);
  }

  /** Reads the whole text with the rule, and throws the first fault that was reported. */
  <T> T readAll(Function<Cursor, T> rule) {
    index = 0;
    depth = 0;
    repeatedTokens = 0;
    reported = null;
    failedAttempts = null;
    T result = rule.apply(this);
    if (!atEnd()) {
      while (at(Token.SEMICOLON)) {
        skip(1);
      }
      throw syntaxError("the end of the statement");
    }
    if (reported != null) {
      throw reported.raise();
    }
    return result;
  }

  /** The tokens read so far, each counted as often as the tree holds it. */
  public long size() {
    return index + repeatedTokens;
  }

  /**
   * Counts one more use of a part of the given {@link #size}, such as the subject of a CASE.
   * Nested, such parts double the tree at each level.
   */
  public void repeat(long size) {
    repeatedTokens += size;
    if (repeatedTokens > Limit.NODES.most()) {
      throw Limit.NODES.exceeded(here()).raise();
    }
  }

  /** Reads a part that the tree holds twice, such as the count of a LIMIT. */
  public <T> T twice(Supplier<T> rule) {
    long before = size();
    T part = rule.get();
    repeat(size() - before);
    return part;
  }

  /** Goes one level deeper, within the limit on nesting. */
  public void enter() {
    if (++depth > Limit.NESTING.most()) {
      throw Limit.NESTING.exceeded(here()).raise();
    }
  }

  public void leave() {
    depth--;
  }

  /** Reads a left parenthesis, which is one level of nesting. */
  public void open() {
    enter();
    expect(Token.LEFT_PAREN);
  }

  public void close() {
    expect(Token.RIGHT_PAREN);
    leave();
  }

  /** One or more items, with commas between them. */
  public <T> ImmutableList<T> list(Supplier<T> item) {
    T first = item.get();
    if (!at(Token.COMMA)) {
      return Lists.immutable.of(first);
    }
    MutableList<T> items = Lists.mutable.withInitialCapacity(8);
    items.add(first);
    while (accept(Token.COMMA)) {
      items.add(item.get());
    }
    return items.toImmutable();
  }

  /** One or more items in parentheses. */
  public <T> ImmutableList<T> parenthesizedList(Supplier<T> item) {
    open();
    ImmutableList<T> items = list(item);
    close();
    return items;
  }

  /** Any number of items in parentheses, as the arguments of a call. */
  public <T> ImmutableList<T> arguments(Supplier<T> item) {
    open();
    return listAndClose(item);
  }

  /** Any number of items, and the parenthesis that closes them. */
  public <T> ImmutableList<T> listAndClose(Supplier<T> item) {
    ImmutableList<T> items = at(Token.RIGHT_PAREN) ? Lists.immutable.empty() : list(item);
    close();
    return items;
  }

  /** Whether a number with no suffix and no exponent stands here. */
  public boolean atPlainNumber() {
    return at(Token.INTEGER) || (at(Token.NUMBER) && text().chars().noneMatch(Character::isLetter));
  }

  /** Whether {@code ?} or {@code :name} stands some tokens ahead, as it may for any literal. */
  public boolean atMarker(int ahead) {
    return peek(ahead) == Token.QUESTION_MARK
        || (peek(ahead) == Token.COLON && peek(ahead + 1).isName());
  }

  /** For {@code throw}: a literal must stand here, and the current token is none. */
  public FaultException missingLiteral(String expected) {
    return atMarker(0) ? Markers.misfit(this).raise() : syntaxError(expected);
  }

  /** For {@code throw}: the current token cannot stand here. */
  public FaultException syntaxError(String expected) {
    return SyntaxErrors.at(here(), expected).raise();
  }

  /** For {@code throw}: valid syntax that we decline begins at the current token. */
  public FaultException unsupported(Feature feature, Object... details) {
    return Fault.unsupported(feature, here(), details).raise();
  }
}
