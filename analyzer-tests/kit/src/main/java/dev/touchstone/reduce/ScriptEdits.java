package dev.touchstone.reduce;

import dev.touchstone.compare.Trial;
import dev.touchstone.syntax.EmbeddedQuery;
import dev.touchstone.syntax.QueryTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.collections.api.factory.Lists;

/** Reductions of the set-up as a whole: its commands, and the columns of its tables. */
final class ScriptEdits {
  private static final Pattern TARGET =
      Pattern.compile(
          "^\\s*(?:CREATE\\b[\\w\\s]*?\\b(?:TABLE|VIEW|FUNCTION)(?:\\s+IF NOT EXISTS)?"
              + "|INSERT\\s+(?:INTO|OVERWRITE)(?:\\s+TABLE)?|DECLARE(?:\\s+OR REPLACE)?(?:\\s+VARIABLE)?|SET\\s+VAR)"
              + "\\s+(?:\\w+\\.)*(\\w+)",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern COLUMN_LIST =
      Pattern.compile("(?is)\\s*CREATE[\\w\\s.]+\\((.*?)\\)(?:[\\w\\s]*|\\s*AS\\b.*)");

  /** A comma that is outside the brackets of a type such as DECIMAL(5, 2) or MAP&lt;INT, INT>. */
  private static final Pattern COLUMN_COMMA = Pattern.compile(",(?![^(]*\\)|[^<]*>)");

  private ScriptEdits() {}

  /** Drops, at one stroke, what concerns tables and views that nothing later names. */
  static List<Supplier<Optional<Trial>>> dropUnnamedCommands(Trial trial) {
    Deque<String> kept = new ArrayDeque<>();
    Set<String> named = words(trial.statement());
    for (String command : Lists.immutable.ofAll(trial.setUp()).toReversed()) {
      if (target(command).map(named::contains).orElse(true)) {
        kept.addFirst(command);
        named.addAll(words(command));
      }
    }
    return candidates(Stream.of(new Trial(List.copyOf(kept), trial.statement())));
  }

  /** Drops commands: halves first, single ones last. */
  static List<Supplier<Optional<Trial>>> dropCommands(Trial trial) {
    return candidates(
        ListEdits.withoutRuns(trial.setUp()).stream()
            .map(setUp -> new Trial(setUp, trial.statement())));
  }

  /** Tests the body of a view in place of the statement that reads it. */
  static List<Supplier<Optional<Trial>>> takeViewBody(Trial trial) {
    List<Trial> trials = new ArrayList<>();
    for (int i = 0; i < trial.setUp().size(); i++) {
      List<String> before = trial.setUp().subList(0, i);
      EmbeddedQuery.in(trial.setUp().get(i))
          .flatMap(query -> query.tree().sql())
          .ifPresent(body -> trials.add(new Trial(before, body)));
    }
    return candidates(trials.stream());
  }

  /** Tests the query in a script, a write or EXECUTE IMMEDIATE without what is around it. */
  static List<Supplier<Optional<Trial>>> unwrap(Trial trial) {
    return candidates(
        EmbeddedQuery.in(trial.statement())
            .flatMap(query -> query.tree().sql())
            .map(trial::withStatement)
            .stream());
  }

  /** Drops one column from the list of a table or view, and from the queries that fill it. */
  static List<Supplier<Optional<Trial>>> dropDeclaredColumn(Trial trial) {
    List<Trial> trials = new ArrayList<>();
    for (String command : trial.setUp()) {
      Matcher table = COLUMN_LIST.matcher(command);
      List<String> columns =
          table.matches() ? List.of(COLUMN_COMMA.split(table.group(1))) : List.of();
      for (int position = 0; position < columns.size() && columns.size() > 1; position++) {
        List<String> rest = new ArrayList<>(columns);
        rest.remove(position);
        String narrower =
            command.substring(0, table.start(1))
                + String.join(",", rest).strip()
                + command.substring(table.end(1));
        trials.add(withTable(trial, command, narrower, position));
      }
    }
    return candidates(trials.stream());
  }

  private static Trial withTable(Trial trial, String table, String narrower, int dropped) {
    List<String> setUp = new ArrayList<>(trial.setUp());
    setUp.replaceAll(
        command -> {
          if (command.equals(table)) {
            return withoutColumn(narrower, dropped);
          }
          return target(command).equals(target(table)) ? withoutColumn(command, dropped) : command;
        });
    return new Trial(setUp, trial.statement());
  }

  private static String withoutColumn(String command, int position) {
    return EmbeddedQuery.in(command)
        .flatMap(
            query ->
                query.with(new QueryTree(ListEdits.withoutColumn(query.tree().root(), position))))
        .orElse(command);
  }

  private static Optional<String> target(String command) {
    return TARGET
        .matcher(command)
        .results()
        .findFirst()
        .map(name -> name.group(1).toLowerCase(Locale.ROOT));
  }

  private static Set<String> words(String sql) {
    return new HashSet<>(Arrays.asList(sql.toLowerCase(Locale.ROOT).split("\\W+", -1)));
  }

  private static List<Supplier<Optional<Trial>>> candidates(Stream<Trial> trials) {
    return trials.<Supplier<Optional<Trial>>>map(trial -> () -> Optional.of(trial)).toList();
  }
}
