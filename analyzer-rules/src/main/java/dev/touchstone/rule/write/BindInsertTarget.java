package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE;
import static dev.touchstone.error.Condition.UNSUPPORTED_INSERT_WITH_SCHEMA_EVOLUTION;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1012;

import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.Settings;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedDefault;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.Sort;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.limit.RowCut;
import dev.touchstone.plan.source.OneRowRelation;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedInlineTable;
import dev.touchstone.plan.write.InsertIntoStatement;
import dev.touchstone.plan.write.PartitionValue;
import dev.touchstone.plan.write.Targets;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructField;
import java.util.Optional;
import java.util.function.IntFunction;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Once the target of an INSERT is looked up, refuses one that cannot take it, and tells each
 * DEFAULT in the rows or the select list which value it would stand for.
 *
 * <pre>
 * InsertIntoStatement             =>   InsertIntoStatement
 * :- Relation t[a#0, b#1]              :- Relation t[a#0, b#1]
 * +- VALUES (1, 'DEFAULT)              +- VALUES (1, the default of b)
 * </pre>
 */
public final class BindInsertTarget implements Rule<InsertIntoStatement> {
  @Override
  public Plan rewrite(InsertIntoStatement insert, Scope scope) {
    if (insert.phase() != InsertIntoStatement.Phase.PARSED
        || insert.childrenHave(Trait.UNBOUND_RELATION)) {
      return insert;
    }
    Fault refusal = refusal(insert, scope);
    Origin place = insert.left().origin();
    Plan target =
        refusal == null ? insert.left() : InvalidPlan.of(refusal, OneRowRelation.of(place));
    Plan query = mark(insert.right(), position -> defaultAt(position, insert, scope.settings()));
    return insert.withChildren(target, query).withPhase(InsertIntoStatement.Phase.BOUND);
  }

  private static @Nullable Fault refusal(InsertIntoStatement insert, Scope scope) {
    Plan base = Targets.base(insert.left());
    if (base instanceof View view) {
      return ((ParsedQuery) view.definition().body()).plan() instanceof Relation
          ? Fault.unsupported(Feature.CHANGE_VIEW_OF_FILES, view.origin())
          : Fault.resolution(
              EXPECT_TABLE_NOT_VIEW__NO_ALTERNATIVE,
              view.origin(),
              "INSERT",
              Quote.name(view.definition().name()));
    }
    return base instanceof Relation relation
        ? refusal(insert, relation.table(), scope.settings())
        : null;
  }

  private static @Nullable Fault refusal(
      InsertIntoStatement insert, Table table, Settings settings) {
    boolean matchesRows = insert.clauses().matchesRows();
    if (TableFormat.of(table, settings).can(TableFormat.Capability.CHANGE_ROWS)) {
      return matchesRows ? Fault.unsupported(Feature.INSERT_REPLACE, insert.origin()) : null;
    }
    if (insert.clauses().evolvesSchema()) {
      return Fault.resolution(UNSUPPORTED_INSERT_WITH_SCHEMA_EVOLUTION, Origin.NONE);
    }
    if (insert.replaceWhere().isPresent()) {
      return settings.has(Capability.CONDITION_OF_REPLACE_WHERE)
          ? TableLayout.needsPlugIn(table.name(), "INSERT INTO ... REPLACE WHERE")
          : Fault.resolution(_LEGACY_ERROR_TEMP_1012, Origin.NONE, Quote.name(table.name()));
    }
    // The query's faults come first.
    return matchesRows
        ? TableLayout.needsPlugIn(table.name(), "INSERT INTO ... REPLACE ON/USING")
            .in(Fault.Stage.EXECUTION)
        : null;
  }

  private static Plan mark(Plan query, IntFunction<Expression> valueAt) {
    if (query instanceof UnresolvedInlineTable values) {
      ImmutableList<ImmutableList<Expression>> rows =
          Nodes.map(values.rows(), row -> markRow(row, valueAt));
      return rows == values.rows()
          ? values
          : UnresolvedInlineTable.of(values.names(), rows, values.origin());
    }
    if (query instanceof Project project && !isStar(project.projectList())) {
      return project.withProjectList(markRow(project.projectList(), valueAt));
    }
    boolean keepsColumns =
        query instanceof Project
            || query instanceof SubqueryAlias
            || query instanceof RowCut
            || query instanceof Sort;
    return keepsColumns ? query.mapChildren(child -> mark(child, valueAt)) : query;
  }

  private static ImmutableList<Expression> markRow(
      ImmutableList<Expression> row, IntFunction<Expression> valueAt) {
    return row.anySatisfy(item -> UnresolvedAttribute.occursIn(item, "DEFAULT"))
        ? row.collectWithIndex(
            (item, i) -> UnresolvedDefault.markIn(item, () -> Optional.of(valueAt.apply(i))))
        : row;
  }

  private static boolean isStar(ImmutableList<Expression> selectList) {
    return selectList.size() == 1 && selectList.getFirst() instanceof UnresolvedStar;
  }

  /** The default of the column that the query fills from a position. */
  private static Expression defaultAt(int position, InsertIntoStatement insert, Settings settings) {
    Table table = Targets.table(insert.left());
    if (table != null) {
      ImmutableList<StructField> fields = table.schema().fields();
      ImmutableList<PartitionValue> fixed =
          insert.clauses().partition().select(each -> each.value().isPresent());
      ImmutableList<String> names =
          insert.clauses().columns().notEmpty()
              ? insert.clauses().columns()
              : fields
                  .collect(StructField::name)
                  .reject(name -> fixed.anySatisfy(each -> settings.sameName(each.column(), name)));
      StructField column =
          position < names.size()
              ? new ColumnLists(settings).field(fields, names.get(position))
              : null;
      if (column != null) {
        return ResolveColumnDefaults.valueOf(table, column, settings);
      }
    }
    return Literal.of(null, AtomicType.NULL);
  }
}
