package dev.touchstone.catalog;

import dev.touchstone.error.NearNames;
import dev.touchstone.expression.Routine;
import dev.touchstone.tree.PersistentMap;
import dev.touchstone.type.Collation;
import java.util.Objects;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** An immutable catalog. A look-up or a change costs about the same at any size. */
public final class InMemoryCatalog implements Catalog {
  private static final int LARGE_NAMESPACE = 1_000;

  /** The database {@code default}, with nothing in it. */
  public static final InMemoryCatalog EMPTY =
      new InMemoryCatalog(
              PersistentMap.empty(),
              PersistentMap.empty(),
              PersistentMap.empty(),
              PersistentMap.empty(),
              VariableScopes.NONE,
              DEFAULT_NAMESPACE,
              false,
              null)
          .withNamespace(DEFAULT_NAMESPACE);

  private final PersistentMap<ImmutableList<String>, PersistentMap<String, CatalogEntry>>
      namespaces;
  private final PersistentMap<ImmutableList<String>, Collation> collations;
  private final PersistentMap<String, Routine> functions;
  private final PersistentMap<Location, UserFunction> definitions;
  private final VariableScopes variables;
  private final ImmutableList<String> current;
  private final boolean lenient;
  private final @Nullable Overlay overlay;

  private InMemoryCatalog(
      PersistentMap<ImmutableList<String>, PersistentMap<String, CatalogEntry>> namespaces,
      PersistentMap<ImmutableList<String>, Collation> collations,
      PersistentMap<String, Routine> functions,
      PersistentMap<Location, UserFunction> definitions,
      VariableScopes variables,
      ImmutableList<String> current,
      boolean lenient,
      @Nullable Overlay overlay) {
    this.overlay = overlay;
    this.namespaces = namespaces;
    this.collations = collations;
    this.functions = functions;
    this.definitions = definitions;
    this.variables = variables;
    this.current = current;
    this.lenient = lenient;
  }

  @Override
  public ImmutableList<String> currentNamespace() {
    return current;
  }

  @Override
  public @Nullable CatalogEntry entry(Location location) {
    CatalogEntry own = entriesOf(location.namespace()).get(location.name());
    return overlay == null ? own : overlay.entry(location, own);
  }

  @Override
  public ImmutableList<ImmutableList<String>> namespaces() {
    MutableList<ImmutableList<String>> all = Lists.mutable.empty();
    namespaces.forEach((namespace, entries) -> all.add(namespace));
    return all.toImmutable();
  }

  @Override
  public ImmutableList<String> namesIn(ImmutableList<String> namespace) {
    MutableList<String> names = Lists.mutable.empty();
    entriesOf(namespace).forEach((name, entry) -> names.add(name));
    return names.toImmutable();
  }

  /**
   * In a large namespace, looking up every slip of one letter costs less than listing the names.
   */
  @Override
  public ImmutableList<String> candidatesFor(Location missing) {
    PersistentMap<String, CatalogEntry> entries = entriesOf(missing.namespace());
    if (entries.hasHad(LARGE_NAMESPACE)) {
      MutableList<String> slips =
          NearNames.oneEditFrom(missing.name()).select(name -> entries.get(name) != null);
      if (slips.notEmpty()) {
        return slips.toImmutable();
      }
    }
    return namesIn(missing.namespace());
  }

  @Override
  public @Nullable Routine function(String name) {
    return functions.get(name);
  }

  @Override
  public ImmutableList<String> functionNames() {
    MutableList<String> names = Lists.mutable.empty();
    functions.forEach((name, function) -> names.add(name));
    return names.toImmutable();
  }

  @Override
  public boolean isLenient() {
    return lenient;
  }

  @Override
  public boolean hasNamespace(ImmutableList<String> namespace) {
    return namespaces.get(namespace) != null;
  }

  /** Adds or replaces an entry, and makes its namespace if need be. */
  public InMemoryCatalog with(Location location, CatalogEntry entry) {
    return withEntries(
            location.namespace(), entriesOf(location.namespace()).with(location.name(), entry))
        .owning(location);
  }

  public InMemoryCatalog without(Location location) {
    return withEntries(
            location.namespace(), entriesOf(location.namespace()).without(location.name()))
        .owning(location);
  }

  /** Makes a namespace, unless it exists. */
  public InMemoryCatalog withNamespace(ImmutableList<String> namespace) {
    return withEntries(namespace, entriesOf(namespace));
  }

  /** The collation that new tables and views in a database take. */
  public Collation defaultCollation(ImmutableList<String> namespace) {
    return Objects.requireNonNullElse(collations.get(namespace), Collation.BINARY);
  }

  public InMemoryCatalog withDefaultCollation(
      ImmutableList<String> namespace, Collation collation) {
    return new InMemoryCatalog(
        namespaces,
        collations.with(namespace, collation),
        functions,
        definitions,
        variables,
        current,
        lenient,
        overlay);
  }

  public InMemoryCatalog withoutNamespace(ImmutableList<String> namespace) {
    return new InMemoryCatalog(
        namespaces.without(namespace),
        collations,
        functions,
        definitions,
        variables,
        current,
        lenient,
        overlay);
  }

  public InMemoryCatalog withFunction(Routine function) {
    return new InMemoryCatalog(
        namespaces,
        collations,
        functions.with(function.name(), function),
        definitions,
        variables,
        current,
        lenient,
        overlay);
  }

  @Override
  public VariableScopes variables() {
    return variables;
  }

  public InMemoryCatalog with(VariableScopes changed) {
    return new InMemoryCatalog(
        namespaces, collations, functions, definitions, changed, current, lenient, overlay);
  }

  @Override
  public @Nullable UserFunction functionAt(Location location) {
    return definitions.get(location);
  }

  @Override
  public ImmutableList<Location> functionLocations() {
    MutableList<Location> locations = Lists.mutable.empty();
    definitions.forEach((location, function) -> locations.add(location));
    return locations.toImmutable();
  }

  @Override
  public boolean hasFunctions() {
    return definitions != PersistentMap.<Location, UserFunction>empty();
  }

  public InMemoryCatalog with(UserFunction function) {
    return new InMemoryCatalog(
        namespaces,
        collations,
        functions,
        definitions.with(function.location(), function),
        variables,
        current,
        lenient,
        overlay);
  }

  public InMemoryCatalog withoutFunction(Location location) {
    return new InMemoryCatalog(
        namespaces,
        collations,
        functions,
        definitions.without(location),
        variables,
        current,
        lenient,
        overlay);
  }

  public InMemoryCatalog using(ImmutableList<String> namespace) {
    return new InMemoryCatalog(
        namespaces, collations, functions, definitions, variables, namespace, lenient, overlay);
  }

  public InMemoryCatalog withLeniency(boolean isLenient) {
    return new InMemoryCatalog(
        namespaces, collations, functions, definitions, variables, current, isLenient, overlay);
  }

  /** This catalog, asking the overlay first wherever it has not been changed since. */
  public InMemoryCatalog under(@Nullable Overlay newOverlay) {
    return new InMemoryCatalog(
        namespaces, collations, functions, definitions, variables, current, lenient, newOverlay);
  }

  private InMemoryCatalog owning(Location location) {
    return overlay == null ? this : under(overlay.except(location));
  }

  private PersistentMap<String, CatalogEntry> entriesOf(ImmutableList<String> namespace) {
    PersistentMap<String, CatalogEntry> entries = namespaces.get(namespace);
    return entries == null ? PersistentMap.empty() : entries;
  }

  private InMemoryCatalog withEntries(
      ImmutableList<String> namespace, PersistentMap<String, CatalogEntry> entries) {
    return new InMemoryCatalog(
        namespaces.with(namespace, entries),
        collations,
        functions,
        definitions,
        variables,
        current,
        lenient,
        overlay);
  }
}
