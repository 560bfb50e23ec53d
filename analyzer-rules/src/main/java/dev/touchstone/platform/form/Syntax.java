package dev.touchstone.platform.form;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;

/**
 * A pattern of tokens, written as a manual would.
 *
 * <pre>
 * OPTIMIZE table [WHERE condition] [ZORDER BY {( key:column,... ) | key:column,...}]
 * </pre>
 *
 * A word in lower case is a {@link Slot} or a named part, perhaps after a label. {@code ...}
 * repeats, and {@code ,...} does so with commas. The first choice that fits is taken, and never
 * given back.
 */
sealed interface Syntax {
  /** Reads on if the tokens fit, and else leaves the reader where it was. */
  boolean read(Reader reader);

  /**
   * Adds the words with which it may begin, and says whether it may be empty. No statement begins
   * with a slot.
   */
  default boolean addFirstWords(Set<String> words, Forms forms) {
    if (this instanceof Word word) {
      words.add(word.text());
      return false;
    }
    if (this instanceof Named named) {
      return Objects.requireNonNull(forms.part(named.name())).addFirstWords(words, forms);
    }
    if (this instanceof Sequence sequence) {
      return sequence.items().allSatisfy(item -> item.addFirstWords(words, forms));
    }
    if (this instanceof Choice choice) {
      return choice.choices().count(each -> each.addFirstWords(words, forms)) > 0
          || choice.isOptional();
    }
    return ((Repetition) this).item().addFirstWords(words, forms);
  }

  /** A keyword or a sign. */
  record Word(String text) implements Syntax {
    @Override
    public boolean read(Reader reader) {
      return reader.word(text);
    }
  }

  /** A slot or a part. */
  record Named(String label, String name) implements Syntax {
    @Override
    public boolean read(Reader reader) {
      return reader.named(label, name);
    }
  }

  /** All the items in turn. */
  record Sequence(ListIterable<Syntax> items) implements Syntax {
    @Override
    public boolean read(Reader reader) {
      return reader.attempt(() -> items.allSatisfyWith(Syntax::read, reader));
    }
  }

  /** One of the choices, or none if it is optional. */
  record Choice(ListIterable<Syntax> choices, boolean isOptional) implements Syntax {
    @Override
    public boolean read(Reader reader) {
      return choices.anySatisfyWith(Syntax::read, reader) || isOptional;
    }
  }

  /** An item, and then {@code more} for as long as that reads something. */
  record Repetition(Syntax item, Syntax more) implements Syntax {
    @Override
    public boolean read(Reader reader) {
      boolean fits = item.read(reader);
      int reached = -1;
      while (fits && reached < reader.mark()) {
        reached = reader.mark();
        more.read(reader);
      }
      return fits;
    }
  }

  static Syntax of(String pattern) {
    String spaced = pattern.replaceAll(",?\\.\\.\\.|[\\[\\]{}|]", " $0 ");
    return choice(new ArrayDeque<>(List.of(spaced.strip().split("\\s+"))), false);
  }

  /** Reads up to a closing bracket, or to the end. */
  private static Syntax choice(Deque<String> tokens, boolean isOptional) {
    MutableList<Syntax> choices = Lists.mutable.empty();
    MutableList<Syntax> items = Lists.mutable.empty();
    for (String token = tokens.poll();
        token != null && !token.equals("]") && !token.equals("}");
        token = tokens.poll()) {
      switch (token) {
        case "|" -> {
          choices.add(new Sequence(items));
          items = Lists.mutable.empty();
        }
        case "[", "{" -> items.add(choice(tokens, token.equals("[")));
        case "...", ",..." -> {
          Syntax item = items.remove(items.size() - 1);
          items.add(
              new Repetition(
                  item,
                  token.equals("...")
                      ? item
                      : new Sequence(Lists.immutable.of(new Word(","), item))));
        }
        default -> items.add(leaf(token));
      }
    }
    choices.add(new Sequence(items));
    return new Choice(choices, isOptional);
  }

  private static Syntax leaf(String token) {
    if (!Character.isLowerCase(token.charAt(0))) {
      return new Word(token);
    }
    int colon = token.indexOf(':');
    return new Named(colon < 0 ? token : token.substring(0, colon), token.substring(colon + 1));
  }
}
