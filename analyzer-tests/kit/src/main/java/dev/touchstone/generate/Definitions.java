package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.GeneratedRoutine;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Writes the variables and the SQL functions of a catalog. A function may use those before it. */
final class Definitions {
  private final Draft draft;
  private final Choices choices;
  private final List<GeneratedRelation> tables;
  private final List<GeneratedRoutine> defined = new ArrayList<>();

  /**
   * What is permanent may use nothing that is temporary, so a catalog's functions are of one sort.
   */
  private final boolean areTemporary;

  private Definitions(Draft draft, List<GeneratedRelation> relations) {
    this.draft = draft;
    this.choices = draft.choices();
    this.tables =
        relations.stream()
            .filter(relation -> relation.kind() == GeneratedRelation.Kind.TABLE)
            .toList();
    this.areTemporary = draft.allows(Feature.SQL_FUNCTIONS) && choices.chance(50);
  }

  static List<GeneratedRoutine> of(Draft draft, List<GeneratedRelation> relations) {
    Definitions writer = new Definitions(draft, relations);
    if (draft.allows(Feature.SQL_FUNCTIONS)) {
      writer.add(() -> writer.scalar("f1", ValueType.BIGINT));
      writer.add(() -> writer.scalar("f2", draft.type()));
      writer.add(() -> writer.table("tf"));
    }
    if (draft.allows(Feature.VARIABLES)) {
      writer.add(() -> writer.variable("var1", ValueType.INT));
      writer.add(
          () ->
              writer.variable(
                  draft.uses(Feature.COLLIDING_NAMES, 40) ? "k" : "var2", draft.type()));
    }
    return writer.defined;
  }

  private void add(Supplier<GeneratedRoutine> writer) {
    defined.add(
        Admission.first(draft.profile(), List.of(), writer, routine -> routine.setUp().get(0)));
  }

  private GeneratedRoutine variable(String name, ValueType type) {
    List<String> setUp = new ArrayList<>();
    setUp.add(
        "DECLARE "
            + choices.maybe(30, "VARIABLE ")
            + name
            + " "
            + type.sql()
            + " DEFAULT "
            + Catalogs.value(choices, type));
    if (choices.chance(40)) {
      setUp.add("SET VAR " + name + " = " + Catalogs.value(choices, type));
    }
    return new GeneratedRoutine(
        name, GeneratedRoutine.Kind.VARIABLE, List.of(), 0, List.of(new Column("", type)), setUp);
  }

  private GeneratedRoutine scalar(String name, ValueType type) {
    List<Column> parameters = parameters(type);
    Site site = body(name, parameters);
    String body = Expressions.bare(Expressions.compound(site, type, 2));
    if (choices.chance(25)) {
      body = site.context().routines().call(site, type, 1).orElse(body);
    }
    return function(
        name,
        GeneratedRoutine.Kind.SCALAR_FUNCTION,
        parameters,
        List.of(new Column("", type)),
        type.sql() + " RETURN " + body);
  }

  private GeneratedRoutine table(String name) {
    List<Column> parameters = parameters(ValueType.INT);
    Site site = body(name, parameters);
    QueryText body = Selects.select(site.context().correlatedWith(site), draft.types(1, 2));
    boolean renames = choices.chance(50);
    List<Column> columns =
        renames
            ? draft.columns(body.columns().stream().map(Column::type).toList())
            : body.columns();
    String list =
        columns.stream().map(Definitions::declaration).collect(Collectors.joining(", ", "(", ")"));
    return function(
        name,
        GeneratedRoutine.Kind.TABLE_FUNCTION,
        parameters,
        columns,
        "TABLE" + (renames ? list : "") + " RETURN " + body.sql());
  }

  private List<Column> parameters(ValueType first) {
    List<ValueType> types = new ArrayList<>(List.of(first));
    types.addAll(draft.types(0, 1));
    return draft.columns(types);
  }

  /** A parameter is named alone, or after its function. */
  private Site body(String name, List<Column> parameters) {
    Context context =
        Context.of(draft.limitedTo(0), tables)
            .seeing(new Routines(List.copyOf(defined), List.of()));
    return Site.over(context, From.of("", name, parameters));
  }

  private GeneratedRoutine function(
      String name,
      GeneratedRoutine.Kind kind,
      List<Column> parameters,
      List<Column> result,
      String returns) {
    int required = choices.between(1, parameters.size());
    List<String> declared = new ArrayList<>();
    for (Column parameter : parameters) {
      declared.add(
          declaration(parameter)
              + (declared.size() < required
                  ? ""
                  : " DEFAULT " + choices.among(parameter.type().literals())));
    }
    String create =
        (areTemporary ? "CREATE TEMPORARY FUNCTION " : "CREATE FUNCTION ")
            + name
            + "("
            + String.join(", ", declared)
            + ") RETURNS "
            + returns;
    return new GeneratedRoutine(name, kind, parameters, required, result, List.of(create));
  }

  private static String declaration(Column column) {
    return column.name() + " " + column.type().sql();
  }
}
