package dev.touchstone.function;

import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__PATTERN;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.LambdaFunction;
import dev.touchstone.expression.LambdaVariable;
import dev.touchstone.type.DataType;
import dev.touchstone.type.IntervalType;
import dev.touchstone.type.value.Budget;
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Utf8;
import dev.touchstone.type.value.Values;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one scalar call, each evaluated when it is first asked for. The typed accessors
 * are for arguments that are not NULL.
 */
public final class Arguments {
  private static final Object NULL = new Object();

  private final Call call;
  private final Bindings bindings;
  private final @Nullable Object[] known;

  Arguments(Call call, Bindings bindings) {
    this.call = call;
    this.bindings = bindings;
    this.known = new Object[call.arguments().size()];
  }

  public Call call() {
    return call;
  }

  public Settings settings() {
    return call.settings();
  }

  public int count() {
    return known.length;
  }

  public DataType type(int position) {
    return call.arguments().get(position).dataType();
  }

  public @Nullable Object get(int position) {
    if (known[position] == null) {
      Object value = Interpreter.evaluate(call.arguments().get(position), bindings);
      Budget.scan(Sequences.extent(value));
      known[position] = value == null ? NULL : value;
    }
    return known[position] == NULL ? null : known[position];
  }

  /** The values of all arguments, in a new list. */
  public List<@Nullable Object> all() {
    List<@Nullable Object> all = new ArrayList<>();
    for (int i = 0; i < count(); i++) {
      all.add(get(i));
    }
    return all;
  }

  /**
   * Whether Spark reads this argument before any row, and so even where another is NULL. It does if
   * it is a constant, unless a constant NULL has made the whole call one.
   */
  public boolean isReadAhead(int position) {
    ImmutableList<Expression> arguments = call().arguments();
    return arguments.get(position).isFoldable()
        && IntStream.range(0, count()).noneMatch(i -> arguments.get(i).isFoldable() && isNull(i));
  }

  public boolean isNull(int position) {
    return get(position) == null;
  }

  public Object value(int position) {
    return Objects.requireNonNull(get(position));
  }

  public boolean bool(int position) {
    return (Boolean) value(position);
  }

  public int integer(int position) {
    return ((Number) value(position)).intValue();
  }

  public long bigint(int position) {
    return ((Number) value(position)).longValue();
  }

  public double real(int position) {
    return ((Number) value(position)).doubleValue();
  }

  public BigDecimal decimal(int position) {
    return (BigDecimal) value(position);
  }

  /** A string as Spark hands it to Java: valid text. */
  public String string(int position) {
    return Utf8.toJava(raw(position));
  }

  /** A string with all its bytes, as {@link Utf8} keeps them. */
  public String raw(int position) {
    return (String) value(position);
  }

  /** The bytes of a string or a binary, one char for each. */
  public String octets(int position) {
    return new String(bytes(position), StandardCharsets.ISO_8859_1);
  }

  /** An array's elements, or a struct's fields. */
  public List<@Nullable Object> list(int position) {
    return Values.elements(value(position));
  }

  /** The bytes of a binary or a string. */
  public byte[] bytes(int position) {
    return value(position) instanceof String text
        ? Utf8.bytes(text)
        : ((Bytes) value(position)).array();
  }

  public MapValue map(int position) {
    return (MapValue) value(position);
  }

  /** An interval of any of the three kinds, as months, whole days and microseconds. */
  public CalendarInterval interval(int position) {
    return type(position) instanceof IntervalType type
        ? CalendarInterval.of(bigint(position), type)
        : (CalendarInterval) value(position);
  }

  /** Matches the regular expression at a position against a text, within the budget. */
  public Matcher matcher(int position, String text) {
    try {
      return Regexes.matcher(string(position), patternFlags(), text);
    } catch (PatternSyntaxException e) {
      throw error(
          INVALID_PARAMETER_VALUE__PATTERN, Quote.id("regexp"), Quote.string(string(position)));
    }
  }

  /** Matches the regular expression in the second argument against the first, within the budget. */
  public Matcher matcher() {
    return matcher(1, string(0));
  }

  /** Cuts a string value at a regular expression into at most so many parts, if that is above 0. */
  public List<String> split(String text, int patternPosition, int limit) {
    if (raw(patternPosition).isEmpty() && !text.isEmpty()) {
      List<String> parts = Utf8.characters(text);
      if (limit > 0 && limit < parts.size()) {
        if (settings().has(Capability.SPLIT_KEEPS_THE_REST)) {
          parts.set(limit - 1, Utf8.slice(text, limit - 1, parts.size()));
        }
        return parts.subList(0, limit);
      }
      return parts;
    }
    String valid = Utf8.toJava(text);
    try {
      return Regexes.split(
          Regexes.matcher(string(patternPosition), patternFlags(), valid), valid, limit);
    } catch (PatternSyntaxException e) {
      throw crash(e.getMessage());
    }
  }

  /** Applies the lambda at a position. Values beyond its parameters are left unused. */
  public @Nullable Object apply(int position, @Nullable Object... values) {
    Budget.step();
    LambdaFunction lambda = (LambdaFunction) call.arguments().get(position);
    return Interpreter.evaluate(
        lambda.child(), new LambdaBindings(lambda, Arrays.asList(values), bindings));
  }

  /** The value of another expression over the same row. */
  public @Nullable Object evaluate(Expression expression) {
    return Interpreter.evaluate(expression, bindings);
  }

  /** When the query started, as a timestamp. */
  public long now() {
    return DateTimes.micros(bindings.now());
  }

  /** The session's current catalog and database. */
  public ImmutableList<String> namespace() {
    ImmutableList<String> namespace = bindings.namespace();
    if (namespace == null) {
      throw unsupported("outside a query that is run");
    }
    return namespace;
  }

  /** A run-time error of this call, to throw. */
  public FaultException error(Condition condition, Object... arguments) {
    return Fault.of(
            Fault.Stage.EXECUTION,
            condition,
            call.origin(),
            name -> Invocation.nameArgument(name, call.routine()),
            arguments)
        .orAt(call.origin())
        .raise();
  }

  /** Gives NULL, or in ANSI mode throws the error. */
  public @Nullable Object nullOrError(Condition condition, Object... arguments) {
    if (settings().ansi()) {
      throw error(condition, arguments);
    }
    return null;
  }

  /** Says that this case of the function has no evaluation, to throw. */
  public FaultException unsupported(String what) {
    return Fault.unsupported(Feature.EVALUATION, call.origin(), call.routine().name() + " " + what)
        .raise();
  }

  /** The bindings inside a lambda's body. */
  private record LambdaBindings(
      LambdaFunction lambda, List<@Nullable Object> values, Bindings outer) implements Bindings {
    @Override
    public @Nullable Object valueOf(Expression leaf) {
      int index =
          leaf instanceof LambdaVariable variable
              ? lambda.parameters().detectIndex(parameter -> parameter.id() == variable.id())
              : -1;
      return index < 0 ? outer.valueOf(leaf) : values.get(index);
    }

    @Override
    public Instant now() {
      return outer.now();
    }

    @Override
    public @Nullable ImmutableList<String> namespace() {
      return outer.namespace();
    }
  }

  /** A pattern ignores case if the collation of the first argument does. */
  public int patternFlags() {
    return type(0).collation().isLowerCase() ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0;
  }

  /**
   * Says that Spark lets one of Java's exceptions escape here, with no condition of its own, to
   * throw.
   */
  public FaultException crash(@Nullable String message) {
    return error(INTERNAL_ERROR, String.valueOf(message));
  }

  /**
   * What a function whose name starts with {@code try_} makes of the plain one: NULL for its
   * errors.
   */
  public @Nullable Object attempt(Declaration.Evaluation<Arguments> evaluation) {
    all();
    try {
      return evaluation.apply(this);
    } catch (FaultException e) {
      if (e.fault().isUnsupported()) {
        throw e;
      }
      return null;
    }
  }
}
