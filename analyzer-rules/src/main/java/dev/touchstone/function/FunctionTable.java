package dev.touchstone.function;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.tree.Nodes;
import dev.touchstone.version.SparkVersion;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** The functions and operators of one dialect. A family is loaded when a name needs it. */
public final class FunctionTable {
  /** A platform that adds functions. It is a constant, since its table is kept. */
  public interface Extension extends Platform {
    /** New instances of its families. Their overloads come before Spark's of the same name. */
    List<Family> families();
  }

  private static final Map<List<Object>, FunctionTable> TABLES = new ConcurrentHashMap<>();
  private static final FunctionTable LATEST = new FunctionTable(SparkVersion.LATEST, List.of());

  private final SparkVersion version;
  private final Map<String, ImmutableList<Signature>> added = new HashMap<>();
  private final Map<String, ImmutableList<Signature>> found = new ConcurrentHashMap<>();

  private @Nullable ImmutableList<String> names;

  private FunctionTable(SparkVersion version, List<Extension> extensions) {
    this.version = version;
    for (Extension extension : extensions) {
      for (Family family : extension.families()) {
        family.signatures().forEach((name, own) -> added.merge(name, own, Nodes::concat));
      }
    }
  }

  public static FunctionTable of(Dialect dialect) {
    if (dialect == Dialect.LATEST) {
      return LATEST;
    }
    List<Extension> extensions = dialect.platforms(Extension.class);
    return TABLES.computeIfAbsent(
        List.of(dialect.version(), extensions),
        unused -> new FunctionTable(dialect.version(), extensions));
  }

  public static FunctionTable of(Settings settings) {
    return of(settings.dialect());
  }

  /** The entries under a name in lower case, internal ones too; none if there is no such name. */
  public ImmutableList<Signature> overloads(String name) {
    ImmutableList<Signature> overloads = found.get(name);
    if (overloads != null) {
      return overloads;
    }
    MutableList<Signature> present = Lists.mutable.empty();
    for (Signature signature :
        Nodes.concat(added.getOrDefault(name, Lists.immutable.empty()), BuiltIns.named(name))) {
      if (signature.existsIn(version)) {
        present.add(signature);
      }
    }
    overloads = present.toImmutable();
    // Unknown names are not kept, as there is no end to them.
    if (overloads.notEmpty()) {
      found.put(name, overloads);
    }
    return overloads;
  }

  /** Whether a name, in any case, is that of a function with the property. */
  public boolean has(String name, Property property) {
    ImmutableList<Signature> overloads = overloads(name.toLowerCase(Locale.ROOT));
    return overloads.notEmpty() && overloads.getFirst().is(property);
  }

  /** The most arguments that a query can give the entry. */
  public int mostArguments(Signature signature) {
    return signature.mostArguments(version);
  }

  /** Every entry, by name. */
  public ImmutableList<Signature> all() {
    return Lists.mutable
        .ofAll(BuiltIns.names())
        .withAll(added.keySet())
        .distinct()
        .sortThis()
        .flatCollect(this::overloads)
        .toImmutable();
  }

  /** The names that a query can call, in order, the declined ones too. */
  public synchronized ImmutableList<String> names() {
    if (names == null) {
      names = all().reject(Signature::isInternal).collect(Signature::name).distinct();
    }
    return names;
  }
}
