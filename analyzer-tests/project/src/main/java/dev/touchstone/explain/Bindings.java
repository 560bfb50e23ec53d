package dev.touchstone.explain;

import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from the steps of an analysis what each name bound to, and what else it would have fit. */
final class Bindings {
  private final RelationBindings relations;
  private final ColumnBindings columns;
  private final JoinKeyBindings joinKeys;
  private final FunctionBindings functions;

  private Bindings(Sites sites, Trace.Run run, Declarations declarations) {
    Definitions definitions = new Definitions(sites, new PlanIndex(run.result()));
    this.relations = new RelationBindings(definitions, declarations);
    this.columns = new ColumnBindings(definitions, run.parsed());
    this.joinKeys = new JoinKeyBindings(definitions);
    this.functions = new FunctionBindings(declarations);
  }

  /** The names that the statement's own text uses, in its order. */
  static List<Binding> of(Sites sites, List<Trace.Run> runs, Declarations declarations) {
    Map<Integer, Binding> byOffset = new TreeMap<>();
    for (Trace.Run run : runs) {
      Bindings bindings = new Bindings(sites, run, declarations);
      for (Step step : run.steps()) {
        Site site = sites.of(step.before().origin());
        if (site != null) {
          bindings
              .madeBy(step, site)
              .forEach(binding -> byOffset.put(binding.use().start(), binding));
        }
      }
    }
    return List.copyOf(byOffset.values());
  }

  private List<Binding> madeBy(Step step, Site site) {
    return step.before() instanceof UnresolvedUsingJoin join
        ? joinKeys.of(join, step, site)
        : Stream.ofNullable(ofName(step, site)).toList();
  }

  private @Nullable Binding ofName(Step step, Site site) {
    if (step.before() instanceof UnresolvedRelation relation) {
      return relations.of(relation.nameParts(), step, site);
    }
    if (step.before() instanceof UnresolvedAttribute name) {
      return columns.of(name, step, site);
    }
    if (step.before() instanceof UnresolvedOrdinal ordinal) {
      return columns.of(ordinal, step, site);
    }
    if (step.before() instanceof UnresolvedFunction function) {
      return functions.of(function, step, site);
    }
    return step.before() instanceof UnresolvedTableValuedFunction function
        ? functions.of(function, step, site)
        : null;
  }
}
