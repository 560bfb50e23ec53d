package dev.touchstone.upgrade;

import dev.touchstone.tree.Origin;
import java.util.Comparator;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Replacements in a statement's text, which may stand inside each other. */
final class Edits {
  /**
   * A doubled brace, or an operand: all that are written, or one by its number, with what to write
   * if it is left out.
   */
  private static final Pattern SLOT = Pattern.compile("\\{\\{|\\{(?:\\*|(\\d)(?::([^}]*))?)}");

  private record Edit(Origin place, String template, ImmutableList<Origin> operands) {}

  private final String sql;
  private final MutableList<Edit> edits = Lists.mutable.empty();

  Edits(String sql) {
    this.sql = sql;
  }

  /** Of two edits of one place, the later goes inside. */
  void replace(Origin place, String template, ImmutableList<Origin> operands) {
    Edit edit = new Edit(place, template, operands.takeWhile(operand -> contains(place, operand)));
    if (place.text().equals(sql) && !edits.contains(edit)) {
      edits.add(edit);
    }
  }

  /** Goes outside every other edit of the place. */
  void append(Origin place, String text) {
    if (place.text().equals(sql)) {
      edits.add(0, new Edit(place, "{0}" + text.replace("{", "{{"), Lists.immutable.of(place)));
    }
  }

  /** The outermost places that are edited, in the order of the text. */
  MutableList<Origin> places() {
    return outermost(whole(), edits).collect(Edit::place);
  }

  boolean touch(Origin stretch) {
    return edits.anySatisfy(edit -> contains(stretch, edit.place()));
  }

  String applied() {
    return appliedTo(whole());
  }

  String appliedTo(Origin stretch) {
    return render(stretch, edits);
  }

  private Origin whole() {
    return new Origin(sql, 0, sql.length());
  }

  private String render(Origin stretch, MutableList<Edit> pending) {
    StringBuilder text = new StringBuilder();
    int done = stretch.start();
    for (Edit edit : outermost(stretch, pending)) {
      MutableList<Edit> inner =
          pending.select(other -> other != edit && contains(edit.place(), other.place()));
      ImmutableList<String> operands = edit.operands().collect(operand -> render(operand, inner));
      text.append(sql, done, edit.place().start())
          .append(
              SLOT.matcher(edit.template())
                  .replaceAll(slot -> Matcher.quoteReplacement(filled(slot, operands))));
      done = edit.place().end();
    }
    return text.append(sql, done, stretch.end()).toString();
  }

  private static String filled(MatchResult slot, ImmutableList<String> operands) {
    if (slot.group(1) == null) {
      return slot.group().equals("{{") ? "{" : operands.makeString(", ");
    }
    int position = Integer.parseInt(slot.group(1));
    return position < operands.size()
        ? operands.get(position)
        : Objects.requireNonNullElse(slot.group(2), "");
  }

  private static MutableList<Edit> outermost(Origin stretch, MutableList<Edit> edits) {
    MutableList<Edit> outer = Lists.mutable.empty();
    for (Edit edit :
        edits
            .select(each -> contains(stretch, each.place()))
            .sortThis(
                Comparator.comparingInt((Edit each) -> each.place().start())
                    .thenComparingInt(each -> -each.place().end()))) {
      if (outer.isEmpty() || outer.getLast().place().end() <= edit.place().start()) {
        outer.add(edit);
      }
    }
    return outer;
  }

  static boolean contains(Origin outer, Origin inner) {
    return inner.isKnown() && outer.start() <= inner.start() && inner.end() <= outer.end();
  }
}
