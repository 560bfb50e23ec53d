package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Writes generators and table functions in FROM. */
final class TableFunctions {
  /** A call, and the types of the columns that it gives. */
  private record Generator(String call, List<ValueType> types) {}

  private TableFunctions() {}

  static From standalone(Context context, String alias) {
    Generator generator =
        context.choices().chance(50)
            ? generator(Site.of(context, List.of()))
            : new Generator(
                context.choices().oneOf("range(3)", "range(1, 6, 2)", "range(0)"),
                List.of(ValueType.BIGINT));
    return call(context.draft(), generator, alias);
  }

  /** The clause, followed by a generator over its columns. */
  static From lateral(Site site, From from) {
    Draft draft = site.draft();
    Generator generator = generator(site);
    String alias = Sources.alias(draft, from.qualifiers());
    if (site.choices().chance(35)) {
      return from.joined(", LATERAL ", call(draft, generator, alias), "");
    }
    List<Column> columns = draft.columns(generator.types());
    From view =
        From.of(generator.call() + " " + alias + " AS " + Column.names(columns), alias, columns);
    return from.joined(" LATERAL VIEW " + site.choices().maybe(30, "OUTER "), view, "");
  }

  /** By chance, UNNEST, JSON_TABLE or a function of the catalog's. */
  static Optional<From> other(Site site, List<String> taken) {
    if (!site.draft().uses(Feature.UNNEST, 1)) {
      return site.context().routines().table(site, taken);
    }
    if (site.choices().chance(25)) {
      String form =
          "JSON_TABLE(to_json({ARRAY}), '$[*]' COLUMNS (n FOR ORDINALITY, e INT PATH '$'))";
      boolean hasFunctions = site.draft().allows(Feature.SPARK_FUNCTIONS);
      return Optional.of(
          call(
              site.draft(),
              generator(
                  site,
                  hasFunctions ? form : form.replace("to_json({ARRAY})", "'[2, null]'"),
                  ValueType.BIGINT,
                  ValueType.INT),
              Sources.alias(site.draft(), taken)));
    }
    List<String> arrays =
        site.choices().repeat(1, 2, () -> Expressions.leaf(site, ValueType.ARRAY));
    List<ValueType> types = new ArrayList<>(Collections.nCopies(arrays.size(), ValueType.INT));
    String numbered = site.choices().maybe(40, " WITH ORDINALITY");
    if (!numbered.isEmpty()) {
      types.add(ValueType.BIGINT);
    }
    return Optional.of(
        call(
            site.draft(),
            new Generator("UNNEST(" + String.join(", ", arrays) + ")" + numbered, types),
            Sources.alias(site.draft(), taken)));
  }

  private static From call(Draft draft, Generator generator, String alias) {
    List<Column> columns = draft.columns(generator.types());
    return From.of(
        generator.call() + " AS " + alias + "(" + Column.names(columns) + ")", alias, columns);
  }

  private static Generator generator(Site site) {
    ValueType number = ValueType.INT;
    return switch (site.choices().below(6)) {
      case 0, 1 -> generator(site, "explode({ARRAY})", number);
      case 2 -> generator(site, "posexplode({ARRAY})", number, number);
      case 3 -> generator(site, "explode(map('k', {INT}))", ValueType.STRING, number);
      case 4 -> generator(site, "inline(array({STRUCT}))", number, ValueType.STRING);
      default -> generator(site, "stack(2, 0, {INT} + 0)", number);
    };
  }

  private static Generator generator(Site site, String form, ValueType... types) {
    String call = Template.fill(form, types[0], types[0], type -> Expressions.leaf(site, type));
    return new Generator(call, List.of(types));
  }
}
