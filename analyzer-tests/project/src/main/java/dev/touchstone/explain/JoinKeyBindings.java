package dev.touchstone.explain;

import dev.touchstone.config.Settings;
import dev.touchstone.expression.Attribute;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.InvalidPlan;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedUsingJoin;
import dev.touchstone.tree.Origin;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the columns of USING bound to. */
record JoinKeyBindings(Definitions definitions) {
  /** The keys up to the first that a side lacks, which is where the analysis stops. */
  List<Binding> of(UnresolvedUsingJoin join, Step step, Site whole) {
    Settings settings = step.scope().settings();
    List<Site> uses = keysIn(whole, join.keys().size(), settings);
    List<Binding> bindings = new ArrayList<>();
    for (int i = 0; i < uses.size(); i++) {
      Meaning left = column(join.left(), join.keys().get(i), join.origin(), settings);
      Meaning right = column(join.right(), join.keys().get(i), join.origin(), settings);
      if (left == null || right == null) {
        if (step.after() instanceof InvalidPlan invalid) {
          bindings.add(Binding.failed(uses.get(i), invalid.fault(), List.of()));
        }
        break;
      }
      bindings.add(Binding.joining(uses.get(i), left, right));
    }
    return bindings;
  }

  private @Nullable Meaning column(Plan side, String key, Origin join, Settings settings) {
    Attribute column = side.output().detect(each -> settings.sameName(each.name(), key));
    // The list ends the join, so it stands outside both sides.
    return column == null
        ? null
        : definitions.of(column, new Origin(join.text(), join.end(), join.end()));
  }

  /** The plan holds the keys as strings, so they are found again: the join ends with their list. */
  private static List<Site> keysIn(Site join, int count, Settings settings) {
    List<Site> keys = new ArrayList<>();
    for (Cursor in = new Cursor(join.text(), settings); !in.atEnd(); in.skip(1)) {
      if (in.at(Token.USING)) {
        keys.clear();
      } else if (in.peek().isName()) {
        keys.add(join.part(in.start(), in.here().end()));
      }
    }
    // A variable may stand for several keys.
    return keys.size() == count ? keys : List.of();
  }
}
