package dev.touchstone.function.collation;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE;
import static dev.touchstone.error.Condition.INDETERMINATE_COLLATION_IN_EXPRESSION;

import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Invocation;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.Collation;
import java.util.function.BiPredicate;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * What a function does with collations, as its entry says.
 *
 * @param groups the arguments take one collation: all of them if this is 1, keys and values by
 *     turns if it is 2, and none if it is 0
 * @param compares the collation decides the value, and so must not be indeterminate
 * @param takes whether the argument at a position may have a collation
 * @param isReversed the last argument is looked at first
 * @param evaluation how to compute the value, where the plain way knows only bytes
 */
public record Collating(
    int groups,
    boolean compares,
    BiPredicate<Integer, Collation> takes,
    Declaration.@Nullable Evaluation<Arguments> evaluation,
    boolean isReversed) {
  /** Its strings take one collation. */
  public static final Collating ONE = new Collating(1, false, (position, collation) -> true);

  /**
   * It stands for a call that derives the collations, and shows its arguments as they were written.
   */
  public static final Collating HIDDEN = new Collating(0, false, ONE.takes);

  /** Its keys take one collation, and so do its values. */
  public static final Collating PAIRS = new Collating(2, false, ONE.takes);

  /** It compares strings, under one collation. */
  public static final Collating COMPARISON = new Collating(1, true, ONE.takes);

  /** It looks for one string in another, which ICU cannot do by case while it ignores accents. */
  public static final Collating SEARCH =
      new Collating(
          1, true, (position, collation) -> collation.ignoresCase() || !collation.ignoresAccents());

  /** It cuts a string at another. */
  public static final Collating SPLIT = new Collating(1, false, SEARCH.takes);

  /** It cuts a string at others, whose spaces count. */
  public static final Collating EXACT_SPLIT =
      new Collating(1, false, SEARCH.takes.and((position, collation) -> !collation.trims()));

  /** It matches a pattern, with or without regard to case. */
  public static final Collating PATTERN =
      new Collating(
          0,
          false,
          (position, collation) ->
              !collation.trims()
                  && (position > 0 || collation.isBytewise() || collation.isLowerCase()));

  /** It replaces what matches a pattern. */
  public static final Collating PATTERN_REPLACEMENT =
      new Collating(1, false, (position, collation) -> PATTERN.takes.test(0, collation));

  /** It takes only strings that are compared byte by byte. */
  public static final Collating NONE =
      new Collating(0, false, (position, collation) -> collation.isBinary());

  private Collating(int groups, boolean compares, BiPredicate<Integer, Collation> takes) {
    this(groups, compares, takes, null, false);
  }

  /** The same, for a call whose arguments Spark keeps the other way round. */
  public Collating lastFirst() {
    return new Collating(groups, compares, takes, evaluation, true);
  }

  /** The same, computed in this way under any collation but UTF8_BINARY. */
  public Collating by(Declaration.Evaluation<Arguments> collated) {
    return new Collating(groups, compares, takes, collated, isReversed);
  }

  /** Gives the arguments their collations, and checks them. */
  public Invocation apply(Invocation written) {
    Invocation call = written;
    for (int group = 0; group < groups; group++) {
      call = unify(call, group);
    }
    if (compares
        && call.types().newWithAll(written.types()).anySatisfy(Precedence::isIndeterminate)) {
      throw written.rejected(INDETERMINATE_COLLATION_IN_EXPRESSION, written.quote());
    }
    for (int seen = 0; seen < call.count(); seen++) {
      int i = isReversed ? call.count() - 1 - seen : seen;
      if (!takes.test(i, call.type(i).collation())) {
        Quote wanted = AtomicType.STRING.quote().reading("a string of another collation");
        throw call.mismatch(
            DATATYPE_MISMATCH__UNEXPECTED_INPUT_TYPE,
            Quote.ordinal(seen).reading(String.valueOf(i + 1)),
            wanted,
            call.argument(i),
            call.type(i));
      }
    }
    return call;
  }

  private Invocation unify(Invocation call, int group) {
    if (isReversed) {
      return call.with(
          Precedence.unify(call.arguments().toReversed(), call.settings()).toReversed());
    }
    ImmutableList<Expression> unified =
        Precedence.unify(
            call.arguments().selectWithIndex((unused, i) -> i % groups == group), call.settings());
    return call.with(
        call.arguments()
            .collectWithIndex(
                (argument, i) -> i % groups == group ? unified.get(i / groups) : argument));
  }

  /** How to compute a call, given the way that serves UTF8_BINARY. */
  public Declaration.@Nullable Evaluation<Arguments> evaluationOf(
      Call call, Declaration.@Nullable Evaluation<Arguments> plain) {
    return evaluation != null
            && call.arguments().anySatisfy(argument -> argument.dataType().isCollated())
        ? evaluation
        : plain;
  }
}
