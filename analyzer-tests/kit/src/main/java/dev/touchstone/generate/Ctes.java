package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.Mistake;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes WITH clauses, whose names shadow each other and the catalog's. */
final class Ctes {
  private static final List<String> NAMES = List.of("w", "w", "q", "t", "u", "v1");

  /** A definition's text, which is empty once it is inlined, and how FROM names it. */
  private record Definition(String sql, Context.Named reference) {}

  private Ctes() {}

  /** The body, by chance under one WITH or several. */
  static QueryText perhapsAround(Context context, Function<Context, QueryText> body) {
    Draft draft = context.draft();
    if (!draft.nests(Feature.CTES, 22)) {
      return body.apply(context);
    }
    boolean recursive = draft.uses(Feature.RECURSION, 12);
    List<String> names = new ArrayList<>();
    List<String> definitions = new ArrayList<>();
    Context inner = context;
    do {
      String name = draft.name(NAMES, names);
      Definition definition = recursive ? recursive(inner, name) : plain(inner, name);
      names.add(name);
      definitions.add(definition.sql());
      inner = inner.defining(definition.reference());
    } while (!recursive && draft.nests(Feature.CTES, 35));
    if (draft.plants(Mistake.DUPLICATE_CTE)) {
      definitions.add(names.get(0) + " AS (SELECT 1)");
    }
    if (draft.spelling() == CteSpelling.PADDED) {
      definitions.add(0, "unused AS (SELECT 1 AS a)");
    }
    definitions.removeIf(String::isEmpty);
    QueryText query = draft.choices().chance(15) ? perhapsAround(inner, body) : body.apply(inner);
    return definitions.isEmpty() ? query : with(draft, recursive, definitions, query);
  }

  static boolean beginsWithOne(QueryText query) {
    return query.sql().startsWith("WITH");
  }

  /** The query under a definition that it does not use. This draws no choice. */
  static QueryText withSpare(Draft draft, QueryText query) {
    return with(draft, false, List.of("spare AS (SELECT 1 AS a)"), query);
  }

  private static QueryText with(
      Draft draft, boolean recursive, List<String> definitions, QueryText query) {
    String body = beginsWithOne(query) ? Queries.branch(draft, query) : query.sql();
    String keyword = recursive ? "WITH RECURSIVE " : "WITH ";
    return new QueryText(
        keyword + String.join(", ", definitions) + " " + body, query.columns(), false);
  }

  private static Definition plain(Context context, String name) {
    Draft draft = context.draft();
    boolean renames = draft.choices().chance(20);
    boolean anyColumns = !renames && draft.uses(Feature.COLLIDING_NAMES, 30);
    List<ValueType> types = anyColumns ? List.of() : draft.types(1, 3);
    QueryText query = Queries.query(context.uncorrelated(), types);
    List<Column> columns = renames ? draft.columns(types) : query.columns();
    String columnList = renames ? "(" + Column.names(columns) + ")" : "";
    String written = writtenName(draft, name);
    String body = "(" + query.sql() + ")";
    if (draft.spelling() == CteSpelling.INLINED) {
      String inlined =
          renames ? "(SELECT * FROM " + body + " AS " + written + columnList + ")" : body;
      return new Definition("", new Context.Named(name, inlined, columns, true));
    }
    return new Definition(
        written + columnList + " AS " + body, new Context.Named(name, written, columns, true));
  }

  /** A counter that stops after a few steps, beside a column that is carried along. */
  private static Definition recursive(Context context, String name) {
    Draft draft = context.draft();
    Choices choices = draft.choices();
    String written = writtenName(draft, name);
    List<Column> columns = draft.columns(List.of(ValueType.INT, ValueType.INT));
    String counter = "self." + columns.get(0).name();
    String carried = "self." + columns.get(1).name();
    Context.Named reference = new Context.Named(name, written, columns, true);
    List<Context.Named> tables =
        context.defining(reference).relations().stream().filter(other -> !other.isCte()).toList();
    String anchor =
        "SELECT " + choices.between(0, 2) + ", " + choices.among(ValueType.INT.literals());
    String source = written + " AS self";
    if (!tables.isEmpty() && choices.chance(40)) {
      Context.Named table = choices.among(tables);
      Site site =
          Site.over(context, From.of(table.sql(), "seed", table.columns()))
              .hiding(columns.stream().map(Column::name).toList());
      String value = Expressions.leaf(site, ValueType.INT);
      if (choices.chance(50)) {
        anchor = "SELECT 1, " + value + " FROM " + table.sql() + " AS seed";
      } else {
        source += " JOIN " + table.sql() + " AS seed ON " + value + " = " + counter;
      }
    }
    String next = choices.oneOf(carried, carried + " + " + counter, carried + " * 2");
    String step =
        "SELECT " + counter + " + 1, " + next + " FROM " + source + " WHERE " + counter + " < 3";
    String body = " AS (" + anchor + " UNION ALL " + step + ")";
    return new Definition(written + "(" + Column.names(columns) + ")" + body, reference);
  }

  private static String writtenName(Draft draft, String name) {
    String unique = draft.freshName("cte");
    return switch (draft.spelling()) {
      case ORIGINAL, PADDED -> name;
      case RENAMED, INLINED -> unique;
    };
  }
}
