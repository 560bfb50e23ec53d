package dev.touchstone.generate.call;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.GeneratedRelation;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.generate.value.Domain;
import dev.touchstone.generate.value.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The table of edge values in a generated catalog. Only calls read it, since arithmetic on it may
 * fail.
 */
public final class EdgeTable {
  /** How many different rows it has, numbered by its column id. */
  static final int ROWS = 12;

  private static final String NAME = "edges";
  private static final int FORMS = 10;
  private static final int COPIES = 300;

  private EdgeTable() {}

  public static boolean is(GeneratedRelation relation) {
    return relation.name().equals(NAME)
        && relation.columns().size() > 1
        && relation.columns().get(1).name().equals("g");
  }

  /**
   * It has columns for the arguments of some random forms. A column that holds a form has its name.
   */
  public static GeneratedRelation draw(FormDraw draw, String format) {
    Map<String, Domain> domains = new LinkedHashMap<>();
    for (int i = 0; i < FORMS; i++) {
      for (Form.Argument argument :
          draw.form(FORMS, form -> true).map(Form::arguments).orElse(List.of())) {
        Domain domain = argument.domain();
        if (!argument.mustBeConstant()
            && Collections.frequency(domains.values(), domain) < (domain.isForm() ? 1 : 2)) {
          domains.put(domain.isForm() ? columnOf(domain) : "c" + domains.size(), domain);
        }
      }
    }
    List<Column> columns =
        new ArrayList<>(List.of(new Column("id", ValueType.INT), new Column("g", ValueType.INT)));
    domains.forEach((name, domain) -> columns.add(new Column(name, domain.type())));
    List<String> setUp = new ArrayList<>();
    setUp.add(
        columns.stream()
            .map(column -> column.name() + " " + column.type().sql())
            .collect(Collectors.joining(", ", "CREATE TABLE " + NAME + " (", ")" + format)));
    setUp.add(
        IntStream.range(0, ROWS)
            .mapToObj(
                id ->
                    Stream.concat(
                            Stream.of(id + ", " + id / 3),
                            domains.values().stream().map(draw::constant))
                        .collect(Collectors.joining(", ", "(", ")")))
            .collect(Collectors.joining(", ", "INSERT INTO " + NAME + " VALUES ", "")));
    if (draw.chance(5)) {
      setUp.add(
          "INSERT INTO "
              + NAME
              + " SELECT e.* FROM "
              + NAME
              + " AS e CROSS JOIN range("
              + COPIES
              + ")");
    }
    return new GeneratedRelation(NAME, GeneratedRelation.Kind.TABLE, columns, setUp);
  }

  static String columnOf(Domain form) {
    return "of_" + form.name();
  }
}
