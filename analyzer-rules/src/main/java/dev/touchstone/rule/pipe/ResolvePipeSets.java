package dev.touchstone.rule.pipe;

import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.pipe.UnresolvedPipeSet;
import dev.touchstone.rule.Rule;
import dev.touchstone.rule.unknown.UnknownColumns;
import dev.touchstone.scope.ColumnList;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Puts a value in the place of the column that SET names.
 *
 * <pre>
 * 'PipeSet b = 1           =>   Project [a#0, 1 AS b]
 * +- Relation [a#0, b#1]        +- Relation [a#0, b#1]
 * </pre>
 */
public final class ResolvePipeSets implements Rule<UnresolvedPipeSet> {
  @Override
  public Plan rewrite(UnresolvedPipeSet set, Scope scope) {
    if (!set.child().isResolved()) {
      return set;
    }
    ImmutableList<Attribute> input = set.child().output();
    UnresolvedAttribute name = UnresolvedAttribute.of(Lists.immutable.of(set.name()), set.origin());
    Expression item = UnresolvedAlias.named(set.value(), set.name(), set.origin());
    if (!(new ColumnList(input, scope.settings()).resolve(name) instanceof Attribute replaced)) {
      if (UnknownColumns.isOpen(set.child())) {
        return Project.of(Nodes.<Expression>widen(input).newWith(item), set.child(), set.origin());
      }
      ImmutableList<String> names = input.collect(Attribute::name);
      throw Fault.resolution(
              UNRESOLVED_COLUMN__WITH_SUGGESTION,
              set.origin(),
              Quote.id(set.name()),
              Quote.ids(names))
          .suggesting(set.name(), names)
          .raise();
    }
    return Project.of(
        input.collect(column -> column.id() == replaced.id() ? item : column),
        set.child(),
        set.origin());
  }
}
