package dev.touchstone.generate;

import dev.touchstone.generate.call.CallQuery;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes whole queries: a SELECT or a set operation, perhaps under WITH. */
final class Queries {
  private Queries() {}

  /** A query that stands alone, or a statement that takes its place. */
  static String statement(Draft draft, GeneratedCatalog catalog) {
    Context context =
        Context.of(draft, catalog.relations()).seeing(new Routines(catalog.routines(), List.of()));
    if (draft.profile().aim().keepsToCalls() || draft.uses(Feature.ANY_FUNCTION, 8)) {
      Optional<String> call = CallQuery.write(draft.forms(), catalog);
      if (call.isPresent()) {
        return call.get();
      }
    }
    if (draft.becomes(Mistake.ROW_CHANGE, Feature.WRITES)) {
      return Writes.change(context.seeing(Routines.NONE), catalog.relations().get(0));
    }
    if (draft.uses(Feature.EXECUTE_IMMEDIATE, 1)) {
      return Programs.execution(context).orElseGet(() -> statement(draft.afresh(), catalog));
    }
    if (draft.uses(Feature.SCRIPTS, 1)) {
      return Programs.script(context).orElseGet(() -> statement(draft.afresh(), catalog));
    }
    if (draft.uses(Feature.SPARK_SYNTAX, 4)) {
      Site site = Site.of(context, List.of());
      Optional<Template> form = Template.choose(Template.QUERIES, site, ValueType.INT);
      if (form.isPresent()) {
        String text =
            form.get().fill(ValueType.INT, ValueType.INT, type -> Expressions.leaf(site, type));
        String input = query(context, List.of(ValueType.INT, ValueType.INT)).sql();
        return text.replace("INPUT", "(" + input + ") AS i(a, b)");
      }
    }
    return query(context, List.of()).sql();
  }

  /**
   * A query whose columns have the given types and different names. With no types, it has any
   * columns.
   */
  static QueryText query(Context context, List<ValueType> types) {
    return Ctes.perhapsAround(context, inner -> body(inner, types));
  }

  private static QueryText body(Context context, List<ValueType> types) {
    Draft draft = context.draft();
    if (context.outer() == null && draft.nests(Feature.SET_OPERATIONS, 14)) {
      return setOperation(context, types.isEmpty() ? draft.types(1, 2) : types);
    }
    if (context.outer() == null && draft.uses(Feature.PIPES, 4)) {
      return Pipes.query(context, types);
    }
    if (draft.uses(Feature.AGGREGATES, 28)) {
      return Groupings.select(context, types);
    }
    return Selects.select(context, types);
  }

  private static QueryText setOperation(Context context, List<ValueType> types) {
    Draft draft = context.draft();
    QueryText left = query(context, types);
    String operator =
        draft.choices().oneOf("UNION ALL", "UNION ALL", "UNION", "EXCEPT", "INTERSECT");
    if (!operator.startsWith("UNION") && draft.uses(Feature.SPARK_SYNTAX, 40)) {
      operator += " ALL";
    }
    List<ValueType> rightTypes = new ArrayList<>(types);
    if (draft.plants(Mistake.WRONG_COLUMN_COUNT)) {
      rightTypes.add(ValueType.INT);
    }
    QueryText right = query(context, rightTypes);
    if (operator.equals("UNION") && Ctes.beginsWithOne(right) && !Ctes.beginsWithOne(left)) {
      // Sibling WITH clauses are where definitions get misplaced, and seldom fit the size by
      // chance.
      left = Ctes.withSpare(draft, left);
    }
    String sql = branch(draft, left) + " " + operator + " " + branch(draft, right);
    return new QueryText(sql, left.columns(), false)
        .followedBy(Orderings.clauses(Site.of(context, List.of()), left.columns()));
  }

  /** The query in a form that may stand beside a set operator. SQLite takes no parentheses. */
  static String branch(Draft draft, QueryText query) {
    if (query.simple()) {
      return query.sql();
    }
    return draft.allows(Feature.SPARK_SYNTAX)
        ? "(" + query.sql() + ")"
        : "SELECT * FROM (" + query.sql() + ") AS branch";
  }
}
