package dev.touchstone.lsp;

import dev.touchstone.error.NearNames;
import dev.touchstone.report.Problem;
import dev.touchstone.tree.Identifiers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Problems as the editor shows them, and the edits that mend a misspelt name. */
final class Diagnostics {
  private static final String PART = "(?:`(?:[^`]|``)*`|[\\p{L}\\p{N}_]+)";

  private Diagnostics() {}

  static Diagnostic of(Problem problem, Lines lines) {
    DiagnosticSeverity severity =
        problem.isError()
            ? DiagnosticSeverity.Error
            : problem.isWarning() ? DiagnosticSeverity.Warning : DiagnosticSeverity.Information;
    return new Diagnostic(
        lines.range(problem.start(), problem.end()),
        problem.message() + problem.hint().map(hint -> " " + hint).orElse(""),
        severity,
        "touchstone",
        problem.diagnostic().condition());
  }

  static List<CodeAction> fixes(Problem problem, Lines lines, String uri) {
    List<CodeAction> fixes = new ArrayList<>();
    for (String suggestion : problem.suggestions()) {
      misspelling(problem, lines, suggestion)
          .ifPresent(
              range -> {
                String name =
                    suggestion.matches(PART + "(?:\\." + PART + ")*")
                        ? suggestion
                        : Identifiers.quote(suggestion);
                CodeAction fix = new CodeAction("Change to " + name);
                fix.setKind(CodeActionKind.QuickFix);
                fix.setDiagnostics(List.of(of(problem, lines)));
                fix.setIsPreferred(fixes.isEmpty());
                fix.setEdit(new WorkspaceEdit(Map.of(uri, List.of(new TextEdit(range, name)))));
                fixes.add(fix);
              });
    }
    return fixes;
  }

  /**
   * A problem may span a whole call or clause. The name meant is the one most like the suggestion.
   */
  private static Optional<Range> misspelling(Problem problem, Lines lines, String suggestion) {
    long dots = suggestion.chars().filter(c -> c == '.').count();
    Pattern names =
        Pattern.compile("(?<![\\p{L}\\p{N}_`])(?=(" + PART + "(?:\\." + PART + "){" + dots + "}))");
    Range whole = lines.range(problem.start(), problem.end());
    Range best = null;
    int least = Integer.MAX_VALUE;
    for (int row = whole.getStart().getLine(); row <= whole.getEnd().getLine(); row++) {
      Matcher name =
          names.matcher(
              lines.before(
                  new Position(
                      row,
                      row == whole.getEnd().getLine()
                          ? whole.getEnd().getCharacter()
                          : Integer.MAX_VALUE)));
      while (name.find()) {
        int distance =
            NearNames.distance(
                name.group(1).replace("`", "").toLowerCase(Locale.ROOT),
                suggestion.toLowerCase(Locale.ROOT));
        boolean isInside =
            row > whole.getStart().getLine() || name.start(1) >= whole.getStart().getCharacter();
        if (isInside && distance < least && !name.group(1).equals(suggestion)) {
          least = distance;
          best = new Range(new Position(row, name.start(1)), new Position(row, name.end(1)));
        }
      }
    }
    return Optional.ofNullable(least <= Math.max(1, suggestion.length() / 2) ? best : null);
  }
}
