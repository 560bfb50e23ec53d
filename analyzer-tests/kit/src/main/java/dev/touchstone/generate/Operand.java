package dev.touchstone.generate;

import dev.touchstone.generate.model.Feature;
import dev.touchstone.generate.model.ValueType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;

/**
 * A column, or a grouping key, that an expression can use.
 *
 * @param name empty for a key that is an expression
 * @param spellings the ways to write it that mean nothing else here; never empty
 */
record Operand(String name, ValueType type, List<String> spellings) {
  static Operand named(String name, ValueType type) {
    return new Operand(name, type, List.of(name));
  }

  /** The operands that can still be written where the given names mean something else. */
  static List<Operand> hiding(List<Operand> operands, Collection<String> names) {
    List<Operand> reachable = new ArrayList<>();
    for (Operand operand : operands) {
      List<String> spellings =
          operand.spellings.stream().filter(spelling -> !names.contains(spelling)).toList();
      if (!spellings.isEmpty()) {
        reachable.add(new Operand(operand.name, operand.type, spellings));
      }
    }
    return reachable;
  }

  static List<Operand> fitting(List<Operand> operands, ValueType type) {
    return operands.stream().filter(operand -> type.accepts(operand.type)).toList();
  }

  static String list(List<Operand> operands, Draft draft) {
    return String.join(", ", operands.stream().map(operand -> operand.write(draft)).toList());
  }

  /** The name as IDENTIFIER of a string, or of two that are joined. */
  static String computed(String name, Draft draft) {
    int cut = draft.choices().below(name.length());
    if (!name.matches("[\\w.]+")) {
      return name;
    }
    return "IDENTIFIER('"
        + (cut == 0 && name.length() > 1 ? "" : name.substring(0, cut) + "' || '")
        + name.substring(cut)
        + "')";
  }

  String write(Draft draft) {
    String spelling = draft.choices().among(spellings);
    return !name.isEmpty() && draft.uses(Feature.COLLIDING_NAMES, 2)
        ? spelling.toUpperCase(Locale.ROOT)
        : spelling;
  }
}
