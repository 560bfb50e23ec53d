package dev.touchstone.function;

import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.type.AbstractDataType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.TypeCollection;
import dev.touchstone.type.TypeFamily;
import dev.touchstone.type.value.Budget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** A group of entries of the function table, and the words to write them with. */
public abstract class Family {
  protected static final Parameter ANY = Parameter.of(TypeFamily.ANY);
  protected static final Parameter BOOLEAN = Parameter.of(AtomicType.BOOLEAN);
  protected static final Parameter INT = Parameter.of(AtomicType.INT);
  protected static final Parameter LONG = Parameter.of(AtomicType.LONG);
  protected static final Parameter DOUBLE = Parameter.of(AtomicType.DOUBLE);
  protected static final Parameter INTEGRAL = Parameter.of(TypeFamily.INTEGRAL);
  protected static final Parameter NUMERIC = Parameter.of(TypeFamily.NUMERIC);
  protected static final Parameter STRING = Parameter.of(AtomicType.STRING);
  protected static final Parameter BINARY = Parameter.of(AtomicType.BINARY);
  protected static final Parameter DATE = Parameter.of(AtomicType.DATE);
  protected static final Parameter TIMESTAMP = Parameter.of(AtomicType.TIMESTAMP);
  protected static final Parameter ANY_TIMESTAMP = Parameter.of(TypeFamily.ANY_TIMESTAMP);

  /** As {@link #ANY_TIMESTAMP}, where Spark's errors mention timestamps in nanoseconds too. */
  protected static final Parameter TIMESTAMP_OF_ANY_PRECISION =
      ANY_TIMESTAMP.statedAs(
          "("
              + TypeFamily.ANY_TIMESTAMP.quote().parameter()
              + " or \"(TIMESTAMP_LTZ(P) OR TIMESTAMP_NTZ(P) WITH P IN [7, 9])\")");

  protected static final Parameter TIME = Parameter.of(TypeFamily.ANY_TIME);
  protected static final Parameter ARRAY = Parameter.of(TypeFamily.ARRAY);
  protected static final Parameter MAP = Parameter.of(TypeFamily.MAP);
  protected static final Parameter TEXT = oneOf(AtomicType.STRING, AtomicType.BINARY);
  protected static final Parameter QUANTITY =
      oneOf(TypeFamily.NUMERIC, TypeFamily.YEAR_MONTH_INTERVAL, TypeFamily.DAY_TIME_INTERVAL);

  private final List<Declaration> declarations = new ArrayList<>();

  /** Writes the entries. */
  protected abstract void declare();

  /** Starts the entry of a function, under its name and its synonyms. */
  protected final Declaration scalar(String... names) {
    return add(new Declaration(Routine.Kind.SCALAR, names));
  }

  protected final Declaration operator(Operator operator) {
    return scalar(operator.routineName());
  }

  /** Starts the entry of an aggregate, which may be NULL unless it says otherwise. */
  protected final Declaration aggregate(String... names) {
    return add(new Declaration(Routine.Kind.AGGREGATE, names)).nullable();
  }

  protected final Declaration window(String... names) {
    return add(new Declaration(Routine.Kind.WINDOW, names));
  }

  protected final Declaration generator(String... names) {
    return add(new Declaration(Routine.Kind.GENERATOR, names));
  }

  /** Takes another class's entries into this family. */
  protected final void include(Family part) {
    part.declare();
    declarations.addAll(part.declarations);
  }

  /** A parameter of any of the given types. Another is cast to the first that it can be. */
  protected static Parameter oneOf(AbstractDataType... types) {
    return Parameter.of(TypeCollection.of(types));
  }

  /**
   * What a call pays beyond one step, so that no family takes much longer than another to spend the
   * budget.
   */
  private static int stepsOfACall(String title) {
    return switch (title) {
      case "xml" -> 200;
      case "format", "hash", "url", "variant", "sketch", "spatial" -> 20;
      case "date", "timestamp", "encoding", "misc", "collation", "text" -> 4;
      default -> 0;
    };
  }

  private static void charge(Declaration declaration, int steps) {
    Declaration.Evaluation<Arguments> evaluation = declaration.evaluation;
    if (evaluation != null && steps > 0) {
      declaration.evaluation =
          arguments -> {
            Budget.steps(steps);
            return evaluation.apply(arguments);
          };
    }
  }

  private Declaration add(Declaration declaration) {
    declarations.add(declaration);
    return declaration;
  }

  /** The class's name, less "Functions". Families that are apart only to load apart share one. */
  protected String title() {
    return getClass().getSimpleName().replace("Functions", "").toLowerCase(Locale.ROOT);
  }

  /** The overloads of each name. */
  final Map<String, ImmutableList<Signature>> signatures() {
    declare();
    String title = title();
    Map<String, ImmutableList<Signature>> signatures = new HashMap<>();
    for (Declaration declaration : declarations) {
      charge(declaration, stepsOfACall(title));
      for (String name : declaration.names) {
        ImmutableList<Signature> earlier = signatures.getOrDefault(name, Lists.immutable.empty());
        signatures.put(name, earlier.newWith(new Signature(name, title, declaration)));
      }
    }
    return signatures;
  }
}
