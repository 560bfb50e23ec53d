package dev.touchstone.function;

import static dev.touchstone.error.Condition.INVALID_PARAMETER_VALUE__PATTERN;

import dev.touchstone.config.Settings;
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
import dev.touchstone.type.value.Bytes;
import dev.touchstone.type.value.CalendarInterval;
import dev.touchstone.type.value.DateTimes;
import dev.touchstone.type.value.MapValue;
import dev.touchstone.type.value.Values;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one scalar call, each evaluated when it is first asked for. The typed accessors
 * are for arguments that are not NULL.
 */
public final class Arguments {
  private static final Object NULL = new Object();

  private static final int LONGEST_RESULT = 1_000_000;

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

  public String string(int position) {
    return (String) value(position);
  }

  /** An array's elements, or a struct's fields. */
  public List<@Nullable Object> list(int position) {
    return Values.elements(value(position));
  }

  public byte[] bytes(int position) {
    return ((Bytes) value(position)).array();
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

  /** A string that is a regular expression. */
  public Pattern pattern(int position) {
    try {
      return Pattern.compile(string(position));
    } catch (PatternSyntaxException e) {
      throw error(
          INVALID_PARAMETER_VALUE__PATTERN, Quote.id("regexp"), Quote.string(string(position)));
    }
  }

  /** The pattern to split at. An empty one gives the characters, and nothing after the last. */
  public Pattern delimiter(int position) {
    return string(position).isEmpty() ? Pattern.compile("(?s)(?=.)") : pattern(position);
  }

  /** The length of something to be built: at least 0, and within what the interpreter allows. */
  public int size(long length) {
    if (length > LONGEST_RESULT) {
      throw unsupported("to a result longer than " + LONGEST_RESULT);
    }
    return (int) Math.max(length, 0);
  }

  /** Applies the lambda at a position. Values beyond its parameters are left unused. */
  public @Nullable Object apply(int position, @Nullable Object... values) {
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
  }
}
