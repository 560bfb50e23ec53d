package dev.touchstone.rule.time;

import static dev.touchstone.error.Condition.STREAMING_QUERY_EVOLUTION_ERROR__SOURCE_NAMING_NOT_SUPPORTED;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1008;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1018;

import dev.touchstone.error.Fault;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedStream;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Makes a stream of a table. A CTE stays what it is, and a view must be a stream already.
 *
 * <pre>
 * 'UnresolvedStream    =&gt;   StreamingRelation t[a#0]
 * +- Relation t[a#0]
 * </pre>
 */
public final class ResolveStreams implements Rule<UnresolvedStream> {
  @Override
  public Plan rewrite(UnresolvedStream stream, Scope scope) {
    if (!stream.child().isResolved()) {
      return stream;
    }
    Plan source = Targets.base(stream.child());
    if (stream.sourceName().isPresent() && !(source instanceof Relation)) {
      throw Fault.resolution(
              STREAMING_QUERY_EVOLUTION_ERROR__SOURCE_NAMING_NOT_SUPPORTED,
              Origin.NONE,
              stream.sourceName().get())
          .raise();
    }
    if (source instanceof View view) {
      ImmutableList<String> name = view.definition().name();
      if (name.size() > 2) {
        throw Fault.resolution(
                _LEGACY_ERROR_TEMP_1018, stream.origin(), Identifiers.dotted(name.drop(1)))
            .raise();
      }
      if (!view.has(Trait.STREAMING)) {
        throw Fault.resolution(_LEGACY_ERROR_TEMP_1008, stream.origin(), Identifiers.dotted(name))
            .raise();
      }
      return stream.child();
    }
    return asStream(stream.child());
  }

  private static Plan asStream(Plan table) {
    return table instanceof Relation relation
        ? relation.asStream()
        : table.mapChildren(ResolveStreams::asStream);
  }
}
