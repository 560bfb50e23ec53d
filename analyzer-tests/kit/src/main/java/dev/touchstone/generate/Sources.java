package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Writes one operand of a FROM clause. */
final class Sources {
  private static final List<String> ALIASES = List.of("o", "i", "j", "t", "u");

  private Sources() {}

  /** A source whose qualifier is none of those taken. */
  static From source(Context context, List<String> taken) {
    Draft draft = context.draft();
    if (draft.plants(Mistake.UNKNOWN_TABLE)) {
      return aliased(draft, "no_such_table", List.of(new Column("a", ValueType.INT)), taken);
    }
    if (context.choices().chance(16) && draft.takeNestedQuery()) {
      return derived(context, taken);
    }
    if (draft.uses(Feature.SPARK_SYNTAX, 4)) {
      return values(draft, taken);
    }
    if (draft.uses(Feature.GENERATORS, 3)) {
      return TableFunctions.standalone(context, alias(draft, taken));
    }
    Optional<From> called = TableFunctions.other(Site.of(context, List.of()), taken);
    if (called.isPresent()) {
      return called.get();
    }
    Context.Named relation = relation(context);
    if (draft.nests(Feature.PIVOTS, 4)) {
      QueryText reshaped = Pivots.query(context, relation);
      return aliased(draft, "(" + reshaped.sql() + ")", reshaped.columns(), taken);
    }
    return named(draft, relation, taken);
  }

  /** Mostly a CTE when there is one, but not always: unused ones matter too. */
  private static Context.Named relation(Context context) {
    List<Context.Named> ctes = context.relations().stream().filter(Context.Named::isCte).toList();
    boolean anything = ctes.isEmpty() || context.choices().chance(30);
    return context.choices().among(anything ? context.relations() : ctes);
  }

  private static From named(Draft draft, Context.Named relation, List<String> taken) {
    String sql = relation.sql();
    if (!relation.isCte() && draft.uses(Feature.IDENTIFIERS, 1)) {
      sql = Operand.computed(sql, draft);
    } else if (!relation.isCte()
        && draft.allows(Feature.SPARK_SYNTAX)
        && draft.plants(Mistake.TIME_TRAVEL)) {
      sql += draft.choices().oneOf(" VERSION AS OF 1", " TIMESTAMP AS OF '2024-02-29'");
    } else if (draft.allows(Feature.STREAM_SYNTAX) && draft.plants(Mistake.CHANGES)) {
      sql +=
          draft.choices().oneOf(" CHANGES FROM VERSION 1", " CHANGES FROM TIMESTAMP '2024-02-29'");
    } else if (!relation.isCte()
        && draft.allows(Feature.STREAM_SYNTAX)
        && draft.plants(Mistake.BIN_BY)) {
      sql += " BIN BY (RANGE a TO b BIN WIDTH INTERVAL 1 HOUR DISTRIBUTE UNIFORM (v))";
    } else if (draft.allows(Feature.SPARK_SYNTAX) && draft.plants(Mistake.TRANSFORMED_COLUMN)) {
      sql =
          "(SELECT piped FROM (SELECT TRANSFORM(*) USING 'cat' FROM (SELECT *, 1 AS piped FROM %s)))"
              .formatted(sql);
    } else if (draft.uses(Feature.STREAM_SYNTAX, 1)) {
      sql = streamClause(relation);
    } else if (!relation.isCte() && draft.uses(Feature.SPARK_SYNTAX, 1)) {
      sql +=
          draft
              .choices()
              .oneOf(" TABLESAMPLE (100 PERCENT) REPEATABLE (1)", " TABLESAMPLE (1000 ROWS)");
    }
    String name = relation.name();
    if (taken.contains(name) || !draft.uses(Feature.COLLIDING_NAMES, 60)) {
      return aliased(draft, sql, relation.columns(), taken);
    }
    boolean respelled = sql.startsWith("(") || (relation.isCte() && !sql.equals(name));
    return From.of(respelled ? sql + " AS " + name : sql, name, relation.columns());
  }

  /**
   * Neither changes the rows: a batch ignores a watermark, and a CTE is no stream for being read as
   * one.
   */
  private static String streamClause(Context.Named relation) {
    String sql = relation.sql();
    if (relation.isCte()) {
      return sql.startsWith("(") ? sql : "STREAM(" + sql + ")";
    }
    return "(SELECT %s FROM %s WATERMARK TIMESTAMP'2024-02-29' AS stamp DELAY OF INTERVAL 1 MINUTE)"
        .formatted(Column.names(relation.columns()), sql);
  }

  static From derived(Context context, List<String> taken) {
    Draft draft = context.draft();
    List<ValueType> types = draft.uses(Feature.COLLIDING_NAMES, 50) ? List.of() : draft.types(1, 3);
    QueryText query = Queries.query(context, types);
    String sql = "(" + query.sql() + ")";
    if (draft.uses(Feature.SPARK_SYNTAX, 15)) {
      return renamed(draft, sql, query.columns().stream().map(Column::type).toList(), taken);
    }
    return aliased(draft, sql, query.columns(), taken);
  }

  private static From values(Draft draft, List<String> taken) {
    Choices choices = draft.choices();
    List<ValueType> types = draft.types(1, 2);
    List<String> rows = new ArrayList<>();
    for (int left = choices.between(1, 3); left > 0; left--) {
      // The first row has no NULL, so that each column has a type.
      List<String> row =
          types.stream()
              .map(
                  type ->
                      rows.isEmpty()
                          ? choices.among(type.literals())
                          : Catalogs.value(choices, type))
              .toList();
      rows.add("(" + String.join(", ", row) + ")");
    }
    return renamed(draft, "(VALUES " + String.join(", ", rows) + ")", types, taken);
  }

  private static From renamed(Draft draft, String sql, List<ValueType> types, List<String> taken) {
    List<Column> columns = draft.columns(types);
    From source = aliased(draft, sql, columns, taken);
    return new From(source.sql() + "(" + Column.names(columns) + ")", source.entries());
  }

  private static From aliased(Draft draft, String sql, List<Column> columns, List<String> taken) {
    String alias = alias(draft, taken);
    return From.of(sql + " AS " + alias, alias, columns);
  }

  static String alias(Draft draft, List<String> taken) {
    return draft.name(ALIASES, taken);
  }
}
