package dev.touchstone.project.source.python;

import dev.touchstone.config.Holes;
import dev.touchstone.project.source.MappedText;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the text of Python's string expressions. What is not a literal becomes a hole. */
final class StringValues {
  private static final String ESCAPE = "\\\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|[\\n\\\\'\"nrt])";
  private static final String BRACES = "\\{\\{|}}";
  private static final Pattern FIELD = Pattern.compile(BRACES + "|\\{([^{}!:]*+)[^{}]*+}");
  private static final Pattern PERCENT =
      Pattern.compile("%%|%(?:\\((\\w++)\\))?[-+#0-9.]*+[sdifr]");
  private static final Set<String> OF_SPACING = Set.of("strip", "lstrip", "rstrip");

  /** A text that doubles at each assignment would soon fill the heap. */
  private static final int LONGEST = 1 << 20;

  private final Map<String, MappedText> variables;

  StringValues(Map<String, MappedText> variables) {
    this.variables = variables;
  }

  /** Null if the text cannot be told. */
  @Nullable MappedText of(@Nullable Syntax expression) {
    if (expression == null) {
      return null;
    }
    return switch (expression.type()) {
      case "string" -> literal(expression);
      case "concatenated_string" ->
          joined(expression.children().stream().map(this::orHole).toList());
      case "parenthesized_expression" ->
          of(expression.children().stream().findFirst().orElse(null));
      case "identifier" -> variables.get(expression.text());
      case "binary_operator" -> operation(expression);
      case "call" -> call(expression);
      default -> null;
    };
  }

  static @Nullable MappedText joined(List<MappedText> parts) {
    return parts.stream().mapToLong(MappedText::length).sum() > LONGEST
        ? null
        : MappedText.join(parts);
  }

  /** A variable that holds a single word stays a hole, as it would in an f-string. */
  MappedText orHole(Syntax expression) {
    MappedText known = of(expression);
    return known == null || (expression.is("identifier") && !known.text().contains(" "))
        ? hole(expression)
        : known;
  }

  private static MappedText hole(Syntax expression) {
    return expression.mapped().as(Holes.named(expression.text()));
  }

  private static MappedText literal(Syntax string) {
    List<Syntax> parts = string.children();
    String prefix = parts.isEmpty() ? "" : parts.get(0).text().toLowerCase(Locale.ROOT);
    Pattern special =
        Pattern.compile(
            (prefix.contains("r") ? "(?!)" : ESCAPE) + (prefix.contains("f") ? "|" + BRACES : ""));
    List<MappedText> texts = new ArrayList<>(List.of(string.mapped().slice(0, 0)));
    for (Syntax part : parts) {
      if (part.is("string_content")) {
        texts.add(part.mapped().replace(special, found -> unescaped(found.group())));
      } else if (part.is("interpolation")) {
        texts.add(part.mapped().as(Holes.named(part.textOf("expression"))));
      }
    }
    return MappedText.join(texts);
  }

  private static String unescaped(String escape) {
    return switch (escape.charAt(1)) {
      case '\n' -> "";
      case 'n', 'r' -> "\n";
      case 't' -> "\t";
      case 'u', 'x' -> String.valueOf((char) Integer.parseInt(escape.substring(2), 16));
      default -> escape.substring(1);
    };
  }

  private @Nullable MappedText operation(Syntax operation) {
    Syntax left = operation.field("left");
    Syntax right = operation.field("right");
    MappedText first = of(left);
    if (first == null || left == null || right == null) {
      return null;
    }
    return switch (operation.textOf("operator")) {
      case "+" -> joined(List.of(left.is("identifier") ? orHole(left) : first, orHole(right)));
      case "%" -> percents(first, right.is("tuple") ? right.children() : List.of(right));
      default -> null;
    };
  }

  private static MappedText percents(MappedText format, List<Syntax> values) {
    Iterator<Syntax> next = values.iterator();
    return format.replace(
        PERCENT,
        found ->
            found.group().equals("%%")
                ? "%"
                : Holes.named(
                    found.group(1) != null
                        ? found.group(1)
                        : next.hasNext() ? next.next().text() : "_"));
  }

  private @Nullable MappedText call(Syntax call) {
    String name = call.callee();
    if (name.equals("dedent") || name.equals("cleandoc")) {
      return of(call.argument(0));
    }
    MappedText text =
        name.equals("format") || OF_SPACING.contains(name) ? of(call.receiver()) : null;
    return text != null && name.equals("format") ? fields(text, call) : text;
  }

  /** Each field of {@code str.format} is the hole of the argument that fills it. */
  static MappedText fields(MappedText format, Syntax call) {
    int[] count = {0};
    return format.replace(
        FIELD,
        found -> {
          String name = found.group(1);
          if (name == null) {
            return found.group().substring(1);
          }
          Syntax value =
              call.argument(
                  name.isEmpty()
                      ? count[0]++
                      : name.matches("\\d{1,4}") ? Integer.parseInt(name) : -1,
                  name);
          return Holes.named(value != null ? value.text() : name.isEmpty() ? "_" : name);
        });
  }
}
