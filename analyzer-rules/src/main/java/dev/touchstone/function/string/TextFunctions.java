package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__INPUT_SIZE_NOT_ONE;
import static dev.touchstone.error.Condition.INVALID_ARRAY_INDEX;
import static dev.touchstone.error.Condition.WRONG_NUM_ARGS__WITHOUT_SUGGESTION;
import static dev.touchstone.version.SparkVersion.V4_1;
import static dev.touchstone.version.SparkVersion.V4_3;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.collation.CollatedStrings;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.value.Budget;
import java.util.Arrays;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** The functions that search, rewrite and compare text. */
public final class TextFunctions extends Family {
  @Override
  protected void declare() {
    searches();
    rewrites();
    characters();
    scalar("elt")
        .collates(Collating.ONE)
        .notFoldable()
        .takes(INT, TEXT.optional().repeated())
        .binds(TextFunctions::bindChoice)
        .nullable()
        .prints("{name}({*}, {ansi})")
        .evaluatesNulls(TextFunctions::choose);
    scalar("split_part")
        .collates(Collating.SPLIT.by(CollatedStrings::splitPart))
        .replaceable()
        .takes(STRING, STRING, INT)
        .nullable()
        .evaluates(TextEvaluation::splitPart);
    scalar("substring_index")
        .collates(Collating.SEARCH.by(CollatedStrings::substringIndex))
        .takes(STRING, STRING, INT)
        .evaluates(TextEvaluation::substringIndex);
    scalar("sentences")
        .takes(STRING, STRING.orElse(""), STRING.orElse(""))
        .returns(call -> new ArrayType(new ArrayType(call.type(0), false), false))
        .nullable()
        .evaluatesNulls(TextEvaluation::sentences);
    scalar("levenshtein")
        .collates(Collating.ONE)
        .takes(STRING, STRING, INT.optional())
        .returns(INT)
        .prints("{name}({0}, {1}, {2?})")
        .evaluates(Similarity::levenshtein);
    scalar("jaro_winkler_similarity")
        .since(V4_3)
        .replaceable()
        .takes(STRING, STRING)
        .returns(DOUBLE)
        .nullable()
        .evaluates(Similarity::jaroWinkler);
    scalar("soundex").takes(STRING.uncast()).returns(STRING).evaluates(Similarity::soundex);
    scalar("luhn_check")
        .replaceable()
        .takes(STRING)
        .returns(BOOLEAN)
        .nullable()
        .evaluates(TextEvaluation::passesLuhn);
    include(new RegexpFunctions());
  }

  private void searches() {
    affix("contains", "Contains", TextFunctions::contains, CollatedStrings::contains);
    affix("startswith", "StartsWith", String::startsWith, CollatedStrings::startsWith);
    affix("endswith", "EndsWith", String::endsWith, CollatedStrings::endsWith);
    scalar("instr")
        .takes(STRING, STRING)
        .collates(Collating.SEARCH.by(CollatedStrings::instr))
        .returns(INT)
        .evaluates(v -> TextEvaluation.locate(v.raw(1), v.raw(0), 1));
    scalar("instr")
        .since(V4_3)
        .takes(STRING, STRING, INT, INT.orElse(1))
        .collates(Collating.SEARCH.by(CollatedStrings::instr))
        .returns(INT)
        .evaluates(TextEvaluation::instr);
    scalar("locate", "position")
        .collates(Collating.SEARCH.by(CollatedStrings::locate))
        .takes(STRING, STRING, INT.orElse(1))
        .returns(INT)
        .nullableWith(0, 1)
        .evaluatesNulls(TextEvaluation::locate);
    scalar("find_in_set")
        .collates(Collating.COMPARISON.by(CollatedStrings::findInSet))
        .takes(STRING, STRING)
        .returns(INT)
        .evaluates(v -> Arrays.asList(v.raw(1).split(",", -1)).indexOf(v.raw(0)) + 1);
  }

  private void affix(
      String name,
      String className,
      BiPredicate<String, String> test,
      Declaration.Evaluation<Arguments> collated) {
    scalar(name)
        .takes(BINARY, BINARY)
        .when(call -> call.types().allSatisfy(type -> type.isBinary()))
        .returns(BOOLEAN)
        .nullable()
        .replaceable()
        .prints("{name}({name}, {*})")
        .evaluates(v -> test.test(v.octets(0), v.octets(1)));
    scalar(name)
        .takes(STRING, STRING)
        .returns(BOOLEAN)
        .collates(Collating.SEARCH.by(collated))
        .prints(className + "({*})")
        .evaluates(v -> test.test(v.octets(0), v.octets(1)));
  }

  private void rewrites() {
    scalar("replace")
        .collates(Collating.SEARCH.by(CollatedStrings::replace))
        .takes(STRING, STRING, STRING.orElse(""))
        .evaluates(TextEvaluation::replace);
    scalar("translate")
        .collates(Collating.SEARCH.by(CollatedStrings::translate))
        .takes(STRING, STRING, STRING)
        .evaluates(TextEvaluation::translate);
    scalar("overlay")
        .collates(Collating.ONE)
        .takes(TEXT, TEXT, INT, INT.orElse(-1))
        .checks(TextFunctions::checkOverlay)
        .evaluates(TextEvaluation::overlay);
    scalar("initcap")
        .collates(Collating.COMPARISON.by(CollatedStrings::capitalize))
        .takes(STRING)
        .evaluates(
            v ->
                StringFunctions.needsIcu(v)
                    ? CollatedStrings.capitalize(v)
                    : TextEvaluation.capitalize(v.string(0)));
    scalar("quote")
        .since(V4_1)
        .takes(STRING)
        .returns(STRING)
        .nullable()
        .evaluates(v -> "'" + v.string(0).replace("'", "\\'") + "'");
    scalar("repeat").takes(STRING, INT).evaluates(TextEvaluation::repeat);
    scalar("space")
        .takes(INT)
        .returns(STRING)
        .evaluates(v -> " ".repeat(Budget.characters(v.integer(0))));
    Parameter mark = STRING.uncast().constant();
    scalar("mask")
        .collates(Collating.ONE)
        .takes(
            STRING.uncast().named("str"),
            mark.orElse("X").named("upperChar"),
            mark.orElse("x").named("lowerChar"),
            mark.orElse("n").named("digitChar"),
            mark.orElse(Literal.of(null, AtomicType.STRING)).named("otherChar"))
        .checks(TextFunctions::checkMarks)
        .nullable()
        .evaluatesNulls(TextEvaluation::mask);
  }

  private void characters() {
    scalar("ascii")
        .takes(STRING)
        .returns(INT)
        .evaluates(v -> v.string(0).codePoints().findFirst().orElse(0));
    scalar("chr", "char")
        .takes(LONG)
        .returns(STRING)
        .evaluates(v -> v.bigint(0) < 0 ? "" : Character.toString(v.integer(0) & 0xFF));
    scalar("octet_length").takes(TEXT).returns(INT).evaluates(v -> v.bytes(0).length);
    scalar("bit_length").takes(TEXT).returns(INT).evaluates(v -> Byte.SIZE * v.bytes(0).length);
  }

  private static Expression bindChoice(Invocation written) {
    if (written.count() < 2) {
      throw written.mismatch(
          WRONG_NUM_ARGS__WITHOUT_SUGGESTION, "> 1", written.count(), "needs an index and values");
    }
    Invocation call = StringFunctions.toText(written, 1, SqlConf.ELT_OUTPUT_AS_STRING).coerced();
    return call.call(call.type(1));
  }

  private static @Nullable Object choose(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    int index = arguments.integer(0);
    return index >= 1 && index < arguments.count()
        ? arguments.get(index)
        : arguments.nullOrError(INVALID_ARRAY_INDEX, index, arguments.count() - 1);
  }

  private static void checkOverlay(Invocation call) {
    if (!call.type(0).is(call.type(1))) {
      throw call.mismatch(
          DATATYPE_MISMATCH__DATA_DIFF_TYPES,
          Quote.joined(call.types().take(2), " or ").parenthesized(),
          "needs two strings or two binaries");
    }
  }

  private static void checkMarks(Invocation call) {
    for (int i = 1; i < call.count(); i++) {
      if (call.constant(i) instanceof String mark && Sequences.length(mark) != 1) {
        throw call.mismatch(DATATYPE_MISMATCH__INPUT_SIZE_NOT_ONE, call.parameterName(i), i + 1);
      }
    }
  }

  private static boolean contains(String text, String sought) {
    TextEvaluation.payForSearch(text, sought);
    return text.contains(sought);
  }
}
