package dev.touchstone.error;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/**
 * How a condition's arguments become Spark's parameters and our message.
 *
 * @param parameters Spark's names; {@code name=value} is one that never varies
 * @param template our message, with arguments as {@code {name}}
 * @param arguments what a raise site gives: the parameters that vary, then the template's other
 *     names
 */
public record Wording(
    ImmutableList<String> parameters, String template, ImmutableList<String> arguments) {

  static Wording of(String parameterList, String template) {
    ImmutableList<String> parameters =
        Lists.immutable.of(parameterList.split(" ", -1)).reject(String::isEmpty);
    MutableList<String> arguments = parameters.reject(name -> name.contains("=")).toList();
    for (int at = template.indexOf('{'); at >= 0; at = template.indexOf('{', at + 1)) {
      arguments.add(template.substring(at + 1, template.indexOf('}', at)));
    }
    return new Wording(parameters, template, arguments.distinct().toImmutable());
  }

  String message(ImmutableList<Quote> values) {
    StringBuilder message = new StringBuilder();
    int done = 0;
    for (int at = template.indexOf('{'); at >= 0; at = template.indexOf('{', done)) {
      int end = template.indexOf('}', at);
      Quote value = values.get(arguments.indexOf(template.substring(at + 1, end)));
      message.append(template, done, at).append(value.plain());
      done = end + 1;
    }
    return message.append(template, done, template.length()).toString();
  }

  Map<String, String> parameters(ImmutableList<Quote> values) {
    Map<String, String> named = new LinkedHashMap<>();
    for (String parameter : parameters) {
      int equals = parameter.indexOf('=');
      if (equals < 0) {
        named.put(parameter, values.get(arguments.indexOf(parameter)).parameter());
      } else {
        named.put(parameter.substring(0, equals), parameter.substring(equals + 1));
      }
    }
    return Collections.unmodifiableMap(named);
  }
}
