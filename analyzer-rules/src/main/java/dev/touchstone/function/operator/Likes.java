package dev.touchstone.function.operator;

import static dev.touchstone.error.Condition.INVALID_ESCAPE_CHAR;
import static dev.touchstone.error.Condition.INVALID_FORMAT__ESC_AT_THE_END;
import static dev.touchstone.error.Condition.INVALID_FORMAT__ESC_IN_THE_MIDDLE;
import static dev.touchstone.version.SparkVersion.V4_0;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Budget;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** LIKE and its relatives. */
final class Likes extends Family {
  private static final String DEFAULT_ESCAPE = "\\";

  @Override
  protected void declare() {
    operator(Operator.LIKE)
        .collates(Collating.PATTERN)
        .takes(STRING, STRING, ANY.optional())
        .grewIn(V4_0, 2)
        .prepares(Likes::foldEscape)
        .returns(BOOLEAN)
        .shows(Likes::describeLike)
        .evaluates(v -> like(v.string(0), v.string(1), escape(v.call()), v.patternFlags()));
    operator(Operator.ILIKE)
        .collates(Collating.PATTERN)
        .replaceable()
        .takes(STRING, STRING, ANY.optional())
        .grewIn(V4_0, 2)
        .prepares(Likes::foldEscape)
        .returns(BOOLEAN)
        .prints(
            (call, text) ->
                text.add("ilike(")
                    .join(call.arguments().take(2), ", ")
                    .add(", " + escape(call) + ")"))
        .named("ilike({0}, {1})")
        .evaluates(
            v ->
                like(
                    v.string(0).toLowerCase(Locale.ROOT),
                    v.string(1).toLowerCase(Locale.ROOT),
                    escape(v.call()),
                    v.patternFlags()));
    scalar(Operator.RLIKE.routineName(), "regexp", "regexp_like")
        .collates(Collating.PATTERN)
        .takes(STRING, STRING)
        .returns(BOOLEAN)
        .prints("RLIKE({*})")
        .named("{NAME}({*})")
        .evaluates(v -> v.matcher().find());
    quantified(Operator.LIKE_ALL, true, true);
    quantified(Operator.LIKE_ANY, false, true);
    quantified(Operator.NOT_LIKE_ALL, true, false);
    quantified(Operator.NOT_LIKE_ANY, false, false);
  }

  private void quantified(Operator operator, boolean all, boolean wanted) {
    operator(operator)
        .internal()
        .takes(STRING, STRING.repeated())
        .prepares(Likes::foldPatterns)
        .collates(Collating.PATTERN)
        .returns(BOOLEAN)
        .spelled(operator.routineName().replace(" ", ""))
        .named("{name}({0})")
        .nullable()
        .evaluatesNulls(v -> v.isNull(0) ? null : likeEach(v, all, wanted));
  }

  private static @Nullable Boolean likeEach(Arguments values, boolean all, boolean wanted) {
    boolean sawNull = false;
    for (int i = 1; i < values.count(); i++) {
      if (values.isNull(i)) {
        sawNull = true;
      } else if ((like(values.string(0), values.string(i), DEFAULT_ESCAPE, values.patternFlags())
              == wanted)
          != all) {
        return !all;
      }
    }
    return sawNull ? null : all;
  }

  private static Invocation foldPatterns(Invocation call) {
    return call.with(
        call.arguments()
            .collectWithIndex(
                (argument, i) ->
                    i == 0 || argument instanceof Literal
                        ? argument
                        : Literal.of(call.constant(i), AtomicType.STRING, argument.origin())));
  }

  /** The escape character becomes a literal, and the default one is left out. */
  private static Invocation foldEscape(Invocation call) {
    if (call.count() < 3) {
      return call;
    }
    Object escape = call.argument(2) instanceof Literal literal ? literal.value() : null;
    if (!(escape instanceof String text) || text.length() != 1) {
      throw Fault.resolution(
              INVALID_ESCAPE_CHAR,
              call.origin(),
              call.argument(2),
              Quote.id(call.signature().name()))
          .raise();
    }
    return text.equals(DEFAULT_ESCAPE)
        ? call.with(call.arguments().take(2))
        : call.with(2, Literal.of(text, AtomicType.STRING));
  }

  private static String escape(Call call) {
    return call.arguments().size() < 3 ? DEFAULT_ESCAPE : call.arguments().get(2).prettyName();
  }

  private static void describeLike(Call call, Text text) {
    text.join(call.arguments().take(2), " LIKE ");
    if (call.arguments().size() > 2
        && (!text.isName() || call.settings().has(Capability.ESCAPE_IN_NAMES))) {
      text.add(
          " ESCAPE '" + (text.isName() ? escape(call).replace("'", "\\'") : escape(call)) + "'");
    }
  }

  private static boolean like(String text, String pattern, String escape, int flags) {
    Budget.cells(2L * pattern.length());
    StringBuilder regex = new StringBuilder();
    boolean escaped = false;
    for (String character : pattern.codePoints().mapToObj(Character::toString).toList()) {
      boolean wildcard = character.equals("%") || character.equals("_");
      if (escaped && !wildcard && !character.equals(escape)) {
        throw Fault.execution(
                INVALID_FORMAT__ESC_IN_THE_MIDDLE, Quote.string(pattern), Quote.string(character))
            .raise();
      }
      boolean escapes = !escaped && character.equals(escape);
      if (!escapes) {
        regex.append(
            escaped || !wildcard ? Pattern.quote(character) : character.equals("%") ? ".*" : ".");
      }
      escaped = escapes;
    }
    if (escaped) {
      throw Fault.execution(INVALID_FORMAT__ESC_AT_THE_END, Quote.string(pattern)).raise();
    }
    return Pattern.compile(regex.toString(), Pattern.DOTALL | flags)
        .matcher(Budget.metered(text))
        .matches();
  }
}
