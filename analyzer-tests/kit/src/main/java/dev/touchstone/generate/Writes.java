package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.ValueType;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Writes the statements that change rows. */
final class Writes {
  private Writes() {}

  /** One of the ways to put rows into an empty table. A column that is left out is NULL. */
  static String insert(Draft draft, String table, List<Column> columns, int rowCount) {
    Choices choices = draft.choices();
    int form = draft.uses(Feature.WRITES, 35) ? choices.between(1, 4) : 0;
    List<Column> given =
        form < 3
            ? columns
            : choices.some(choices.between(columns.size() - 1, columns.size()), columns);

    Function<Column, String> cell =
        column ->
            form == 1 && choices.chance(15) ? "DEFAULT" : Catalogs.value(choices, column.type());
    String values =
        "VALUES "
            + String.join(
                ", ",
                choices.repeat(
                    rowCount,
                    rowCount,
                    () -> given.stream().map(cell).collect(Collectors.joining(", ", "(", ")"))));
    return switch (form) {
      case 2 -> "INSERT OVERWRITE " + table + " " + values;
      case 3 -> "INSERT INTO " + table + " (" + Column.names(given) + ") " + values;
      case 4 ->
          "INSERT INTO "
              + table
              + " BY NAME SELECT * FROM "
              + values
              + " AS v("
              + Column.names(given)
              + ")";
      default -> "INSERT INTO " + table + " " + values;
    };
  }

  /** UPDATE, DELETE or MERGE. Spark resolves it before it finds that the table takes none. */
  static String change(Context context, GeneratedRelation table) {
    Choices choices = context.choices();
    From target = From.of(table.name() + " AS o", "o", table.columns());
    Site site = Site.over(context, target);
    Column column = choices.among(table.columns());
    return switch (choices.below(3)) {
      case 0 -> "DELETE FROM " + target.sql() + " WHERE " + condition(site);
      case 1 ->
          "UPDATE "
              + target.sql()
              + " SET "
              + assignment(site, column)
              + " WHERE "
              + condition(site);
      default -> {
        From source = From.of(table.name() + " AS i", "i", table.columns());
        Site both = Site.over(context, target.joined("", source, ""));
        yield "MERGE INTO "
            + target.sql()
            + " USING "
            + source.sql()
            + " ON "
            + condition(both)
            + " WHEN MATCHED THEN "
            + choices.oneOf("UPDATE SET *", "DELETE", "UPDATE SET " + assignment(both, column))
            + choices.maybe(60, " WHEN NOT MATCHED THEN INSERT *");
      }
    };
  }

  /**
   * It is plain, since here Spark fails an assertion on BETWEEN or {@code nullif} over an
   * expression.
   */
  private static String condition(Site site) {
    ValueType type = site.likelyType();
    return Expressions.leaf(site, type)
        + Subqueries.comparison(site.choices())
        + Expressions.leaf(site, type);
  }

  private static String assignment(Site site, Column column) {
    return column.name()
        + " = "
        + (site.choices().chance(15) ? "DEFAULT" : Expressions.leaf(site, column.type()));
  }
}
