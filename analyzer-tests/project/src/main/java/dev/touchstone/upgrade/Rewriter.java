package dev.touchstone.upgrade;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.plan.Plan;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;

/**
 * Writes out what the earlier Spark did by itself: its casts, its leniency and its column names.
 */
final class Rewriter {
  private final Analysis before;
  private final Analysis after;
  private final Edits edits;

  private Rewriter(String sql, Comparison comparison) {
    this.before = comparison.before();
    this.after = comparison.after();
    this.edits = new Edits(sql);
  }

  static Edits edits(String sql, Comparison comparison, AnsiCasts casts) {
    Rewriter rewriter = new Rewriter(sql, comparison);
    rewriter.keepCoercions(
        comparison.hazards().select(Hazard::isCoercion).collect(Hazard::origin).toSet(), casts);
    for (Hazard hazard : comparison.hazards().reject(Hazard::isCoercion)) {
      rewriter.add(
          hazard.origin(), hazard.template(), hazard.place().children().collect(Hazard::textOf));
    }
    rewriter.keepNames();
    return rewriter.edits;
  }

  private void keepCoercions(Set<Origin> risky, AnsiCasts casts) {
    Map<Origin, MutableList<Cast>> now = coercions(after);
    ImmutableList<Origin> mistakes =
        Lists.immutable.ofAll(Problem.faultsOf(after.outcome())).collect(Fault::origin);
    coercions(before)
        .forEach(
            (place, chain) -> {
              boolean differs =
                  after.isTaken()
                      ? !types(chain).equals(types(now.getOrDefault(place, Lists.mutable.empty())))
                      : mistakes.anySatisfy(
                          mistake -> !mistake.isKnown() || Edits.contains(mistake, place));
              if (differs || risky.contains(place)) {
                chain.each(cast -> add(place, casts.lenient(cast), Lists.immutable.of(place)));
              }
            });
  }

  /** An item without an alias is named after its text, so it gets the old name if that changes. */
  private void keepNames() {
    Set<String> newNames = after.result().collect(Attribute::name).toSet();
    IntHashSet result = Attribute.ids(before.result());
    for (Alias item :
        before.operators().flatCollect(Plan::expressions).selectInstancesOf(Alias.class)) {
      Origin place = Hazard.textOf(item.child());
      boolean isRenamed = after.isTaken() && !newNames.contains(item.name());
      if (!item.isWritten()
          && result.contains(item.id())
          && place.isKnown()
          && (isRenamed || edits.touch(place))) {
        edits.append(place, " AS " + Identifiers.quoteIfNeeded(item.name()));
      }
    }
  }

  private void add(Origin place, @Nullable String template, ImmutableList<Origin> operands) {
    if (template != null) {
      edits.replace(place, template, operands);
    }
  }

  /** The casts that the analysis put around each stretch of the text, outermost first. */
  private static Map<Origin, MutableList<Cast>> coercions(Analysis analysis) {
    Map<Origin, MutableList<Cast>> chains = new LinkedHashMap<>();
    for (Cast cast : analysis.expressions().selectInstancesOf(Cast.class)) {
      Origin place = Hazard.textOf(cast);
      if (cast.isImplicit()
          && place.isKnown()
          && !cast.keepsShape()
          && !cast.child().dataType().isVoid()) {
        MutableList<Cast> chain = chains.computeIfAbsent(place, unused -> Lists.mutable.empty());
        if (chain.isEmpty() || chain.getLast().child() == cast) {
          chain.add(cast);
        }
      }
    }
    return chains;
  }

  private static MutableList<DataType> types(MutableList<Cast> chain) {
    return chain.collect(Cast::dataType);
  }
}
