package dev.touchstone.function;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** The entries of plain Spark in all its versions, which every {@link FunctionTable} shares. */
final class BuiltIns {
  /**
   * The families, most used first. They are loaded one by one until a name is found, which keeps
   * start-up short without a second list of names. All overloads of a name stand in one family.
   */
  private static final List<String> FAMILIES =
      List.of(
          "operator.OperatorFunctions",
          "aggregate.AggregateFunctions",
          "operator.ArithmeticOperators",
          "operator.OtherOperators",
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
          "generator.Unnesting",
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
          "collation.CollationFunctions",
          "variant.VariantFunctions",
          "spatial.SpatialFunctions",
          "vector.VectorFunctions",
          "xml.XmlFunctions",
          "sketch.SketchFunctions",
          "misc.DeclinedFunctions");

  private static final Map<String, ImmutableList<Signature>> TABLE = new ConcurrentHashMap<>();
  private static int loadedFamilies;

  private BuiltIns() {}

  static ImmutableList<Signature> named(String name) {
    ImmutableList<Signature> overloads = TABLE.get(name);
    return overloads == null ? loadUntil(name) : overloads;
  }

  static synchronized Set<String> names() {
    while (loadedFamilies < FAMILIES.size()) {
      loadNextFamily();
    }
    return TABLE.keySet();
  }

  private static synchronized ImmutableList<Signature> loadUntil(String name) {
    while (!TABLE.containsKey(name) && loadedFamilies < FAMILIES.size()) {
      loadNextFamily();
    }
    return TABLE.getOrDefault(name, Lists.immutable.empty());
  }

  private static void loadNextFamily() {
    String className = BuiltIns.class.getPackageName() + "." + FAMILIES.get(loadedFamilies);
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
