package dev.touchstone.function;

import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Writes a call from a pattern such as {@code "{name}({0}, {1?}, {zone})"}.
 *
 * <ul>
 *   <li>{@code {name}} and {@code {NAME}}: the function's name, as it is and in upper case
 *   <li>{@code {0}}: one argument; {@code {1?}}: {@code Some(argument)}, or {@code None}
 *   <li>{@code {*}}: all arguments
 *   <li>{@code {written}}: all arguments, without the casts that coercion put on them
 *   <li>{@code {zone}}: {@code Some(time zone)}; {@code {ansi}}: whether ANSI mode is on
 *   <li>{@code {spark.sql.key}}: the value of a setting
 * </ul>
 */
public final class Template implements BiConsumer<Call, Text> {
  /** Plain text and the names of fields by turns, with text at both ends. */
  private final List<String> parts = new ArrayList<>();

  public Template(String pattern) {
    int done = 0;
    for (int open = pattern.indexOf('{'); open >= 0; open = pattern.indexOf('{', done)) {
      parts.add(pattern.substring(done, open));
      done = pattern.indexOf('}', open) + 1;
      parts.add(pattern.substring(open + 1, done - 1));
    }
    parts.add(pattern.substring(done));
  }

  @Override
  public void accept(Call call, Text text) {
    text.add(parts.get(0));
    for (int i = 1; i < parts.size(); i += 2) {
      fill(parts.get(i), call, text);
      text.add(parts.get(i + 1));
    }
  }

  private static void fill(String field, Call call, Text text) {
    switch (field) {
      case "name" -> text.add(((Signature) call.routine()).spelling());
      case "NAME" -> text.add(call.routine().name().toUpperCase(Locale.ROOT));
      case "*" -> text.join(call.arguments(), ", ");
      case "written" -> text.join(written(call), ", ");
      case "zone" -> text.add("Some(").add(call.settings().timeZoneName()).add(")");
      case "ansi" -> text.add(call.settings().ansi());
      default -> {
        if (field.startsWith("spark.")) {
          text.add(call.settings().get(SqlConf.named(field).orElseThrow()).toString());
        } else {
          fillArgument(field, call.arguments(), text);
        }
      }
    }
  }

  private static void fillArgument(String field, ImmutableList<Expression> arguments, Text text) {
    int position = field.charAt(0) - '0';
    if (!field.endsWith("?")) {
      text.add(arguments.get(position));
    } else if (position < arguments.size()) {
      text.add("Some(").add(arguments.get(position)).add(")");
    } else {
      text.add("None");
    }
  }

  /** The arguments without the casts that binding put on them. */
  public static ImmutableList<Expression> written(Call call) {
    return Nodes.map(
        call.arguments(),
        argument ->
            argument instanceof Cast cast && cast.author() == Cast.Author.BINDING
                ? cast.child()
                : argument);
  }
}
