package dev.touchstone.rule.write;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.expression.Literal;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.StructField;
import java.util.Map;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Fits the query of an INSERT to the columns of its table.
 *
 * <pre>
 * InsertIntoStatement [b]        =>   InsertIntoStatement [b]
 * :- Relation t[a#0, b#1L]            :- Relation t[a#0, b#1L]
 * +- Project [1 AS x#2]               +- Project [null AS a#3, cast(x#2 as bigint) AS b#4L]
 *                                        +- Project [1 AS x#2]
 * </pre>
 */
public final class ResolveOutputRelation implements Rule<InsertIntoStatement> {
  @Override
  public Plan rewrite(InsertIntoStatement insert, Scope scope) {
    Table table = Targets.table(insert.left());
    if (insert.phase() != InsertIntoStatement.Phase.BOUND
        || table == null
        || insert.childrenHave(Trait.TO_RESOLVE)) {
      return insert;
    }
    InsertIntoStatement.Clauses clauses = insert.clauses();
    ColumnLists lists = new ColumnLists(scope.settings());
    lists.checks(insert, table).each(Runnable::run);
    Map<String, Literal> fixed = lists.staticPartition(table, clauses.partition());
    Table target =
        clauses.evolvesSchema() || TableFormat.of(table, scope.settings()).evolves(scope.settings())
            ? widened(table, insert, fixed.size(), lists)
            : table;
    Writes writes = new Writes(scope.environment(), target, insert.right());
    Plan rows;
    if (clauses.byName()) {
      rows = writes.byName(fixed);
    } else {
      rows =
          clauses.columns().isEmpty()
              ? writes.byPosition(fixed)
              : writes.byList(clauses.columns(), fixed);
    }
    return insert.withChildren(insert.left(), rows).withPhase(InsertIntoStatement.Phase.FITTED);
  }

  /** With the query's columns that have no place in it. */
  private static Table widened(
      Table table, InsertIntoStatement insert, int fixed, ColumnLists lists) {
    ImmutableList<StructField> fields = table.schema().fields();
    ImmutableList<StructField> given = insert.right().schema().asNullable().fields();
    ImmutableList<StructField> extra =
        insert.clauses().byName()
            ? given.select(field -> lists.field(fields, field.name()) == null)
            : given.drop(fields.size() - fixed);
    lists.requireDistinct(fields.newWithAll(extra).collect(StructField::name));
    return table.withColumns(fields.newWithAll(extra), table.defaults());
  }
}
