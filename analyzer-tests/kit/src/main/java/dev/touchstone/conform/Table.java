package dev.touchstone.conform;

import dev.touchstone.compare.Trial;
import dev.touchstone.conform.plan.Probe;
import dev.touchstone.conform.plan.Sheet;
import dev.touchstone.generate.model.Mode;
import dev.touchstone.generate.value.Form;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rows of a sheet that an engine has taken, and the queries and scripts over them.
 *
 * @param prelude the commands that come before everything
 * @param setUp the prelude, and the commands that made the table
 */
record Table(
    Sheet sheet, List<Sheet.Row> rows, List<String> prelude, List<String> setUp, Mode start) {
  /** The one unit of a whole query. */
  static final List<Integer> WHOLE = List.of(0);

  List<Integer> units() {
    return rows.stream().map(Sheet.Row::unit).distinct().toList();
  }

  List<Sheet.Row> rowsOf(List<Integer> units) {
    Set<Integer> wanted = Set.copyOf(units);
    return rows.stream().filter(row -> wanted.contains(row.unit())).toList();
  }

  /** How many columns come before those of the probes. The first is the unit. */
  static int keyCount(Probe probe) {
    return probe.isQuery() ? 0 : probe.form().kind() == Form.Kind.WINDOW ? 2 : 1;
  }

  /** One query for probes of one kind, over some units. */
  String query(List<Probe> probes, List<Integer> units) {
    Probe first = probes.get(0);
    if (first.isQuery()) {
      return first.text();
    }
    String keys = sheet.unitColumn() + (keyCount(first) == 2 ? ", id" : "");
    return "SELECT "
        + keys
        + ", "
        + probes.stream().map(Probe::text).collect(Collectors.joining(", "))
        + " FROM t"
        + where(units)
        + (first.form().kind() == Form.Kind.AGGREGATE ? " GROUP BY g" : "");
  }

  private String where(List<Integer> units) {
    Set<Integer> wanted = Set.copyOf(units);
    List<Integer> others = units().stream().filter(unit -> !wanted.contains(unit)).toList();
    if (others.isEmpty()) {
      return "";
    }
    boolean isNegated = others.size() < units.size();
    return (isNegated ? others : units)
        .stream()
            .map(String::valueOf)
            .collect(
                Collectors.joining(
                    ", ",
                    " WHERE " + sheet.unitColumn() + (isNegated ? " NOT IN (" : " IN ("),
                    ")"));
  }

  /** The probe over the whole table, as it was asked. */
  Trial verbatim(Probe probe, Mode mode, List<Integer> units) {
    return new Trial(
        Stream.concat(setUp.stream(), mode.commandsAfter(start).stream()).toList(),
        query(List.of(probe), units));
  }

  /** The probe's query with its keys, over a table that has only these units. */
  Trial keyed(Probe probe, Mode mode, List<Integer> units) {
    return probe.isQuery()
        ? verbatim(probe, mode, units)
        : trial(sheet.keys(), rowsOf(units), mode, query(List.of(probe), units()));
  }

  /**
   * The shortest way to ask the probe of some rows: with no column and no clause that it does not
   * need.
   */
  Trial bare(Probe probe, Mode mode, List<Sheet.Row> some) {
    String query = probe.isQuery() ? probe.text() : "SELECT " + probe.text() + " FROM t";
    List<String> keys =
        sheet.keys().stream()
            .filter(
                key ->
                    sheet.layout() == Sheet.Layout.LARGE
                        || sheet.columns().isEmpty()
                        || Pattern.compile("\\b" + key + "\\b").matcher(query).find())
            .toList();
    return trial(keys, some, mode, query);
  }

  private Trial trial(List<String> keys, List<Sheet.Row> some, Mode mode, String query) {
    return new Trial(
        Stream.of(
                prelude,
                mode.commandsAfter(start),
                List.of(sheet.create(keys), sheet.insert(keys, some)))
            .flatMap(List::stream)
            .toList(),
        query);
  }
}
