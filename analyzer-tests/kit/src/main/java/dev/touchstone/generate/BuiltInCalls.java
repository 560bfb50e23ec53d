package dev.touchstone.generate;

import dev.touchstone.config.dialect.Dialect;
import dev.touchstone.expression.Routine;
import dev.touchstone.function.FunctionTable;
import dev.touchstone.function.Parameter;
import dev.touchstone.function.Signature;
import dev.touchstone.generate.model.ValueType;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import dev.touchstone.type.MapType;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes a call of any scalar function in the signature table, with arguments of the declared
 * types. The table says no more than that, so a call may still be rejected or raise an error. The
 * call is therefore the whole select list over rows that exist, where every engine must compute it.
 */
final class BuiltInCalls {
  /** An argument's type, and its values. */
  private record Argument(DataType type, List<String> literals) {}

  private static final List<Argument> ARGUMENTS =
      List.of(
          new Argument(AtomicType.INT, ValueType.INT.literals()),
          new Argument(AtomicType.STRING, ValueType.STRING.literals()),
          new Argument(AtomicType.DOUBLE, ValueType.DOUBLE.literals()),
          new Argument(AtomicType.LONG, List.of("2L", "0L", "-3L")),
          new Argument(new DecimalType(3, 2), List.of("1.00", "0.25", "-1.75")),
          new Argument(AtomicType.BOOLEAN, ValueType.BOOLEAN.literals()),
          new Argument(AtomicType.DATE, ValueType.DATE.literals()),
          new Argument(AtomicType.TIMESTAMP, List.of("TIMESTAMP'2024-02-29 13:05:59.5'")),
          new Argument(AtomicType.BINARY, List.of("X'6162'", "X''")),
          new Argument(new ArrayType(AtomicType.INT, true), ValueType.ARRAY.literals()),
          new Argument(new MapType(AtomicType.INT, AtomicType.INT, true), List.of("map(1, 2)")));

  private static final List<Signature> SIGNATURES =
      FunctionTable.of(Dialect.LATEST).all().select(BuiltInCalls::isCallable).castToList();

  private BuiltInCalls() {}

  static String query(Choices choices) {
    Signature signature = choices.among(SIGNATURES);
    Argument preferred = choices.among(ARGUMENTS);
    int fewest = Math.max(1, signature.fewestArguments());
    int count = choices.between(fewest, Math.min(signature.mostArguments(), fewest + 1));
    List<String> arguments = new ArrayList<>();
    List<String> first = new ArrayList<>(List.of("0"));
    List<String> second = new ArrayList<>(List.of("1"));
    for (int i = 0; i < count; i++) {
      Parameter parameter = signature.parameter(i);
      List<Argument> options = options(parameter);
      List<String> literals =
          (options.contains(preferred) ? preferred : choices.among(options)).literals();
      if (parameter.isConstant() || choices.chance(30)) {
        arguments.add(choices.among(literals));
      } else {
        first.add(choices.among(literals));
        second.add(choices.chance(40) ? "NULL" : choices.among(literals));
        arguments.add("col" + first.size());
      }
    }
    return "SELECT "
        + signature.name()
        + listed(arguments)
        + " FROM VALUES "
        + listed(first)
        + ", "
        + listed(second);
  }

  private static String listed(List<String> items) {
    return "(" + String.join(", ", items) + ")";
  }

  private static List<Argument> options(Parameter parameter) {
    return ARGUMENTS.stream()
        .filter(argument -> parameter.type().accepts(argument.type()))
        .toList();
  }

  private static boolean isCallable(Signature signature) {
    return signature.kind() == Routine.Kind.SCALAR
        && signature.isEvaluable()
        && !signature.isInternal()
        && signature.name().matches("\\w+")
        && (signature.traits() & Trait.NONDETERMINISTIC) == 0
        && signature.mostArguments() > 0
        && signature.parameters().noneSatisfy(p -> p.isLambda() || options(p).isEmpty());
  }
}
