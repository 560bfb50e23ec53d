package dev.touchstone.function.string;

import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__DATA_DIFF_TYPES;

import dev.touchstone.config.ConfigEntry;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Operator;
import dev.touchstone.function.Arguments;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Sequences;
import dev.touchstone.function.Signature;
import dev.touchstone.function.collation.CollatedStrings;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.Utf8;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** The functions that cut, join, pad and measure strings, many of them binaries too. */
public final class StringFunctions extends Family {
  @Override
  protected void declare() {
    scalar("substring", "substr")
        .takes(TEXT, INT, INT.orElse(Integer.MAX_VALUE))
        .evaluates(v -> substring(v.value(0), v.integer(1), v.integer(2)));
    scalar("left")
        .replaceable()
        .takes(TEXT, INT)
        .standsFor(
            call ->
                call.bind(
                    "substring", call.argument(0), Literal.of(1, AtomicType.INT), call.argument(1)))
        .evaluates(v -> Sequences.slice(v.value(0), 0, v.integer(1)));
    scalar("right").replaceable().takes(STRING, INT).nullable().evaluates(StringFunctions::right);
    scalar("upper", "ucase")
        .collates(Collating.COMPARISON.by(CollatedStrings::upper))
        .takes(STRING)
        .evaluates(
            v -> needsIcu(v) ? CollatedStrings.upper(v) : v.string(0).toUpperCase(Locale.ROOT));
    scalar("lower", "lcase")
        .collates(Collating.COMPARISON.by(CollatedStrings::lower))
        .takes(STRING)
        .evaluates(
            v -> needsIcu(v) ? CollatedStrings.lower(v) : v.string(0).toLowerCase(Locale.ROOT));
    scalar("length", "len", "char_length", "character_length")
        .takes(TEXT)
        .returns(INT)
        .evaluates(v -> Sequences.length(v.value(0)));
    operator(Operator.CONCAT)
        .collates(Collating.ONE)
        .takes(ANY.optional().repeated())
        .binds(StringFunctions::bindConcat)
        .evaluates(v -> Sequences.concat(v.all(), v.call().dataType()));
    scalar("concat_ws")
        .collates(Collating.ONE)
        .takes(
            STRING,
            oneOf(new ArrayType(AtomicType.STRING, true), AtomicType.STRING).optional().repeated())
        .nullableWith(0)
        .evaluatesNulls(StringFunctions::joinWithSeparator);
    trimming("trim", "BOTH", true, true);
    trimming("ltrim", "LEADING", true, false);
    trimming("rtrim", "TRAILING", false, true);
    scalar("btrim")
        .replaceable()
        .takes(STRING, STRING.optional())
        .standsFor(
            call -> call.bind("trim", call.arguments().toReversed().toArray(new Expression[0])))
        .collates(
            Collating.HIDDEN.by(
                v -> v.evaluate(((Signature) v.call().routine()).replacementOf(v.call()))))
        .printsAsWritten()
        .evaluates(v -> trim(v.raw(0), v.count() > 1 ? v.raw(1) : " ", true, true));
    padding("lpad", true);
    padding("rpad", false);
  }

  /** ICU knows more letters than the JDK. For ASCII they agree, so it is not loaded. */
  static boolean needsIcu(Arguments arguments) {
    return arguments.settings().get(SqlConf.ICU_CASE_MAPPINGS)
        && arguments.raw(0).chars().anyMatch(c -> c > 0x7F);
  }

  /** Positions count from 1, or back from the end; 0 is the same as 1. */
  static Object substring(Object text, int position, int length) {
    long start =
        position < 0 ? (long) Sequences.length(text) + position : Math.max(position - 1, 0);
    return Sequences.slice(text, start, start + length);
  }

  private static Object right(Arguments arguments) {
    long length = Sequences.length(arguments.value(0));
    return Sequences.slice(arguments.value(0), length - arguments.integer(1), length);
  }

  private static Expression bindConcat(Invocation call) {
    ImmutableList<DataType> types = call.types();
    if (types.notEmpty() && types.allSatisfy(ArrayType.class::isInstance)) {
      DataType wider = call.widerType(types, DATATYPE_MISMATCH__DATA_DIFF_TYPES);
      return call.castAll(wider).callOfMergedType();
    }
    Invocation coerced = toText(call, 0, SqlConf.CONCAT_BINARY_AS_STRING);
    if (types.isEmpty()) {
      return coerced.call(AtomicType.STRING);
    }
    for (int i = 0; i < coerced.count(); i++) {
      coerced.requireType(i, TypeCollection.of(TEXT.type(), TypeFamily.ARRAY));
    }
    if (coerced.types().anySatisfy(type -> !type.is(coerced.type(0)))) {
      throw call.mismatch(
          DATATYPE_MISMATCH__DATA_DIFF_TYPES,
          Quote.joined(coerced.types(), " or ").parenthesized(),
          "cannot join arrays with other values");
    }
    return coerced.call(coerced.type(0));
  }

  /** Makes strings of the arguments from a position on, unless all of them are binaries. */
  static Invocation toText(Invocation call, int from, ConfigEntry<Boolean> binaryAsString) {
    if (call.types().drop(from).allSatisfy(type -> type.isBinary())
        && !call.settings().get(binaryAsString)) {
      return call;
    }
    for (int i = from; i < call.count(); i++) {
      call = call.castImplicitly(i, AtomicType.STRING);
    }
    return call;
  }

  private static @Nullable Object joinWithSeparator(Arguments arguments) {
    if (arguments.isNull(0)) {
      return null;
    }
    return Sequences.join(
        arguments.all().stream()
            .skip(1)
            .flatMap(part -> part instanceof List<?> list ? list.stream() : Stream.of(part))
            .filter(Objects::nonNull)
            .toList(),
        arguments.raw(0));
  }

  /** With two arguments, the characters to remove come first. */
  private void trimming(String name, String keyword, boolean leading, boolean trailing) {
    scalar(name)
        .takes(STRING)
        .prints("{name}({0}, None)")
        .collates(Collating.SEARCH)
        .evaluates(v -> trim(v.raw(0), " ", leading, trailing));
    scalar(name)
        .takes(STRING, STRING)
        .returns(call -> call.type(1))
        .collates(Collating.SEARCH.lastFirst().by(v -> CollatedStrings.trim(v, leading, trailing)))
        .prints("{name}({1}, {0?})")
        .named("TRIM(" + keyword + " {0} FROM {1})")
        .evaluates(v -> trim(v.raw(1), v.raw(0), leading, trailing));
  }

  private static String trim(String text, String removed, boolean leading, boolean trailing) {
    // A space is found by its byte, even within what claims to be a longer character.
    List<String> characters =
        removed.equals(" ")
            ? text.chars().mapToObj(Character::toString).toList()
            : Utf8.characters(text);
    String unwanted = Utf8.octets(removed);
    int start = 0;
    int end = characters.size();
    Budget.scan((long) end * unwanted.length());
    while (leading && start < end && unwanted.contains(Utf8.octets(characters.get(start)))) {
      start++;
    }
    while (trailing && start < end && unwanted.contains(Utf8.octets(characters.get(end - 1)))) {
      end--;
    }
    return Sequences.join(characters.subList(start, end), "");
  }

  private void padding(String name, boolean left) {
    scalar(name)
        .takes(BINARY, INT, BINARY.orElse(Literal.of(Bytes.of(new byte[1]), AtomicType.BINARY)))
        .when(call -> call.type(0).isBinary() && (call.count() == 2 || call.type(2).isBinary()))
        .replaceable()
        .prints("{name}({name}, {*})")
        .evaluates(v -> pad(v, left));
    scalar(name)
        .takes(STRING, INT, STRING.orElse(" "))
        .collates(Collating.ONE)
        .evaluates(v -> pad(v, left));
  }

  private static Object pad(Arguments arguments, boolean left) {
    Object text = arguments.value(0);
    if (text instanceof Bytes
        && arguments.integer(1) < 0
        && !arguments.settings().has(Capability.NEGATIVE_BINARY_PADDING)) {
      throw arguments.crash("A binary cannot have a negative length.");
    }
    int missing = Math.max(arguments.integer(1), 0) - Sequences.length(text);
    int unit = Sequences.length(arguments.value(2));
    if (missing <= 0 || unit == 0) {
      return Sequences.slice(text, 0, arguments.integer(1));
    }
    List<Object> copies =
        new ArrayList<>(Collections.nCopies(Budget.cells(missing / unit), arguments.value(2)));
    copies.add(Sequences.slice(arguments.value(2), 0, missing % unit));
    Object padding = Sequences.concat(copies, arguments.type(0));
    return Sequences.concat(
        left ? List.of(padding, text) : List.of(text, padding), arguments.type(0));
  }
}
