package dev.touchstone.lsp;

import dev.touchstone.project.ProjectStatement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.Position;

/**
 * What can stand at the cursor. A name that nothing has is put there, and the scope in which the
 * analysis then looks for it is the answer.
 */
record Completion(Workspace workspace, Path file) {
  private static final String PROBE = "touchstone_cursor";
  private static final Pattern TYPED = Pattern.compile("(?:`[^`\\s]*|[\\p{L}\\p{N}_]*)$");
  private static final Pattern REST_OF_NAME = Pattern.compile("^[\\p{L}\\p{N}_]*");
  private static final Pattern NEXT_CLAUSE =
      Pattern.compile(
          "(?i);|\\z|\\b(?:FROM|WHERE|GROUP|HAVING|ORDER|LIMIT|UNION|JOIN|QUALIFY|SELECT|INSERT|CREATE)\\b");

  /** What half-typed text most often lacks. */
  private static final List<String> ENDINGS =
      List.of(
          "",
          ")",
          "))",
          ")))",
          " THEN 1 END",
          " END",
          " END)",
          " THEN 1 END)",
          " AND 1",
          " AS INT)");

  List<CompletionItem> at(Position cursor) throws IOException {
    Lines lines = workspace.linesOf(file);
    String text = lines.text();
    String line = lines.before(cursor);
    Matcher typed = TYPED.matcher(line.substring(Math.max(0, line.length() - 256)));
    int offset = lines.offsetOf(cursor);
    int start = offset - (typed.find() ? typed.group().length() : 0);
    String rest = REST_OF_NAME.matcher(text.substring(offset)).replaceFirst("");
    for (String continuation : continuations(rest)) {
      List<CompletionItem> items = new ArrayList<>();
      workspace
          .project()
          .with(file, text.substring(0, start) + PROBE + continuation)
          .forEach(
              file::equals,
              each ->
                  each.statement().sql().contains(PROBE)
                      ? candidates(each)
                      : List.<CompletionItem>of(),
              items::addAll);
      if (!items.isEmpty()) {
        return items;
      }
    }
    return List.of();
  }

  /** The text as it is; closed at its statement's end; and with the rest of the clause left out. */
  private static List<String> continuations(String rest) {
    Matcher clause = NEXT_CLAUSE.matcher(rest);
    String fromNextClause = clause.find() ? " " + rest.substring(clause.start()) : "";
    int end = rest.indexOf(';') < 0 ? rest.length() : rest.indexOf(';');
    return Stream.of(
            Stream.of("", ")", "))")
                .map(closing -> rest.substring(0, end) + "\n" + closing + rest.substring(end)),
            ENDINGS.stream().map(ending -> ending + fromNextClause),
            ENDINGS.stream().map(ending -> ending + ";"))
        .flatMap(Function.identity())
        .distinct()
        .toList();
  }

  private List<CompletionItem> candidates(ProjectStatement statement) {
    Candidates candidates = new Candidates(PROBE, workspace.project(), statement);
    statement.session().analyze(statement.rendering().sql(), candidates);
    return candidates.items();
  }
}
