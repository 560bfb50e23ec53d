package dev.touchstone.rule.call;

import static dev.touchstone.error.Condition.REQUIRES_SINGLE_PART_NAMESPACE;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.UserFunction;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Property;
import dev.touchstone.function.Signature;
import dev.touchstone.plan.unresolved.UnresolvedLateralView;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import java.util.Locale;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Finds the overloads that a call's name stands for. */
public final class FunctionLookup {
  private FunctionLookup() {}

  /** At least one overload; throws if the name is unknown. */
  static ImmutableList<Signature> overloads(UnresolvedFunction function, Scope scope) {
    ImmutableList<String> parts = function.nameParts();
    FunctionTable table = FunctionTable.of(scope.settings());
    if (mayBeBuiltin(parts, scope.settings())) {
      ImmutableList<Signature> overloads =
          table.overloads(parts.getLast().toLowerCase(Locale.ROOT));
      if (overloads.notEmpty()
          && (parts.size() == 1 || !isOfLateralView(overloads.getFirst(), scope))
          && (!overloads.getFirst().isInternal()
              || hasUnitKeyword(function, overloads.getFirst()))) {
        return overloads;
      }
    }
    if (scope.environment().catalog().function(parts.getLast().toLowerCase(Locale.ROOT))
        instanceof Signature declared) {
      return Lists.immutable.of(declared);
    }

    // A platform enters a function under its namespace and its name, whatever the catalog.
    ImmutableList<Signature> qualified =
        table.overloads(
            parts.drop(Math.max(0, parts.size() - 2)).makeString(".").toLowerCase(Locale.ROOT));
    if (qualified.notEmpty() && !qualified.getFirst().isInternal()) {
      return qualified;
    }
    if (!scope.environment().catalog().isLenient()) {
      requireSimpleNamespace(parts, function.origin());
    }
    Fault fault = unknown(parts, function.origin(), scope.environment().namespace());
    if (!Allowance.hasNamesLeft()) {
      throw fault.raise();
    }
    throw fault
        .suggesting(
            parts.getLast(),
            table
                .names()
                .newWithAll(scope.environment().catalog().functionNames())
                .newWithAll(
                    scope.environment().catalog().functionLocations().collect(Location::name)))
        .raise();
  }

  /** The fault for a name that is no function. */
  public static Fault unknown(
      ImmutableList<String> parts, Origin origin, ImmutableList<String> namespace) {
    return Fault.of(
        Fault.Stage.LOOKUP,
        UNRESOLVED_ROUTINE,
        origin,
        Fault.Known.NOTHING,
        Quote.id(parts),
        Quote.bracketed(
            Lists.immutable.of("`system`.`builtin`", "`system`.`session`", Quote.id(namespace))));
  }

  /** The function of a CREATE FUNCTION that the name stands for. A built-in one comes first. */
  public static @Nullable UserFunction defined(
      ImmutableList<String> parts, Environment environment) {
    Catalog catalog = environment.catalog();
    if (!catalog.hasFunctions() || isBuiltin(parts, environment.settings())) {
      return null;
    }
    SearchPath path =
        new SearchPath(catalog, environment.settings(), environment.namespace(), null);
    ImmutableList<String> name = parts.collect(part -> part.toLowerCase(Locale.ROOT));
    ViewDefinition view = environment.views().getLast();
    boolean seesTemporary =
        SearchPath.mayBeTemporary(parts)
            && (view == null || view.referred().functions().contains(name.getLast()));
    UserFunction found = seesTemporary ? catalog.functionAt(path.temporary(name)) : null;
    return found != null ? found : catalog.functionAt(path.persistent(name));
  }

  public static boolean isBuiltin(ImmutableList<String> parts, Settings settings) {
    return mayBeBuiltin(parts, settings)
        && !FunctionTable.of(settings)
            .overloads(parts.getLast().toLowerCase(Locale.ROOT))
            .allSatisfy(Signature::isInternal);
  }

  /** Throws if the name has more than a catalog and a database before it. */
  public static void requireSimpleNamespace(ImmutableList<String> parts, Origin origin) {
    if (parts.size() > (parts.getFirst().equalsIgnoreCase(Catalog.SESSION_CATALOG) ? 3 : 2)) {
      throw Fault.of(
              Fault.Stage.LOOKUP,
              REQUIRES_SINGLE_PART_NAMESPACE,
              origin,
              Fault.Known.NOTHING,
              Quote.name(parts))
          .raise();
    }
  }

  /** There a qualifier is always a database. */
  private static boolean isOfLateralView(Signature function, Scope scope) {
    return function.kind() == Routine.Kind.GENERATOR
        && scope.parent() instanceof UnresolvedLateralView;
  }

  /** Only syntax makes {@code timestampadd(DAY, ...)}, with the keyword as a literal. */
  private static boolean hasUnitKeyword(UnresolvedFunction function, Signature signature) {
    return signature.is(Property.UNIT_KEYWORD)
        && function.arguments().size() == 3
        && function.arguments().getFirst() instanceof Literal unit
        && unit.value() instanceof String;
  }

  /** Whether the name has no namespace, or that of the built-in functions. */
  public static boolean mayBeBuiltin(ImmutableList<String> nameParts, Settings settings) {
    if (nameParts.size() == 1 || !settings.has(Capability.BUILTIN_NAMESPACE)) {
      return nameParts.size() == 1;
    }
    String namespace = nameParts.take(nameParts.size() - 1).makeString(".");
    return namespace.equalsIgnoreCase("builtin") || namespace.equalsIgnoreCase("system.builtin");
  }
}
