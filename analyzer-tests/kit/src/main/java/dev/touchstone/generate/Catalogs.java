package dev.touchstone.generate;

import dev.touchstone.evaluate.Result;
import dev.touchstone.generate.call.EdgeTable;
import dev.touchstone.generate.call.LoadedCatalog;
import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.CteSpelling;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedCatalog;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.model.Profile;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.version.SparkVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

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
            Admission.first(
                profile,
                List.of(),
                () -> view(Context.of(draft.limitedTo(1), relations), name, relations),
                view -> view.setUp().get(0)));
      }
    }
    if (draft.allows(Feature.ANY_FUNCTION) || profile.aim().keepsToCalls()) {
      relations.add(EdgeTable.draw(draft.forms(), format(profile)));
    }
    return new GeneratedCatalog(settings(draft), relations, Definitions.of(draft, relations));
  }

  /** Mostly the version's own mode. */
  private static List<String> settings(Draft draft) {
    Mode own = Mode.defaultOf(draft.profile().version());
    List<Mode> modes = Stream.of(Mode.values()).filter(draft.profile().aim()::admits).toList();
    return !modes.isEmpty() && (!modes.contains(own) || draft.uses(Feature.MODES, 35))
        ? draft.choices().among(modes).commandsAfter(own)
        : List.of();
  }

  /** Older Sparks take a table without a format for one of Hive. */
  private static String format(Profile profile) {
    return profile.version().equals(SparkVersion.LATEST) ? "" : " USING parquet";
  }

  /** A catalog of the user's own, with random rows in each table that has none and takes them. */
  static GeneratedCatalog filled(Choices choices, GeneratedCatalog own, SparkVersion version) {
    LoadedCatalog loaded = LoadedCatalog.of(own.setUp(), version);
    List<GeneratedRelation> relations = new ArrayList<>();
    for (GeneratedRelation table : own.relations()) {
      List<String> setUp = new ArrayList<>(table.setUp());
      if (loaded.run("SELECT 1 FROM " + table.name() + " LIMIT 1").orElse(null)
              instanceof Result.Rows rows
          && rows.values().isEmpty()) {
        String insert = "INSERT INTO " + table.name() + " VALUES ";
        List<String> taken =
            choices.repeat(2, MOST_ROWS, () -> row(choices, table.columns())).stream()
                .filter(row -> loaded.takes(insert + row, table.name()))
                .toList();
        if (!taken.isEmpty()) {
          setUp.add(insert + String.join(", ", taken));
        }
      }
      relations.add(new GeneratedRelation(table.name(), table.kind(), table.columns(), setUp));
    }
    return new GeneratedCatalog(own.preamble(), relations);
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

    setUp.add(
        "CREATE TABLE "
            + name
            + " ("
            + String.join(", ", declarations)
            + ")"
            + format(draft.profile()));
    if (rowCount > 0) {
      setUp.add(Writes.insert(draft, name, columns, rowCount));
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
