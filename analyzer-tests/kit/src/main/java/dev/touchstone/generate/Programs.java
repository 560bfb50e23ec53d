package dev.touchstone.generate;

import dev.touchstone.generate.model.ValueType;
import dev.touchstone.syntax.EmbeddedQuery;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Writes the statements that give the rows of a query inside them: EXECUTE IMMEDIATE, and scripts.
 */
final class Programs {
  private static final Pattern MARKER = Pattern.compile("\\bmarker(\\d)\\b");

  private Programs() {}

  /** The markers have plain names until the text is whole, so that it can be parsed meanwhile. */
  static Optional<String> execution(Context context) {
    Choices choices = context.choices();
    List<Operand> markers =
        List.of(
            Operand.named("marker0", ValueType.INT), Operand.named("marker1", ValueType.STRING));
    List<String> values =
        markers.stream().map(marker -> choices.among(marker.type().literals())).toList();
    boolean areNamed = choices.chance(50);
    return query(context, markers)
        .filter(sql -> !sql.contains("IDENTIFIER") && !sql.contains("$"))
        .flatMap(EmbeddedQuery::quotable)
        .map(
            sql -> {
              Stream<Integer> used =
                  MARKER.matcher(sql).results().map(use -> Integer.valueOf(use.group(1)));
              List<String> arguments =
                  (areNamed
                          ? used.distinct().map(i -> values.get(i) + " AS p" + i)
                          : used.map(values::get))
                      .toList();
              return "EXECUTE IMMEDIATE '"
                  + MARKER.matcher(sql).replaceAll(areNamed ? ":p$1" : "?")
                  + "'"
                  + (arguments.isEmpty() ? "" : " USING " + String.join(", ", arguments));
            });
  }

  /** The block has a label, since Spark would make up a random one. */
  static Optional<String> script(Context context) {
    Choices choices = context.choices();
    Operand counter = new Operand("n", ValueType.INT, List.of("n", "main.n"));
    Site site = Site.of(context.seeing(Routines.NONE), List.of(Operand.named("n", ValueType.INT)));
    String steps = String.join("", choices.repeat(0, 2, () -> step(site) + "; "));
    String declaration = "DECLARE n INT DEFAULT " + choices.between(0, 2);
    return query(context, List.of(counter))
        .filter(sql -> !sql.contains("$") && context.draft().plantedMistake().isEmpty())
        .map(sql -> "BEGIN main: BEGIN " + declaration + "; " + steps + sql + "; END main; END");
  }

  private static String step(Site site) {
    return switch (site.choices().below(7)) {
      case 0 -> "SET n = n + 1";
      case 1 -> "IF " + Expressions.condition(site) + " THEN SET n = 3; ELSE SET n = n - 1; END IF";
      case 2 -> "CASE n WHEN 1 THEN SET n = 0; WHEN 2 THEN SET n = 1; ELSE SET n = 2; END CASE";
      case 3 -> "WHILE n < 2 DO SET n = n + 1; END WHILE";
      case 4 -> "REPEAT SET n = n - 1; UNTIL n < 1 END REPEAT";
      case 5 ->
          "again: LOOP SET n = n + 1; IF n < 2 THEN ITERATE again; END IF; LEAVE again; END LOOP";
      default -> "FOR each AS SELECT 1 AS m DO SET n = n + each.m; END FOR";
    };
  }

  /** Its columns have names, as those that Spark makes up would show the markers. */
  private static Optional<String> query(Context context, List<Operand> locals) {
    Draft draft = context.draft();
    String sql =
        Queries.query(
                context.seeing(new Routines(context.routines().defined(), locals)),
                draft.types(1, 3))
            .sql();
    return Optional.of(sql).filter(text -> Admission.admits(draft.profile(), List.of(), text));
  }
}
