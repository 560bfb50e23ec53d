package dev.touchstone.command;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.function.Signature;
import dev.touchstone.function.UserFunctions;
import dev.touchstone.statement.FunctionDeclaration;
import java.util.Locale;

/** CREATE FUNCTION, which a lenient catalog takes as the declaration of a signature. */
final class FunctionCommands {
  private FunctionCommands() {}

  static Applied declare(FunctionDeclaration function, Context context) {
    String name = function.name().parts().getLast().toLowerCase(Locale.ROOT);
    boolean known = function.result().isPresent() || context.catalog().function(name) != null;
    if (!context.isLenient() || !known) {
      throw Fault.unsupported(Feature.CREATE_FUNCTION, function.name().origin()).raise();
    }
    if (function.result().isEmpty()) {
      return Applied.withoutEffect(context.state());
    }
    Signature declared =
        UserFunctions.scalar(
            name, function.parameters(), function.required(), function.result().get());
    return context.with(Effect.NONE, context.catalog().withFunction(declared));
  }
}
