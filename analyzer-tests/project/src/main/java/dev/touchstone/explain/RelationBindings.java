package dev.touchstone.explain;

import dev.touchstone.catalog.Catalog;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.scope.Scope;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** What the name of a table, a view or a CTE bound to. */
record RelationBindings(Definitions definitions, Declarations declarations) {
  /** The CTEs from the inside out, then a temporary view, then what the database has. */
  @Nullable Binding of(ImmutableList<String> name, Step step, Site use) {
    Scope scope = step.scope();
    List<Meaning> fits = new ArrayList<>();
    if (name.size() == 1) {
      scope
          .ctes()
          .allNamed(name.getOnly(), scope.settings())
          .forEach(cte -> fits.add(definitions.of(cte)));
    }
    Catalog catalog = scope.environment().catalog();
    SearchPath path = SearchPath.of(catalog, scope.settings());
    Stream.of(path.locate(name), path.persistent(name))
        .distinct()
        .flatMap(location -> Stream.ofNullable(declarations.meaningOf(catalog.entry(location))))
        .forEach(fits::add);
    if (step.after() instanceof InvalidPlan invalid) {
      return Binding.failed(use, invalid.fault(), fits);
    }
    return Binding.toFirst(use, fits);
  }
}
