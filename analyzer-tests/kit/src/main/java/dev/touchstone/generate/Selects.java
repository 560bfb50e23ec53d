package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes a SELECT that does not group. */
final class Selects {
  private Selects() {}

  static QueryText select(Context context, List<ValueType> types) {
    Draft draft = context.draft();
    From from = Joins.from(context);
    Site site = Site.over(context, from);
    SelectList list = new SelectList(draft, from, !types.isEmpty());
    Windows windows = new Windows(site);
    boolean correlated = context.outer() != null;
    if (types.isEmpty() && draft.choices().chance(25)) {
      star(draft, from, list);
    } else if (!correlated && draft.uses(Feature.WINDOWS, 14)) {
      windowedItems(site, list, windows, typesOr(site, types));
    } else {
      items(site, list, typesOr(site, types));
    }
    boolean distinct = draft.choices().chance(10);
    String sql =
        "SELECT "
            + hint(draft, from)
            + (distinct ? "DISTINCT " : "")
            + list.sql()
            + " FROM "
            + from.sql()
            + where(site, from)
            + windows.clauses(list);
    QueryText query = new QueryText(sql, list.columns(), true);
    Site unselected = distinct ? Site.of(context, List.of()) : site;
    return correlated ? query : query.followedBy(Orderings.clauses(unselected, list.columns()));
  }

  static List<ValueType> typesOr(Site site, List<ValueType> types) {
    return types.isEmpty() ? site.choices().repeat(1, 3, site::likelyType) : types;
  }

  static void items(Site site, SelectList list, List<ValueType> types) {
    boolean generates = site.context().outer() == null && site.draft().uses(Feature.GENERATORS, 5);
    for (ValueType type : types) {
      if (generates && type.isNumeric()) {
        String generator = site.choices().oneOf("explode(", "explode_outer(");
        list.addColumns(
            generator + Expressions.any(site, ValueType.ARRAY, 1) + ") AS element",
            List.of(new Column("element", type)));
        generates = false;
      } else if (!list.addsLateral(site.context(), type)) {
        item(site.withSubqueries(), list, type);
      }
    }
  }

  private static void windowedItems(
      Site site, SelectList list, Windows windows, List<ValueType> types) {
    for (int i = 0; i < types.size(); i++) {
      if (i == types.size() - 1 || site.choices().chance(25)) {
        list.add(windows.call(types.get(i)), types.get(i));
      } else {
        item(site, list, types.get(i));
      }
    }
  }

  private static void item(Site site, SelectList list, ValueType type) {
    List<Operand> fitting = Operand.fitting(site.operands(), type);
    if (fitting.isEmpty() || site.choices().chance(40)) {
      list.add(Expressions.compound(site, type, site.choices().chance(25) ? 2 : 1), type);
    } else {
      list.add(site.choices().among(fitting), type);
    }
  }

  private static void star(Draft draft, From from, SelectList list) {
    List<Column> columns = new ArrayList<>(from.star());
    Column some = draft.choices().among(columns);
    boolean canDrop =
        columns.size() > 1 && !some.name().isEmpty() && from.matches(some.name()) == 1;
    if (canDrop && draft.uses(Feature.SPARK_SYNTAX, 15)) {
      columns.remove(some);
      list.addColumns("* EXCEPT (" + some.name() + ")", columns);
    } else if (from.entries().stream().allMatch(entry -> !entry.qualifier().isEmpty())
        && draft.choices().chance(25)) {
      String qualifier = draft.choices().among(from.qualifiers());
      list.addColumns(
          qualifier + ".*",
          from.entries().stream()
              .filter(entry -> entry.qualifier().equals(qualifier))
              .map(From.Entry::column)
              .toList());
    } else {
      list.addColumns("*", columns);
    }
  }

  private static String hint(Draft draft, From from) {
    if (from.qualifiers().isEmpty() || !draft.uses(Feature.SPARK_SYNTAX, 3)) {
      return "";
    }
    String relation = "(" + draft.choices().among(from.qualifiers()) + ")";
    String hint =
        draft
            .choices()
            .oneOf(
                "BROADCAST" + relation,
                "MERGE" + relation,
                "COALESCE(1)",
                "REPARTITION(2)",
                "REBALANCE",
                "NO_SUCH_HINT");
    return "/*+ " + hint + " */ ";
  }

  /** A WHERE clause or nothing. In a subquery it holds the correlation. */
  static String where(Site site, From from) {
    List<String> conditions = new ArrayList<>();
    Site outer = site.context().outer();
    if (outer != null) {
      Subqueries.correlation(site, outer.hiding(from.names())).ifPresent(conditions::add);
    }
    if (site.choices().chance(conditions.isEmpty() ? 33 : 15)) {
      int depth = site.choices().between(1, 2);
      conditions.add(Expressions.compound(site.withSubqueries(), ValueType.BOOLEAN, depth));
    }
    mistake(site.draft(), from).ifPresent(conditions::add);
    return conditions.isEmpty()
        ? ""
        : " WHERE " + Expressions.bare(String.join(" AND ", conditions));
  }

  private static Optional<String> mistake(Draft draft, From from) {
    if (draft.plants(Mistake.AGGREGATE_IN_WHERE)) {
      return Optional.of("count(*) > 0");
    }
    if (draft.plants(Mistake.WINDOW_IN_WHERE)) {
      return Optional.of("count(*) OVER () > 0");
    }
    return from.star().stream()
        .map(Column::name)
        .filter(name -> !name.isEmpty() && from.matches(name) > 1 && from.qualifiers().size() > 1)
        .findFirst()
        .filter(name -> draft.plants(Mistake.AMBIGUOUS_COLUMN))
        .map(name -> name + " IS NULL");
  }
}
