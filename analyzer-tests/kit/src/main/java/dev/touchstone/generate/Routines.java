package dev.touchstone.generate;

import dev.touchstone.generate.model.Column;
import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.GeneratedRoutine;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The variables and SQL functions that a query can see, and how it uses them.
 *
 * @param locals the variables of a script, or the parameter markers of a statement
 */
record Routines(List<GeneratedRoutine> defined, List<Operand> locals) {
  static final Routines NONE = new Routines(List.of(), List.of());

  /** By chance, a variable or a marker. */
  Optional<String> value(Draft draft, ValueType type) {
    List<Operand> fitting = Operand.fitting(locals, type);
    if (!fitting.isEmpty() && draft.choices().chance(60)) {
      return Optional.of(draft.choices().among(draft.choices().among(fitting).spellings()));
    }
    List<GeneratedRoutine> variables = giving(GeneratedRoutine.Kind.VARIABLE, type);
    if (variables.isEmpty() || !draft.uses(Feature.VARIABLES, 4)) {
      return Optional.empty();
    }
    String name = draft.choices().among(variables).name();
    // A column of the same name would go first.
    boolean mayBeColumn = name.length() == 1;
    return Optional.of(
        draft.choices().oneOf(mayBeColumn ? "session." : "", "session.", "system.session.") + name);
  }

  /** By chance, the call of a scalar function. */
  Optional<String> call(Site site, ValueType type, int depth) {
    List<GeneratedRoutine> functions = giving(GeneratedRoutine.Kind.SCALAR_FUNCTION, type);
    return functions.isEmpty() || !site.draft().uses(Feature.SQL_FUNCTIONS, 6)
        ? Optional.empty()
        : Optional.of(call(site.withoutSubqueries(), site.choices().among(functions), depth - 1));
  }

  /** By chance, the call of a table function. */
  Optional<From> table(Site site, List<String> taken) {
    List<GeneratedRoutine> functions =
        defined.stream()
            .filter(routine -> routine.kind() == GeneratedRoutine.Kind.TABLE_FUNCTION)
            .toList();
    if (functions.isEmpty() || !site.draft().uses(Feature.SQL_FUNCTIONS, 2)) {
      return Optional.empty();
    }
    GeneratedRoutine function = site.choices().among(functions);
    String alias = Sources.alias(site.draft(), taken);
    return Optional.of(
        From.of(call(site, function, -1) + " AS " + alias, alias, function.result()));
  }

  private static String call(Site site, GeneratedRoutine function, int depth) {
    List<String> arguments = new ArrayList<>();
    boolean isNamed = false;
    for (Column parameter :
        function
            .parameters()
            .subList(
                0, site.choices().between(function.required(), function.parameters().size()))) {
      isNamed |= site.choices().chance(15);
      arguments.add(
          (isNamed ? parameter.name() + " => " : "")
              + Expressions.any(site, parameter.type(), depth));
    }
    return function.name() + "(" + String.join(", ", arguments) + ")";
  }

  private List<GeneratedRoutine> giving(GeneratedRoutine.Kind kind, ValueType type) {
    return defined.stream()
        .filter(routine -> routine.kind() == kind && type.accepts(routine.result().get(0).type()))
        .toList();
  }
}
