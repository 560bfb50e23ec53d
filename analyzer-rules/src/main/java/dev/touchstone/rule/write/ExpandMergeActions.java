package dev.touchstone.rule.write;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.InvalidExpression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.Assignment;
import dev.touchstone.plan.write.MergeAction;
import dev.touchstone.plan.write.MergeIntoTable;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.scope.WriteColumns;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructType;
import dev.touchstone.type.UnknownType;
import java.util.function.Predicate;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * Finds the columns that WITH SCHEMA EVOLUTION adds, and spells out the stars of a MERGE: each
 * column of the target takes the source's column of its name.
 *
 * <pre>
 * updatestaraction()   =>   updateaction(assignment(a#0, a#2), assignment(b#1, b#3))
 * </pre>
 */
public final class ExpandMergeActions implements Rule<MergeIntoTable> {
  @Override
  public Plan rewrite(MergeIntoTable merge, Scope scope) {
    Table table = Targets.table(merge.target());
    if (!merge.awaitsColumns() || merge.childrenHave(Trait.TO_RESOLVE) || table == null) {
      return merge;
    }
    boolean evolves =
        (merge.evolvesSchema() || TableFormat.of(table, scope.settings()).evolves(scope.settings()))
            && TableFormat.of(table, scope.settings()).can(TableFormat.Capability.CHANGE_ROWS);
    ImmutableList<Attribute> added = evolves ? newColumns(merge, scope) : Lists.immutable.empty();
    Columns source = WriteColumns.of(merge.right(), scope.settings());
    ImmutableList<Attribute> assigned =
        merge
            .columns()
            .newWithAll(added)
            .reject(
                column ->
                    UnknownType.hidesNames(column.dataType())
                        || (evolves
                            && source.candidates(Lists.immutable.of(column.name())).isEmpty()));
    return merge.expanded(
        merge
            .actions()
            .collect(
                action ->
                    action.isStar() ? expand(action, assigned, source, scope.settings()) : action),
        added);
  }

  private static MergeAction expand(
      MergeAction star, ImmutableList<Attribute> columns, Columns source, Settings settings) {
    ImmutableList<Expression> copies =
        columns
            .reject(column -> excepts(star, column.name(), settings))
            .collect(column -> copy(column, source, star.origin()));
    // A name that fits neither side stays, to be reported as an assignment's would be.
    ImmutableList<Expression> strays =
        star.assignments()
            .selectInstancesOf(UnresolvedAttribute.class)
            .select(
                name ->
                    source.candidates(name.nameParts()).isEmpty()
                        && columns.noneSatisfy(
                            column -> settings.sameName(column.name(), name.nameParts().getLast())))
            .collect(name -> Assignment.of(name, Literal.of(null, AtomicType.NULL)));
    return star.expanded(copies.newWithAll(strays));
  }

  private static boolean excepts(MergeAction star, String column, Settings settings) {
    return star.assignments()
        .anySatisfy(
            name ->
                name instanceof UnresolvedAttribute written
                    && settings.sameName(written.nameParts().getLast(), column));
  }

  private static Expression copy(Attribute column, Columns source, Origin star) {
    UnresolvedAttribute name = UnresolvedAttribute.of(Lists.immutable.of(column.name()), star);
    Expression value;
    try {
      value = source.resolve(name);
    } catch (FaultException e) {
      value = InvalidExpression.of(e.fault(), name);
    }
    return Assignment.of(column.writtenAs(column.name(), star), value);
  }

  private static ImmutableList<Attribute> newColumns(MergeIntoTable merge, Scope scope) {
    Settings settings = scope.settings();
    MutableList<Attribute> added = Lists.mutable.empty();
    for (Attribute given : merge.right().output()) {
      if (merge.actions().noneSatisfy(action -> copies(action, given.name(), settings))) {
        continue;
      }
      Attribute known =
          merge
              .columns()
              .newWithAll(added)
              .detect(column -> settings.sameName(column.name(), given.name()));
      if (known == null) {
        added.add(
            Attribute.of(given.name(), given.dataType().asNullable(), true, scope.newId())
                .withQualifier(merge.columns().getFirst().qualifier()));
      } else if (known.dataType().contains(StructType.class::isInstance)
          && !known.dataType().asNullable().equals(given.dataType().asNullable())) {
        throw Fault.unsupported(Feature.MERGE_SCHEMA_EVOLUTION, merge.origin()).raise();
      }
    }
    return added.toImmutable();
  }

  /** Whether the clause assigns the source's column, or a part of it, to its namesake. */
  private static boolean copies(MergeAction action, String column, Settings settings) {
    Predicate<Expression> names =
        side ->
            side instanceof UnresolvedAttribute name
                && name.nameParts().anySatisfy(part -> settings.sameName(part, column));
    return (action.isStar() && !excepts(action, column, settings))
        || action
            .soundAssignments()
            .anySatisfy(each -> names.test(each.assigned()) && names.test(each.value()));
  }
}
