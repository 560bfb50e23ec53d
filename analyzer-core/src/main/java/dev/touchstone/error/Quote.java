package dev.touchstone.error;

import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Node;
import dev.touchstone.tree.Text;
import java.util.Locale;
import java.util.StringJoiner;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.ListIterable;
import org.jspecify.annotations.Nullable;

/**
 * An argument of a condition.
 *
 * @param parameter as Spark writes it among an error's parameters
 * @param plain as it reads in our message
 */
public record Quote(String parameter, String plain) implements Quotable {
  /** A type or an expression in double quotes, a list with commas, anything else as it prints. */
  public static Quote of(@Nullable Object argument) {
    if (argument instanceof Quotable quotable) {
      return quotable.quote();
    }
    if (argument instanceof Node node) {
      return text(new Text(Text.Style.NAME).add(node).toString());
    }
    if (argument instanceof Iterable<?> items) {
      return joined(items, ", ");
    }
    String text = String.valueOf(argument);
    return new Quote(text, text);
  }

  /** A name in backticks. */
  public static Quote id(String name) {
    return of(Identifiers.quote(name));
  }

  public static Quote id(ImmutableList<String> parts) {
    return of(Identifiers.quoted(parts));
  }

  public static Quote ids(ListIterable<String> names) {
    return of(names.collect(Identifiers::quote));
  }

  /** A name in backticks, which our message leaves out where it needs none. */
  public static Quote name(String name) {
    return name(Lists.immutable.of(name));
  }

  public static Quote name(ImmutableList<String> parts) {
    return new Quote(Identifiers.quoted(parts), Identifiers.dotted(parts));
  }

  /** A name whose parts dots divide. */
  public static Quote path(String dotted) {
    return name(Lists.immutable.of(dotted.split("\\.", -1)));
  }

  /** The text of a type, an expression or a setting's key, in double quotes. */
  public static Quote text(String text) {
    return new Quote('"' + text + '"', text);
  }

  /** A string's value, as a literal. */
  public static Quote string(String value) {
    return new Quote(
        "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'", "'" + value + "'");
  }

  /** A keyword, which Spark writes in lower case. */
  public static Quote keyword(String word) {
    return new Quote(word.toLowerCase(Locale.ROOT), word);
  }

  /** A position counted from 0: "first", "second", "third", "4th". */
  public static Quote ordinal(int position) {
    String ordinal =
        switch (position) {
          case 0 -> "first";
          case 1 -> "second";
          case 2 -> "third";
          default -> (position + 1) + "th";
        };
    return new Quote(ordinal, String.valueOf(position + 1));
  }

  public static Quote joined(Iterable<?> items, String separator) {
    StringJoiner parameter = new StringJoiner(separator);
    StringJoiner plain = new StringJoiner(separator);
    for (Object item : items) {
      Quote quote = of(item);
      parameter.add(quote.parameter);
      plain.add(quote.plain);
    }
    return new Quote(parameter.toString(), plain.toString());
  }

  public static Quote bracketed(Iterable<?> items) {
    Quote list = of(items);
    return new Quote("[" + list.parameter + "]", list.plain);
  }

  public Quote parenthesized() {
    return new Quote("(" + parameter + ")", plain);
  }

  /** The same parameter, with other words in our message. */
  public Quote reading(String words) {
    return new Quote(parameter, words);
  }

  @Override
  public Quote quote() {
    return this;
  }
}
