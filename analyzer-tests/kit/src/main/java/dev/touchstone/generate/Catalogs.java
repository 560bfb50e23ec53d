package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;

/** Writes tables whose columns share names, with few rows, many NULLs and many equal values. */
final class Catalogs {
  private static final int MOST_ROWS = 6;
  private static final List<String> TABLES = List.of("t", "u", "r");
  private static final List<String> VIEWS = List.of("v1", "v2");
  private static final List<String> COLUMNS = List.of("a", "b", "c", "k", "v");

  private Catalogs() {}

  static GeneratedCatalog catalog(Choices choices, Profile profile) {
    Draft draft = new Draft(choices, profile, CteSpelling.ORIGINAL);
    List<GeneratedRelation> relations = new ArrayList<>();
    for (String name : TABLES) {
      boolean empty = name.equals("r") && choices.chance(35);
      relations.add(table(draft, name, empty ? 0 : Math.min(MOST_ROWS, choices.between(1, 10))));
    }
    for (String name : VIEWS) {
      if (draft.uses(Feature.VIEWS, 70)) {
        relations.add(
            VersionGate.first(
                profile.version(),
                () -> view(Context.of(draft.limitedTo(1), relations), name, relations),
                view -> view.setUp().get(0)));
      }
    }
    return new GeneratedCatalog(relations);
  }

  static String value(Choices choices, ValueType type) {
    return choices.chance(17) ? "NULL" : choices.among(type.literals());
  }

  private static GeneratedRelation table(Draft draft, String name, int rowCount) {
    Choices choices = draft.choices();
    List<Column> columns = new ArrayList<>();
    for (String column : choices.some(choices.between(2, 4), COLUMNS)) {
      columns.add(new Column(column, columns.isEmpty() ? ValueType.INT : draft.type()));
    }
    List<String> declarations =
        columns.stream().map(c -> c.name() + " " + declaredType(draft, c.type())).toList();
    List<String> setUp = new ArrayList<>();
    // Older Sparks take a table without a format for one of Hive.
    String format = draft.profile().version().equals(SparkVersion.LATEST) ? "" : " USING parquet";
    setUp.add("CREATE TABLE " + name + " (" + String.join(", ", declarations) + ")" + format);
    if (rowCount > 0) {
      List<String> rows = choices.repeat(rowCount, rowCount, () -> row(choices, columns));
      setUp.add("INSERT INTO " + name + " VALUES " + String.join(", ", rows));
    }
    return new GeneratedRelation(name, GeneratedRelation.Kind.TABLE, columns, setUp);
  }

  /** SQLite would store {@code '1'} as a number in a column of type STRING. */
  private static String declaredType(Draft draft, ValueType type) {
    if (type != ValueType.STRING) {
      return type.sql();
    }
    if (!draft.allows(Feature.SPARK_SYNTAX)) {
      return "VARCHAR(20)";
    }
    return draft.uses(Feature.MIXED_TYPES, 20)
        ? draft.choices().oneOf("CHAR(2)", "CHAR(3)", "VARCHAR(2)")
        : type.sql();
  }

  private static String row(Choices choices, List<Column> columns) {
    List<String> values = columns.stream().map(column -> value(choices, column.type())).toList();
    return "(" + String.join(", ", values) + ")";
  }

  private static GeneratedRelation view(
      Context context, String name, List<GeneratedRelation> earlier) {
    Draft draft = context.draft();
    // A permanent view may not read a temporary one.
    boolean temporary =
        draft.uses(Feature.SPARK_SYNTAX, 30)
            || earlier.stream().anyMatch(r -> r.kind() == GeneratedRelation.Kind.TEMPORARY_VIEW);
    List<ValueType> types = new ArrayList<>(List.of(ValueType.INT));
    types.addAll(draft.types(0, 2));
    QueryText body = Queries.query(context, types);
    boolean renames = context.choices().chance(30);
    List<Column> columns = renames ? draft.columns(types) : body.columns();
    String create =
        (temporary ? "CREATE TEMPORARY VIEW " : "CREATE VIEW ")
            + name
            + (renames ? " (" + Column.names(columns) + ")" : "")
            + " AS "
            + body.sql();
    GeneratedRelation.Kind kind =
        temporary ? GeneratedRelation.Kind.TEMPORARY_VIEW : GeneratedRelation.Kind.VIEW;
    return new GeneratedRelation(name, kind, columns, List.of(create));
  }
}
