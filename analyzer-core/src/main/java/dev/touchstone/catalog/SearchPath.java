package dev.touchstone.catalog;

import static dev.touchstone.error.Condition.REQUIRES_SINGLE_PART_NAMESPACE;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;

import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.NearNames;
import dev.touchstone.error.Quote;
import dev.touchstone.tree.Origin;
import java.util.Comparator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Turns the names that a statement writes into locations.
 *
 * @param namespace where unqualified names are looked up
 * @param view the view whose body holds the names, if one does
 */
public record SearchPath(
    Catalog catalog,
    Settings settings,
    ImmutableList<String> namespace,
    @Nullable ViewDefinition view) {
  /** For the names of a statement itself. */
  public static SearchPath of(Catalog catalog, Settings settings) {
    return new SearchPath(catalog, settings, catalog.currentNamespace(), null);
  }

  /** For the names in a view's body. */
  public SearchPath inside(ViewDefinition inner) {
    return new SearchPath(catalog, inner.settings(), inner.namespace(), inner);
  }

  /** Where the name leads: to a temporary view if there is one, else to a database. */
  public Location locate(ImmutableList<String> parts) {
    if (mayBeTemporary(parts)
        && (parts.size() == 1 || settings.has(Capability.SESSION_NAMESPACE))) {
      Location temporary = temporary(parts);
      if (parts.size() == 3 || sees(temporary)) {
        return temporary;
      }
    }
    Location location = persistent(parts);
    for (Naming platform : settings.dialect().platforms(Naming.class)) {
      ImmutableList<String> other = platform.otherName(parts);
      if (other != null && catalog.entry(location) == null) {
        return locate(other);
      }
    }
    return location;
  }

  /** What a platform provides under a name that leads nowhere. */
  public @Nullable Table provided(ImmutableList<String> parts, Origin origin) {
    for (Naming platform : settings.dialect().platforms(Naming.class)) {
      Table table = platform.provided(parts, this, origin);
      if (table != null) {
        return table;
      }
    }
    return null;
  }

  public boolean isSessionCatalog(String name) {
    return name.equalsIgnoreCase(Catalog.SESSION_CATALOG)
        || settings.dialect().platforms(Naming.class).stream()
            .anyMatch(platform -> platform.isSessionCatalog(name));
  }

  /** Whether the name is {@code v}, {@code session.v} or {@code system.session.v}. */
  public static boolean mayBeTemporary(ImmutableList<String> parts) {
    return switch (parts.size()) {
      case 1 -> true;
      case 2 -> parts.get(0).equalsIgnoreCase("session");
      case 3 -> parts.get(0).equalsIgnoreCase("system") && parts.get(1).equalsIgnoreCase("session");
      default -> false;
    };
  }

  /** The place of a temporary view of this name. */
  public Location temporary(ImmutableList<String> parts) {
    return new Location(Catalog.TEMPORARY, settings.nameKey(parts.getLast()));
  }

  public Location globalTemporary(ImmutableList<String> parts) {
    return new Location(Catalog.GLOBAL_TEMPORARY, settings.nameKey(parts.getLast()));
  }

  /** The place in a database that the name means. */
  public Location persistent(ImmutableList<String> parts) {
    String name = settings.nameKey(parts.getLast());
    return new Location(
        parts.size() == 1 ? namespace : namespaceOf(parts.take(parts.size() - 1)), name);
  }

  /**
   * The namespace that a name means. It is not {@link #isValid} if it has too few or too many
   * parts.
   */
  public ImmutableList<String> namespaceOf(ImmutableList<String> parts) {
    ImmutableList<String> keys = parts.collect(settings::nameKey);
    if (isSessionCatalog(parts.getFirst())) {
      return Lists.immutable.of(Catalog.SESSION_CATALOG).newWithAll(keys.drop(1));
    }
    if (keys.equals(Catalog.GLOBAL_TEMPORARY.drop(1))) {
      return Catalog.GLOBAL_TEMPORARY;
    }
    boolean namesCatalog =
        keys.size() > 1
            && (catalog.isLenient()
                || (catalog.hasNamespace(keys) && !keys.equals(Catalog.TEMPORARY)));
    return namesCatalog ? keys : namespace.take(1).newWithAll(keys);
  }

  /** Whether a database can have this name. Spark's own catalog does not nest them. */
  public boolean isValid(ImmutableList<String> candidate) {
    return candidate.size() == 2
        || (candidate.size() > 2 && (catalog.isLenient() || catalog.hasNamespace(candidate)));
  }

  /** Throws unless the namespace {@link #isValid}. */
  public void requireValid(ImmutableList<String> candidate) {
    if (!isValid(candidate)) {
      throw Fault.resolution(
              REQUIRES_SINGLE_PART_NAMESPACE, Origin.NONE, Quote.name(candidate.drop(1)))
          .raise();
    }
  }

  /**
   * The fault for a name that leads nowhere, with the near names among those given and those here.
   */
  public Fault notFound(ImmutableList<String> parts, Origin origin, Iterable<String> alsoVisible) {
    Fault fault =
        Fault.check(
            TABLE_OR_VIEW_NOT_FOUND,
            origin,
            Quote.name(parts),
            Quote.bracketed(
                Lists.immutable.of(
                    Quote.id(Lists.immutable.of("system", "session")), Quote.id(namespace))));
    if (!Allowance.hasNamesLeft()) {
      return fault;
    }
    MutableList<String> known = catalog.candidatesFor(persistent(parts)).toList();
    if (parts.size() == 1) {
      known.withAll(catalog.candidatesFor(temporary(parts))).addAllIterable(alsoVisible);
    }
    return Allowance.allowsNames(known.size())
        ? fault.suggesting(NearNames.of(parts.getLast(), known, Comparator.naturalOrder()))
        : fault;
  }

  private boolean sees(Location temporary) {
    return catalog.entry(temporary) != null
        && (view == null || view.referred().views().contains(temporary.name()));
  }
}
