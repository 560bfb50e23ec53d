package dev.touchstone.function;

import dev.touchstone.config.Settings;
import dev.touchstone.error.FaultException;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.function.collation.Collating;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.version.SparkVersion;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the function table, as a {@link Family} writes it.
 *
 * <pre>
 * scalar("repeat").takes(STRING, INT).returns(STRING).evaluates(v -> v.string(0).repeat(v.integer(1)));
 * </pre>
 *
 * Unless it says otherwise, a function has the type of its first argument, is NULL only if an
 * argument is, prints as {@code name(arguments)}, and cannot be evaluated.
 */
public final class Declaration {
  /** What a call may say besides its arguments. It is found in {@link Invocation#clauses}. */
  public enum Clause {
    /** IGNORE NULLS and RESPECT NULLS. */
    NULL_TREATMENT,
    /** WITHIN GROUP. */
    WITHIN_GROUP
  }

  /** Computes a value. */
  @FunctionalInterface
  public interface Evaluation<T> {
    @Nullable Object apply(T input);
  }

  /** What a higher-order function passes to the lambda at a position. */
  @FunctionalInterface
  public interface LambdaInput {
    /** The variables, for a lambda that was written with {@code count} parameters. */
    ImmutableList<StructField> variables(Invocation call, int position, int count);
  }

  final ImmutableList<String> names;
  final Routine.Kind kind;
  ImmutableList<Parameter> parameters = Lists.immutable.empty();
  @Nullable Predicate<Invocation> condition;
  @Nullable UnaryOperator<Invocation> preparation;
  @Nullable Consumer<Invocation> check;
  @Nullable Function<Invocation, Expression> binder;
  @Nullable Function<Invocation, DataType> resultType;
  @Nullable Function<Invocation, Expression> replacement;
  @Nullable Predicate<Call> nullability;
  @Nullable String spelling;
  @Nullable BiConsumer<Call, Text> planText;
  @Nullable BiConsumer<Call, Text> nameText;
  @Nullable Evaluation<Arguments> evaluation;
  @Nullable Evaluation<Group> aggregation;
  @Nullable Feature declinedFeature;
  @Nullable Clause clause;
  @Nullable LambdaInput lambdaInput;
  @Nullable Function<Call, WindowFrame> frame;
  @Nullable Collating collating;
  @Nullable Operator mirror;
  @Nullable Operator opposite;
  final Set<Property> properties = EnumSet.noneOf(Property.class);
  @Nullable String outerName;
  final Map<String, SparkVersion> firstVersions = new HashMap<>();
  SparkVersion lastVersion = SparkVersion.LATEST;
  @Nullable SparkVersion versionOfGrowth;
  int mostBeforeGrowth;
  @Nullable String statedCounts;
  @Nullable String reportedName;
  boolean capitalized;
  boolean givesPlainString;
  boolean seesNulls;
  boolean internal;

  int traits;

  Declaration(Routine.Kind kind, String... names) {
    this.kind = kind;
    this.names = Lists.immutable.of(names);
  }

  public Declaration takes(Parameter... parameters) {
    this.parameters = Lists.immutable.of(parameters);
    return this;
  }

  /**
   * Limits an overload to some calls. Of the entries of one name, a call gets the first that takes
   * its number of arguments and whose condition holds.
   */
  public Declaration when(Predicate<Invocation> condition) {
    this.condition = condition;
    return this;
  }

  /** The first version that has the entry; or, if some of its names are given, that has those. */
  public Declaration since(SparkVersion version, String... synonyms) {
    for (String name : synonyms.length == 0 ? names : Lists.immutable.of(synonyms)) {
      SparkVersion other = firstVersions.get(name);
      if (other == null || other.compareTo(version) < 0) {
        firstVersions.put(name, version);
      }
    }
    return this;
  }

  /** The last version that has the entry. */
  public Declaration until(SparkVersion version) {
    this.lastVersion = version;
    return this;
  }

  /** Before the version, a call by name has at most so many arguments. */
  public Declaration grewIn(SparkVersion version, int mostBefore) {
    this.versionOfGrowth = version;
    this.mostBeforeGrowth = mostBefore;
    return this;
  }

  /** The numbers of arguments that Spark's error states, where they are not those that it takes. */
  public Declaration statesCounts(String counts) {
    this.statedCounts = counts;
    return this;
  }

  /** The name that Spark's errors give the function, which is that of the one behind it. */
  public Declaration reportedAs(String name) {
    this.reportedName = name;
    return this;
  }

  public Declaration is(Property property) {
    properties.add(property);
    return this;
  }

  /** Under its last name, the generator is {@link Property#OUTER}. */
  public Declaration lastNameIsOuter() {
    this.outerName = names.getLast();
    return this;
  }

  /** The comparison that says the same of swapped operands, and the one that NOT makes of this. */
  public Declaration compares(Operator mirror, @Nullable Operator opposite) {
    this.mirror = mirror;
    this.opposite = opposite;
    return this;
  }

  /** The only frame that a window function takes. */
  public Declaration demands(Function<Call, WindowFrame> frame) {
    this.frame = frame;
    return this;
  }

  public Declaration allows(Clause clause) {
    this.clause = clause;
    return this;
  }

  public Declaration passes(LambdaInput lambdaInput) {
    this.lambdaInput = lambdaInput;
    return this;
  }

  /** What it does with strings that have a collation. Otherwise it takes each as it is. */
  public Declaration collates(Collating collating) {
    this.collating = collating;
    return this;
  }

  /** Changes the arguments before each is cast to its parameter's type. */
  public Declaration prepares(UnaryOperator<Invocation> preparation) {
    this.preparation = preparation;
    return this;
  }

  /** Adds a check, which throws a fault, on arguments that have their parameters' types. */
  public Declaration checks(Consumer<Invocation> check) {
    this.check = check;
    return this;
  }

  /**
   * Takes binding over, once the arguments are counted and the defaults are in place. The binder
   * may use {@link Invocation#coerced}, and ends in {@link Invocation#call} or {@link
   * Invocation#bind}.
   */
  public Declaration binds(Function<Invocation, Expression> binder) {
    this.binder = binder;
    return this;
  }

  /** Every call with these arguments fails. */
  public Declaration fails(Function<Invocation, FaultException> fault) {
    return binds(
        call -> {
          throw fault.apply(call);
        });
  }

  public Declaration returns(DataType type) {
    this.givesPlainString = type.isString();
    return returns(call -> type);
  }

  /** A string as the first argument gives its collation to the result. */
  public Declaration keepsCollation() {
    return returns(call -> call.type(0).isString() ? call.type(0) : AtomicType.STRING);
  }

  /** The result has the one type that the parameter stands for. */
  public Declaration returns(Parameter type) {
    return returns(type.type().defaultType());
  }

  public Declaration returns(Function<Invocation, DataType> resultType) {
    this.resultType = resultType;
    return this;
  }

  /** The result may be NULL whatever the arguments are. */
  public Declaration nullable() {
    return nullableIf(call -> true);
  }

  public Declaration neverNull() {
    return nullableIf(call -> false);
  }

  /** The result may be NULL if an argument may, or under settings that turn errors into NULL. */
  public Declaration nullableUnless(Predicate<Settings> fails) {
    return nullableIf(call -> !fails.test(call.settings()) || Signature.anyNullable(call));
  }

  /** The result may be NULL only if the argument at one of the positions may. */
  public Declaration nullableWith(int... positions) {
    return nullableIf(
        call -> {
          for (int position : positions) {
            if (call.arguments().get(position).nullable()) {
              return true;
            }
          }
          return false;
        });
  }

  public Declaration nullableIf(Predicate<Call> nullability) {
    this.nullability = nullability;
    return this;
  }

  /** Adds {@link Trait} bits to every call. */
  public Declaration has(int traits) {
    this.traits |= traits;
    return this;
  }

  /** Spark's optimizer replaces a call with others, so that only VALUES takes it for a constant. */
  public Declaration replaceable() {
    return has(Trait.REPLACEABLE);
  }

  /**
   * What Spark replaces a call with. GROUP BY takes one for the other, and unless the entry says
   * otherwise they have the same type.
   */
  public Declaration standsFor(Function<Invocation, Expression> replacement) {
    this.replacement = replacement;
    return resultType == null ? returns(call -> replacement.apply(call).dataType()) : this;
  }

  /** The call stands for one of another function with the same arguments. */
  public Declaration standsFor(String name) {
    return standsFor(call -> Binder.bind(name, call.arguments(), call.settings(), call.origin()));
  }

  /** As {@link #replaceable}, and no later rewrite of the arguments shows in its text. */
  public Declaration shorthand() {
    return has(Trait.REPLACEABLE | Trait.FROZEN_TEXT);
  }

  public Declaration notFoldable() {
    return has(Trait.NOT_FOLDABLE);
  }

  public Declaration nondeterministic() {
    return has(Trait.NONDETERMINISTIC | Trait.NOT_FOLDABLE);
  }

  /** The name that plans and column names show, whichever name the query used. */
  public Declaration spelled(String spelling) {
    this.spelling = spelling;
    return this;
  }

  /** Plans and column names show the first name in upper case, and its synonyms as they are. */
  public Declaration mainNameInCapitals() {
    this.capitalized = true;
    return this;
  }

  /** How a plan shows a call, as a {@link Template}. */
  public Declaration prints(String template) {
    return prints(new Template(template));
  }

  public Declaration prints(BiConsumer<Call, Text> planText) {
    this.planText = planText;
    return this;
  }

  /** A plan shows the arguments as they were written: with no added cast, and no later rewrite. */
  public Declaration printsAsWritten() {
    return has(Trait.FROZEN_TEXT).prints("{name}({written})");
  }

  /** How a column's name shows a call, as a {@link Template}. */
  public Declaration named(String template) {
    return named(new Template(template));
  }

  public Declaration named(BiConsumer<Call, Text> nameText) {
    this.nameText = nameText;
    return this;
  }

  /** How both a plan and a column's name show a call, as a {@link Template}. */
  public Declaration shows(String template) {
    return shows(new Template(template));
  }

  public Declaration shows(BiConsumer<Call, Text> text) {
    return prints(text).named(text);
  }

  /** How to compute the value when no argument is NULL. Otherwise it is NULL. */
  public Declaration evaluates(Evaluation<Arguments> evaluation) {
    this.evaluation = evaluation;
    return this;
  }

  /** How to compute the value from any arguments. Only those that it asks for are evaluated. */
  public Declaration evaluatesNulls(Evaluation<Arguments> evaluation) {
    this.seesNulls = true;
    return evaluates(evaluation);
  }

  /** How to compute an aggregate's value. */
  public Declaration aggregates(Evaluation<Group> aggregation) {
    this.aggregation = aggregation;
    return this;
  }

  /** Only syntax and rules make this call: a query cannot name it. */
  public Declaration internal() {
    this.internal = true;
    return this;
  }

  /** Spark has this function, and a call is Unsupported, as part of the given feature. */
  public Declaration declined(Feature feature) {
    this.declinedFeature = feature;
    return takes(Family.ANY.optional().repeated());
  }
}
