package dev.touchstone.function;

import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.Routine;
import dev.touchstone.expression.window.FrameBoundary.Kind;
import dev.touchstone.expression.window.WindowFrame;
import dev.touchstone.tree.Text;
import dev.touchstone.tree.Trait;
import dev.touchstone.version.SparkVersion;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** One overload of a function, under one of its names. Synonyms are equal. */
public final class Signature implements Routine {
  private final String name;
  private final String spelling;
  private final String family;
  private final Declaration declaration;
  private final int fewestArguments;
  private final int mostArguments;
  private final boolean isChecked;

  Signature(String name, String family, Declaration declaration) {
    this(name, family, declaration, true);
  }

  private Signature(String name, String family, Declaration declaration, boolean isChecked) {
    this.isChecked = isChecked;
    this.name = name;
    this.family = family;
    this.declaration = declaration;
    String shown = declaration.spelling == null ? name : declaration.spelling;
    this.spelling =
        declaration.capitalized && name.equals(mainName()) ? name.toUpperCase(Locale.ROOT) : shown;
    int fewest = 0;
    int most = parameters().size();
    for (int i = 0; i < parameters().size(); i++) {
      fewest += parameters().get(i).isOptional() ? 0 : 1;
      most = parameters().get(i).isRepeated() ? Integer.MAX_VALUE : most;
    }
    this.fewestArguments = fewest;
    this.mostArguments = most;
  }

  @Override
  public String name() {
    return name;
  }

  /** The first of the function's names, which is the same for all its synonyms. */
  public String mainName() {
    return declaration.names.getFirst();
  }

  /** The family's title, such as {@code string}. */
  public String family() {
    return family;
  }

  @Override
  public Kind kind() {
    return declaration.kind;
  }

  @Override
  public int traits() {
    return declaration.traits;
  }

  public ImmutableList<Parameter> parameters() {
    return declaration.parameters;
  }

  /** The parameter that takes the argument at a position. */
  public Parameter parameter(int position) {
    return parameters().get(Math.min(position, parameters().size() - 1));
  }

  public int fewestArguments() {
    return fewestArguments;
  }

  /** {@link Integer#MAX_VALUE} if there is no bound. */
  public int mostArguments() {
    return mostArguments;
  }

  /** The most that a call by name has in a version. */
  int mostArguments(SparkVersion version) {
    return declaration.versionOfGrowth != null && version.compareTo(declaration.versionOfGrowth) < 0
        ? declaration.mostBeforeGrowth
        : mostArguments;
  }

  boolean existsIn(SparkVersion version) {
    return version.compareTo(declaration.firstVersions.getOrDefault(name, version)) >= 0
        && version.compareTo(declaration.lastVersion) <= 0;
  }

  public boolean is(Property property) {
    return declaration.properties.contains(property)
        || (property == Property.OUTER && name.equals(declaration.outerName));
  }

  /** The comparison that says the same of swapped operands, if this is one. */
  public @Nullable Operator mirror() {
    return declaration.mirror;
  }

  /** The comparison that Spark takes NOT of this one for, if any. */
  public @Nullable Operator opposite() {
    return declaration.opposite;
  }

  /** The only frame that the call takes, if there is one. */
  public @Nullable WindowFrame demandedFrame(Call call) {
    return declaration.frame == null ? null : declaration.frame.apply(call);
  }

  public boolean allows(Declaration.Clause clause) {
    return declaration.clause == clause;
  }

  /** What the function passes to its lambdas, if it takes any. */
  public Declaration.@Nullable LambdaInput lambdaInput() {
    return declaration.lambdaInput;
  }

  /** Whether its result is a string that takes no argument's collation. */
  public boolean givesPlainString() {
    return declaration.givesPlainString;
  }

  /** Whether no query can call it by name. */
  public boolean isInternal() {
    return declaration.internal;
  }

  /** Whether every call is Unsupported. */
  public boolean isDeclined() {
    return declaration.declinedFeature != null;
  }

  /** Whether the {@link Interpreter} can compute it. */
  public boolean isEvaluable() {
    return declaration.evaluation != null || declaration.aggregation != null;
  }

  /** What Spark replaces a call of this routine with, or the call if the entry does not say. */
  public Expression replacementOf(Call call) {
    return declaration.replacement == null
        ? call
        : declaration.replacement.apply(Invocation.of(call));
  }

  /** The same routine under another name, for a call that keeps the name that the query used. */
  public Signature called(String otherName) {
    return new Signature(otherName, family, declaration);
  }

  /** The routine under the name that errors give it. */
  Signature reported() {
    return declaration.reportedName == null ? this : called(declaration.reportedName);
  }

  Declaration declaration() {
    return declaration;
  }

  /** The name that plans and column names show. */
  String spelling() {
    return spelling;
  }

  boolean takes(int count) {
    return count >= fewestArguments && count <= mostArguments;
  }

  @Override
  public boolean nullable(Call call) {
    if (!isChecked) {
      return true;
    }
    return declaration.nullability == null ? anyNullable(call) : declaration.nullability.test(call);
  }

  /** Whether any argument of the call may be NULL. */
  public static boolean anyNullable(Call call) {
    return Trait.any(call.arguments(), Trait.NULLABLE);
  }

  @Override
  public void describe(Call call, Text text) {
    BiConsumer<Call, Text> writer = text.isName() ? declaration.nameText : declaration.planText;
    Call shown =
        !text.isName() && (traits() & Trait.FROZEN_TEXT) != 0 ? FrozenText.shown(call) : call;
    if (writer == null) {
      text.call(spelling(), shown.arguments());
    } else {
      writer.accept(shown, text);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Signature that && declaration == that.declaration;
  }

  @Override
  public int hashCode() {
    return mainName().hashCode();
  }

  @Override
  public String toString() {
    return name + parameters().makeString("(", ", ", ")");
  }

  /** This routine for a call that is only shown, whose arguments may have any types. */
  Signature unchecked() {
    return new Signature(name, family, declaration, false);
  }
}
