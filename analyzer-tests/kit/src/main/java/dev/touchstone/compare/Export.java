package dev.touchstone.compare;

import dev.touchstone.config.Redaction;
import dev.touchstone.transcript.Answer;
import dev.touchstone.transcript.Evaluation;
import dev.touchstone.transcript.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The forms in which other projects keep their tests. Each expects the reference's answer. */
public enum Export {
  /** A sqllogictest file. */
  SLT,
  /** The input and the output of Spark's {@code SQLQueryTestSuite}. */
  GOLDEN;

  /** The types that every runner prints as a cast to a string does. */
  private static final Pattern PLAIN_TYPE = Pattern.compile("(tiny|small|big)?int|string|boolean");

  /** The text of each file, by its extension. Secrets are starred out. */
  public Map<String, String> files(Difference difference) {
    List<String> setUp = difference.trial().setUp().stream().map(Redaction::sql).toList();
    Expectation test = Expectation.of(difference);
    if (this == SLT) {
      return Map.of(".slt", sqlLogicTest(setUp, test, difference.cause()));
    }
    String input =
        Stream.concat(setUp.stream(), Stream.of(test.sql()))
            .map(Difference::terminated)
            .collect(Collectors.joining());
    return Map.of(".sql", input, ".sql.out", golden(setUp, test));
  }

  /**
   * The last statement, with a cast to a string around each column that runners print in their own
   * ways.
   *
   * @param rows null for a command, or if the query was not run
   */
  private record Expectation(
      String sql,
      List<Answer.Column> schema,
      @Nullable List<List<String>> rows,
      boolean isOrdered,
      @Nullable Failure error) {
    static Expectation of(Difference difference) {
      String sql = Redaction.sql(difference.trial().statement());
      Answer expected = difference.expected();
      List<Answer.Column> schema =
          expected instanceof Answer.Resolved resolved ? resolved.schema() : List.of();
      if (!(expected instanceof Answer.Resolved resolved
          && resolved.evaluation() instanceof Evaluation.Rows rows)) {
        return new Expectation(sql, schema, null, false, expected.failure().orElse(null));
      }
      List<List<String>> cells =
          rows.rows().stream()
              .map(
                  row ->
                      row.stream()
                          .map(
                              cell ->
                                  cell == null
                                      ? "NULL"
                                      : Shown.text(cell, difference.trial().statements()))
                          .toList())
              .toList();
      if (schema.stream().allMatch(column -> PLAIN_TYPE.matcher(column.type()).matches())) {
        return new Expectation(sql, schema, cells, difference.cause().equals(Causes.ORDER), null);
      }
      List<String> names = IntStream.rangeClosed(1, schema.size()).mapToObj(i -> "c" + i).toList();
      String casts =
          names.stream()
              .map(name -> "CAST(" + name + " AS STRING) AS " + name)
              .collect(Collectors.joining(", "));
      return new Expectation(
          "SELECT " + casts + " FROM (\n" + sql + "\n) AS q(" + String.join(", ", names) + ")",
          names.stream().map(name -> new Answer.Column(name, "string", true)).toList(),
          cells,
          false,
          null);
    }

    Stream<String> lines(String separator, String empty) {
      Stream<String> lines =
          Objects.requireNonNullElse(rows, List.<List<String>>of()).stream()
              .map(
                  row ->
                      row.stream()
                          .map(cell -> cell.isEmpty() ? empty : cell)
                          .collect(Collectors.joining(separator)));
      return isOrdered ? lines : lines.sorted();
    }
  }

  private static String sqlLogicTest(List<String> setUp, Expectation test, String cause) {
    StringBuilder text = new StringBuilder("# " + cause + "\n");
    setUp.forEach(command -> text.append("\nstatement ok\n").append(record(command)));
    if (test.error() != null) {
      return text + "\nstatement error " + test.error().condition() + "\n" + record(test.sql());
    }
    if (test.rows() == null) {
      return text + "\nstatement ok\n" + record(test.sql());
    }
    String types =
        test.schema().stream()
            .map(column -> column.type().endsWith("int") ? "I" : "T")
            .collect(Collectors.joining());
    return text
        + "\nquery "
        + types
        + (test.isOrdered() ? "" : " rowsort")
        + "\n"
        + record(test.sql())
        + "----\n"
        + test.lines(" ", "(empty)")
            .map(line -> line.replace("\n", "\\n") + "\n")
            .collect(Collectors.joining());
  }

  /** A blank line would end the record. */
  private static String record(String sql) {
    return sql.strip().replaceAll("\n\\s*\n", "\n") + "\n";
  }

  private static String golden(List<String> setUp, Expectation test) {
    List<String> blocks = new ArrayList<>();
    for (String command : setUp) {
      Matcher setting = Pattern.compile("(?is)SET\\s+([^=\\s]+)\\s*=\\s*(.*)").matcher(command);
      blocks.add(
          setting.matches()
              ? block(
                  command, "key:string,value:string", setting.group(1) + "\t" + setting.group(2))
              : block(command, "", ""));
    }
    if (test.error() != null) {
      blocks.add(
          block(test.sql(), "", "{\n  \"errorClass\" : \"" + test.error().condition() + "\"\n}"));
    } else {
      String fields =
          test.schema().stream()
              .map(column -> column.name() + ":" + column.type())
              .collect(Collectors.joining(","));
      blocks.add(block(test.sql(), fields, test.lines("\t", "").collect(Collectors.joining("\n"))));
    }
    return "-- Automatically generated by SQLQueryTestSuite\n" + String.join("\n\n", blocks);
  }

  private static String block(String sql, String fields, String output) {
    return "-- !query\n"
        + sql
        + "\n-- !query schema\nstruct<"
        + fields
        + ">\n-- !query output\n"
        + output.stripTrailing()
        + "\n";
  }
}
