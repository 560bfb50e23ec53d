package dev.touchstone.compare;

import com.github.difflib.DiffUtils;
import com.github.difflib.patch.AbstractDelta;
import dev.touchstone.transcript.AnswerText;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Says how two plan texts differ, by the operators at the last place where they do. */
final class PlanCauses {

  private static final Pattern BRANCHES = Pattern.compile("^[ :+-]*");
  private static final Pattern CTE =
      Pattern.compile("(?:CTERelation(Def|Ref)|UnionLoop(?:Ref)?) (\\d+)");

  private PlanCauses() {}

  static Optional<String> of(String expected, String actual) {
    List<String> left = AnswerText.withoutIds(expected).lines().toList();
    List<String> right = AnswerText.withoutIds(actual).lines().toList();
    if (left.equals(right)) {
      return Optional.empty();
    }
    if (strandsReference(right) && !strandsReference(left)) {
      return Optional.of("plan: a CTE reference outside its definition");
    }
    List<AbstractDelta<String>> deltas = DiffUtils.diff(bare(left), bare(right)).getDeltas();
    if (deltas.isEmpty()) {
      return Optional.of("plan: the same operators, otherwise connected");
    }
    // Children are printed after their parents, so the last difference is nearest to its source.
    AbstractDelta<String> last = deltas.get(deltas.size() - 1);
    return Optional.of(
        "plan: "
            + lastOperator(last.getSource().getLines())
            + " vs "
            + lastOperator(last.getTarget().getLines()));
  }

  /** Lines without branches and CTE ids, which one difference would shift for all that follow. */
  private static List<String> bare(List<String> lines) {
    return lines.stream()
        .map(line -> CTE.matcher(line.substring(depth(line))).replaceFirst("CTERelation$1"))
        .toList();
  }

  private static String lastOperator(List<String> lines) {
    return lines.isEmpty() ? "nothing" : lines.get(lines.size() - 1).replaceFirst(" .*", "");
  }

  /** Whether a reference lies outside the WithCTE that holds its definition. */
  private static boolean strandsReference(List<String> lines) {
    Map<String, Integer> visibleAtDepth = new HashMap<>();
    for (String line : lines) {
      int depth = depth(line);
      visibleAtDepth.values().removeIf(definedAt -> definedAt > depth);
      Matcher cte = CTE.matcher(line).region(depth, line.length());
      String kind = cte.lookingAt() ? cte.group(1) : null;
      if ("Def".equals(kind)) {
        visibleAtDepth.put(cte.group(2), depth);
      } else if ("Ref".equals(kind) && !visibleAtDepth.containsKey(cte.group(2))) {
        return true;
      }
    }
    return false;
  }

  private static int depth(String line) {
    Matcher branches = BRANCHES.matcher(line);
    return branches.find() ? branches.end() : 0;
  }
}
