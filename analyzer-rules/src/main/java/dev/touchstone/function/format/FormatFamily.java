package dev.touchstone.function.format;

import dev.touchstone.expression.Call;
import dev.touchstone.function.Declaration;
import dev.touchstone.function.Family;
import dev.touchstone.function.Invocation;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Template;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;

/**
 * What the functions on a format of text share. Spark takes a schema and options out of a call as
 * it builds it, so a plan shows them first, and a column's name leaves them out.
 */
public abstract class FormatFamily extends Family {
  protected static final Parameter OPTIONS = MAP.constant().optional();

  protected final Declaration writer(String name) {
    return scalar(name)
        .takes(ANY, OPTIONS)
        .prepares(call -> FormatArguments.checkOptions(call, 1))
        .returns(STRING)
        .nullable()
        .prints((call, text) -> print(call, false, ", {zone})", text))
        .named("{name}({0})");
  }

  protected final Declaration inference(String name) {
    return scalar(name)
        .takes(
            STRING.uncast().constant().called(name.substring(name.lastIndexOf('_') + 1)), OPTIONS)
        .prepares(FormatFamily::checkSample)
        .collates(Collating.NONE)
        .returns(STRING)
        .neverNull()
        .prints(
            (call, text) ->
                text.add(name)
                    .add("(")
                    .add(call.arguments().get(0))
                    .add(FormatArguments.options(call, 1).collect(", "::concat).makeString(""))
                    .add(")"))
        .named("{name}({0})");
  }

  protected static void print(Call call, boolean withSchema, String ending, Text text) {
    text.add(call.routine().name()).add("(");
    if (withSchema) {
      FormatArguments.printType(
          FormatArguments.schema(call.arguments().get(1), call.settings()), text);
    }
    FormatArguments.options(call, withSchema ? 2 : 1).forEach(option -> text.add(option).add(", "));
    new Template("{0}" + ending).accept(call, text);
  }

  private static Invocation checkSample(Invocation call) {
    FormatArguments.checkOptions(call, 1).requiredConstant(0);
    return call;
  }
}
