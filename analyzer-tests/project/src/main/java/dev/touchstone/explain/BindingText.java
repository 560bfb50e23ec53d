package dev.touchstone.explain;

import dev.touchstone.config.Redaction;
import dev.touchstone.report.TextReport;
import dev.touchstone.script.SourceStatement;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says what the name at one place bound to and what it shadowed, with the line of each. */
public final class BindingText {
  private final TextReport report;

  public BindingText(TextReport report) {
    this.report = report;
  }

  /** Returns whether the statement uses a name at that place. */
  public boolean print(Explanation explanation, SourceStatement.Position position) {
    Optional<Binding> found =
        explanation.bindings().stream().filter(each -> each.use().covers(position)).findFirst();
    found.ifPresent(binding -> print(binding, explanation.redaction()));
    return found.isPresent();
  }

  private void print(Binding binding, Redaction redaction) {
    note(binding.use(), redaction.apply(binding.sentence()));
    if (binding.meaning() != null && binding.meaning().definition() != null) {
      note(binding.meaning().definition(), "It comes from here.");
    }
    for (Binding.Other other : binding.others()) {
      note(other.meaning().definition(), redaction.apply(other.sentence()));
    }
  }

  private void note(@Nullable Site site, String sentence) {
    if (site == null) {
      report.note(sentence);
    } else {
      report.note(site.statement(), site.origin(), sentence);
    }
  }
}
