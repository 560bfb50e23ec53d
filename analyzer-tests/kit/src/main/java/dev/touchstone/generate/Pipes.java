package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;

/** Writes a query in the pipe syntax, one operator after another. */
final class Pipes {
  private final Context context;
  private final Draft draft;
  private final Choices choices;

  /** The text so far, and the columns that it gives. */
  private From input;

  private Pipes(Context context) {
    this.context = context;
    this.draft = context.draft();
    this.choices = context.choices();
    From from = Joins.from(context);
    this.input = new From("FROM " + from.sql(), from.entries());
  }

  static QueryText query(Context context, List<ValueType> types) {
    Pipes pipe = new Pipes(context);
    for (int left = context.choices().between(1, 3); left > 0; left--) {
      pipe.operator();
    }
    if (!types.isEmpty()
        || pipe.input.star().stream().anyMatch(column -> pipe.input.matches(column.name()) > 1)) {
      pipe.select(Selects.typesOr(pipe.site(), types));
    }
    return new QueryText(pipe.input.sql(), pipe.input.star(), false);
  }

  private void operator() {
    List<Column> plain =
        input.star().stream()
            .filter(column -> !column.name().isEmpty() && input.matches(column.name()) == 1)
            .toList();
    int kind = choices.below(9);
    if (kind == 1) {
      select(Selects.typesOr(site(), List.of()));
    } else if (kind == 2) {
      extend();
    } else if (kind == 3 && !plain.isEmpty()) {
      set(choices.among(plain));
    } else if (kind == 4 && plain.size() > 1) {
      drop(choices.among(plain));
    } else if (kind == 5 && draft.allows(Feature.AGGREGATES)) {
      aggregate();
    } else if (kind == 6) {
      input = Joins.join(context, new From(input.sql() + " |>", input.entries()));
    } else if (kind == 7 && draft.nests(Feature.SET_OPERATIONS, 100)) {
      combine();
    } else if (kind == 8
        && plain.size() == input.star().size()
        && plain.stream().allMatch(column -> column.type().dataType().isOrderable())) {
      List<String> keys =
          plain.stream().map(column -> column.name() + Orderings.direction(draft)).toList();
      project(
          "ORDER BY "
              + String.join(", ", keys)
              + choices.maybe(70, " |> LIMIT " + choices.between(1, 3)),
          plain);
    } else {
      input =
          new From(
              input.sql() + " |> WHERE " + Expressions.condition(site().withSubqueries()),
              input.entries());
    }
  }

  private Site site() {
    return Site.over(context, input);
  }

  private void select(List<ValueType> types) {
    SelectList list = new SelectList(draft, input, true);
    Selects.items(site(), list, types);
    project("SELECT " + choices.maybe(10, "DISTINCT ") + list.sql(), list.columns());
  }

  private void extend() {
    List<Column> columns = new ArrayList<>(input.star());
    Column added = new Column(draft.columnName(input.names()), site().likelyType());
    columns.add(added);
    project("EXTEND " + value(added.type()) + " AS " + added.name(), columns);
  }

  private void set(Column column) {
    project("SET " + column.name() + " = " + value(column.type()), input.star());
  }

  private void drop(Column column) {
    project(
        "DROP " + column.name(),
        input.star().stream().filter(other -> !other.equals(column)).toList());
  }

  private String value(ValueType type) {
    return Expressions.bare(Expressions.any(site().withSubqueries(), type, 2));
  }

  /** A position among the keys counts the columns of the input. */
  private void aggregate() {
    List<Column> columns = new ArrayList<>();
    List<String> keys = new ArrayList<>();
    for (Operand key : choices.some(choices.between(0, 1), site().operands())) {
      Column column = new Column(key.name(), key.type());
      boolean isPlaced = key.spellings().contains(key.name()) && choices.chance(40);
      keys.add(isPlaced ? String.valueOf(input.star().indexOf(column) + 1) : key.write(draft));
      columns.add(column);
    }
    Column total = new Column(draft.columnName(input.names()), site().likelyType());
    columns.add(total);
    project(
        "AGGREGATE "
            + Expressions.aggregate(site(), total.type())
            + " AS "
            + total.name()
            + (keys.isEmpty() ? "" : " GROUP BY " + keys.get(0)),
        columns);
  }

  private void combine() {
    List<ValueType> types = draft.types(1, 2);
    select(types);
    project(
        choices.oneOf("UNION ALL", "UNION", "EXCEPT", "INTERSECT")
            + " ("
            + Queries.query(context, types).sql()
            + ")",
        input.star());
  }

  /**
   * The earlier qualifiers are not used again. Without COLLIDING_NAMES a column needs a new one.
   */
  private void project(String operator, List<Column> columns) {
    String alias = draft.uses(Feature.COLLIDING_NAMES, 80) ? "" : Sources.alias(draft, List.of());
    input =
        From.of(
            input.sql() + " |> " + operator + (alias.isEmpty() ? "" : " |> AS " + alias),
            alias,
            columns);
  }
}
