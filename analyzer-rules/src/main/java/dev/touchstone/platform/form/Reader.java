package dev.touchstone.platform.form;

import static dev.touchstone.error.Condition.PARSE_SYNTAX_ERROR;

import dev.touchstone.error.FaultException;
import dev.touchstone.parse.token.Cursor;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/**
 * Holds patterns against a cursor. It keeps what their slots read, and the furthest point at which
 * one failed.
 */
final class Reader {
  private static final int MOST_EXPECTED = 6;

  private final Cursor in;
  private final Forms forms;
  private final MutableList<Match.Item> items = Lists.mutable.empty();

  private final Set<String> expected = new LinkedHashSet<>();
  private int furthest;
  private @Nullable FaultException insideSlot;
  private Match partial = new Match(Lists.immutable.empty());

  Reader(Cursor in, Forms forms) {
    this.in = in;
    this.forms = forms;
    this.furthest = in.mark();
  }

  int mark() {
    return in.mark();
  }

  int furthest() {
    return furthest;
  }

  /** What was read, which the reader then forgets. */
  Match take() {
    Match match = new Match(items.toImmutable());
    items.clear();
    return match;
  }

  /** What had been read at the furthest failure. */
  Match partial() {
    return partial;
  }

  /** The error at the furthest failure, where the cursor then stands. */
  FaultException error() {
    in.reset(furthest);
    List<String> some = expected.stream().limit(MOST_EXPECTED).toList();
    return insideSlot != null ? insideSlot : in.syntaxError(String.join(" or ", some));
  }

  boolean attempt(BooleanSupplier reading) {
    int mark = in.mark();
    int size = items.size();
    if (reading.getAsBoolean()) {
      return true;
    }
    in.reset(mark);
    items.subList(size, items.size()).clear();
    return false;
  }

  boolean word(String text) {
    if (!in.at(text)) {
      return fail(Character.isLetter(text.charAt(0)) ? text : "'" + text + "'", null);
    }
    items.add(new Match.Item(text, null, text, in.here()));
    in.skip(1);
    return true;
  }

  /** Whether the syntax fits up to the end of the statement. */
  boolean whole(Syntax syntax) {
    return attempt(
        () -> syntax.read(this) && (in.atEnd() || fail("the end of the statement", null)));
  }

  boolean named(String label, String name) {
    int start = in.start();
    Syntax part = forms.part(name);
    if (part != null) {
      boolean fits = part.read(this);
      return fits && items.add(new Match.Item(label, null, name, in.from(start)));
    }
    Function<Cursor, @Nullable Object> own = forms.reader(name);
    Slot slot = own == null ? Slot.valueOf(name.toUpperCase(Locale.ROOT)) : null;
    int mark = in.mark();
    try {
      Object value = slot != null ? slot.reader.apply(in) : Objects.requireNonNull(own).apply(in);
      if (value != null) {
        return items.add(new Match.Item(label, slot, value, in.from(start)));
      }
    } catch (FaultException e) {
      if (!e.fault().is(PARSE_SYNTAX_ERROR)) {
        throw e;
      }
      fail(
          ("aeiou".indexOf(name.charAt(0)) < 0 ? "a " : "an ") + name, in.mark() > mark ? e : null);
    }
    in.reset(mark);
    return false;
  }

  private boolean fail(String wanted, @Nullable FaultException error) {
    if (in.mark() > furthest) {
      furthest = in.mark();
      expected.clear();
      insideSlot = null;
      // The names that a statement defines stand near its start.
      partial = new Match(items.take(Match.HEAD).toImmutable());
    }
    if (in.mark() == furthest) {
      expected.add(wanted);
      insideSlot = insideSlot == null ? error : insideSlot;
    }
    return false;
  }
}
