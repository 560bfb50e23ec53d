package dev.touchstone.error;

import dev.touchstone.tree.Origin;
import dev.touchstone.version.SparkVersion;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.utility.Iterate;
import org.jspecify.annotations.Nullable;

/**
 * One thing that is wrong with a statement, or that we do not know about it.
 *
 * @param arguments the values of the condition's arguments, in its order
 * @param feature what we do not know, if the fault is unsupported
 * @param context the function or view in whose own text the fault lies, or nothing
 * @param suggestions names close to a misspelt one, best first
 * @param since the first later version of Spark in which this is no fault, if there is one
 */
public record Fault(
    Stage stage,
    Condition condition,
    ImmutableList<Quote> arguments,
    @Nullable Feature feature,
    String context,
    Origin origin,
    ImmutableList<String> suggestions,
    @Nullable SparkVersion since) {

  /** When Spark would meet the fault. Of several faults it reports one of the earliest stage. */
  public enum Stage {
    PARSE,
    /** We cannot say what Spark would do, so nothing later can be trusted. */
    UNSUPPORTED,

    /** While function names are looked up. */
    LOOKUP,
    /** Thrown by one of Spark's rules, as it resolves. */
    RESOLUTION,
    /** Found by Spark's final checks, bottom-up. */
    CHECK,
    /** Raised while a value is computed or a command is carried out. */
    EXECUTION
  }

  /** The arguments that a helper supplies by name, so that its callers leave them out. */
  public interface Known {
    Known NOTHING = name -> null;

    @Nullable Quote argument(String name);
  }

  /** Each argument is written as {@link Quote#of} says. Their number must be the condition's. */
  public static Fault of(
      Stage stage, Condition condition, Origin origin, Known known, Object... given) {
    MutableList<Quote> arguments = Lists.mutable.empty();
    int taken = 0;
    for (String name : condition.wording().arguments()) {
      Quote value = known.argument(name);
      if (value == null && taken == given.length) {
        throw new IllegalArgumentException(condition + " lacks its argument " + name);
      }
      arguments.add(value == null ? Quote.of(given[taken++]) : value);
    }
    if (taken < given.length) {
      throw new IllegalArgumentException(condition + " is given too many arguments");
    }
    return new Fault(
        stage, condition, arguments.toImmutable(), null, "", origin, Lists.immutable.empty(), null);
  }

  public static Fault parse(Condition condition, Origin origin, Object... arguments) {
    return of(Stage.PARSE, condition, origin, Known.NOTHING, arguments);
  }

  public static Fault resolution(Condition condition, Origin origin, Object... arguments) {
    return of(Stage.RESOLUTION, condition, origin, Known.NOTHING, arguments);
  }

  public static Fault check(Condition condition, Origin origin, Object... arguments) {
    return of(Stage.CHECK, condition, origin, Known.NOTHING, arguments);
  }

  public static Fault execution(Condition condition, Object... arguments) {
    return of(Stage.EXECUTION, condition, Origin.NONE, Known.NOTHING, arguments);
  }

  public static Fault unsupported(Feature feature, Origin origin, Object... details) {
    return unsupported(feature, feature.text(details), origin);
  }

  private static Fault unsupported(@Nullable Feature feature, String text, Origin origin) {
    return new Fault(
        Stage.UNSUPPORTED,
        Condition.UNSUPPORTED,
        Lists.immutable.of(Quote.of(text)),
        feature,
        "",
        origin,
        Lists.immutable.empty(),
        null);
  }

  public boolean isUnsupported() {
    return stage == Stage.UNSUPPORTED;
  }

  /** Whether the condition is one of these. */
  public boolean is(Condition... conditions) {
    for (Condition other : conditions) {
      if (condition == other) {
        return true;
      }
    }
    return false;
  }

  /** A sentence of our own; for an unsupported feature, its name. */
  public String message() {
    String message =
        condition.wording().message(arguments)
            + (since == null ? "" : " Spark " + since + " is the first version that takes this.");
    if (context.isEmpty()) {
      return message;
    }
    return isUnsupported() ? message + " (" + context + ")" : "In `" + context + "`: " + message;
  }

  /** The parameters in the latest Spark. Users get theirs from a {@code Diagnostic}. */
  public Map<String, String> parameters() {
    return condition.wording().parameters(arguments);
  }

  public Quote argument(String name) {
    return arguments.get(condition.wording().arguments().indexOf(name));
  }

  /** This fault, with a value that only a caller further up knows, if its condition takes it. */
  public Fault with(String name, Object value) {
    int position = condition.wording().arguments().indexOf(name);
    ImmutableList<Quote> changed =
        arguments.collectWithIndex((old, i) -> i == position ? Quote.of(value) : old);
    return new Fault(stage, condition, changed, feature, context, origin, suggestions, since);
  }

  /** This unsupported feature, as the reason why something that depends on it is not known. */
  public Fault neededBy(Object dependent) {
    return unsupported(feature, dependent + ", which depends on " + message(), origin);
  }

  /** This fault, as one in the schema that a function reads or in the columns of a view. */
  public Fault within(String owner) {
    return new Fault(stage, condition, arguments, feature, owner, origin, suggestions, since);
  }

  /** This fault, met at another stage. What is unsupported stays so. */
  public Fault in(Stage other) {
    return isUnsupported()
        ? this
        : new Fault(other, condition, arguments, feature, context, origin, suggestions, since);
  }

  /** This fault, with those of the known names that are close to the misspelt one. */
  public Fault suggesting(String misspelt, Iterable<String> known) {
    return Allowance.allowsNames(Iterate.sizeOf(known))
        ? suggesting(NearNames.of(misspelt, known))
        : this;
  }

  public Fault suggesting(ImmutableList<String> names) {
    return new Fault(stage, condition, arguments, feature, context, origin, names, since);
  }

  public Fault goneIn(SparkVersion version) {
    return new Fault(stage, condition, arguments, feature, context, origin, suggestions, version);
  }

  public Fault at(Origin place) {
    return new Fault(stage, condition, arguments, feature, context, place, suggestions, since);
  }

  /** This fault, placed at the given origin unless it has one. */
  public Fault orAt(Origin place) {
    return at(origin.or(place));
  }

  /** For {@code throw fault.raise()}. */
  public FaultException raise() {
    return new FaultException(this);
  }
}
