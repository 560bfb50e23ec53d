package dev.touchstone.function;

import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.AggregateExpression;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.tree.Origin;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The table of built-in functions and operators. */
public final class Functions {
  /**
   * The families, most used first. They are loaded one by one until a name is found, which keeps
   * start-up short without a second list of names. All overloads of a name stand in one family.
   */
  private static final List<String> FAMILIES =
      List.of(
          "operator.OperatorFunctions",
          "aggregate.AggregateFunctions",
          "string.StringFunctions",
          "math.MathFunctions",
          "datetime.DateFunctions",
          "window.WindowFunctions",
          "aggregate.StatisticalFunctions",
          "collection.StructFunctions",
          "collection.ArrayFunctions",
          "collection.CollectionFunctions",
          "collection.MapFunctions",
          "generator.GeneratorFunctions",
          "misc.MiscFunctions",
          "datetime.TimestampFunctions",
          "string.TextFunctions",
          "collection.LambdaFunctions",
          "aggregate.CollectingFunctions",
          "aggregate.DistributionFunctions",
          "math.RandomFunctions",
          "math.BitwiseFunctions",
          "string.EncodingFunctions",
          "format.FormatFunctions",
          "misc.HashFunctions",
          "misc.UrlFunctions",
          "character.CharFunctions",
          "misc.DeclinedFunctions");

  private static final Map<String, ImmutableList<Signature>> TABLE = new ConcurrentHashMap<>();

  private static int loadedFamilies;

  private Functions() {}

  /** Binds an operator to resolved operands. */
  public static Expression bind(
      Operator operator, ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    return bind(operator.routineName(), arguments, settings, origin);
  }

  /**
   * Binds a routine, named in lower case, to resolved arguments: counts, coerces and checks them.
   * An aggregate comes back bare, without its {@link AggregateExpression}.
   *
   * @throws FaultException if Spark would reject the call, or we cannot tell
   */
  public static Expression bind(
      String name, ImmutableList<Expression> arguments, Settings settings, Origin origin) {
    ImmutableList<Signature> overloads = overloads(name);
    if (overloads.isEmpty()) {
      throw Fault.unsupported(Feature.FUNCTION, origin, name).raise();
    }
    return Binder.bind(overloads, arguments, Clauses.NONE, settings, origin);
  }

  /** The entries under a name in lower case, internal ones too; none if there is no such name. */
  public static ImmutableList<Signature> overloads(String name) {
    ImmutableList<Signature> overloads = TABLE.get(name);
    return overloads == null ? loadUntil(name) : overloads;
  }

  /** Every entry, by name. */
  public static synchronized ImmutableList<Signature> all() {
    while (loadedFamilies < FAMILIES.size()) {
      loadNextFamily();
    }
    return Lists.mutable
        .ofAll(TABLE.values())
        .flatCollect(overloads -> overloads)
        .sortThisBy(Signature::name)
        .toImmutable();
  }

  /** The names that a query can call, in order, the declined ones too. */
  public static ImmutableList<String> names() {
    return all().reject(Signature::isInternal).collect(Signature::name).distinct();
  }

  private static synchronized ImmutableList<Signature> loadUntil(String name) {
    while (!TABLE.containsKey(name) && loadedFamilies < FAMILIES.size()) {
      loadNextFamily();
    }
    return TABLE.getOrDefault(name, Lists.immutable.empty());
  }

  private static void loadNextFamily() {
    String className = Functions.class.getPackageName() + "." + FAMILIES.get(loadedFamilies);
    Family family;
    try {
      family = Class.forName(className).asSubclass(Family.class).getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot load the function family " + className, e);
    }
    for (Map.Entry<String, ImmutableList<Signature>> entry : family.signatures().entrySet()) {
      if (TABLE.putIfAbsent(entry.getKey(), entry.getValue()) != null) {
        throw new IllegalStateException("Two families declare " + entry.getKey());
      }
    }
    loadedFamilies++;
  }
}
