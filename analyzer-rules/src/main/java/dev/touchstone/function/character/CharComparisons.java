package dev.touchstone.function.character;

import dev.touchstone.config.SqlConf;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Call;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Operator;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.function.Interpreter;
import dev.touchstone.function.Sequences;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.ArrayType;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import dev.touchstone.type.StructType;
import java.util.Objects;
import java.util.function.IntSupplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** Comparisons of a CHAR column with CHAR columns or constants, which are made at one length. */
public final class CharComparisons {
  private static final int NO_LENGTH = -1;
  private static final ImmutableList<Operator> COMPARISONS =
      Lists.immutable.of(
          Operator.EQUAL,
          Operator.NULL_SAFE_EQUAL,
          Operator.LESS,
          Operator.LESS_OR_EQUAL,
          Operator.GREATER,
          Operator.GREATER_OR_EQUAL,
          Operator.IN);

  private CharComparisons() {}

  /** For a comparison that no plan shows, so that its lambda variables need no ids of their own. */
  public static Expression padded(Expression expression) {
    return padded(expression, () -> 0);
  }

  /** Anything but such a comparison stays as it is. */
  public static Expression padded(Expression expression, IntSupplier ids) {
    if (!expression.has(Trait.CHAR_COLUMN)
        || !(expression instanceof Call comparison)
        || COMPARISONS.noneSatisfy(comparison::is)
        || comparison.settings().get(SqlConf.CHARS_AS_STRINGS)) {
      return expression;
    }
    ImmutableList<Expression> operands = comparison.arguments();
    ImmutableList<@Nullable DataType> declared = operands.collect(CharComparisons::declaredType);
    if (declared.allSatisfy(type -> type != null && type.isComplex())) {
      return comparison.withArguments(
          Nodes.map(
              operands,
              operand ->
                  CharFunctions.compared(
                      operand,
                      lacking(
                          Objects.requireNonNull(declaredType(operand)),
                          declared.collect(Objects::requireNonNull)),
                      comparison.settings(),
                      ids)));
    }
    if (!isPaddable(comparison)) {
      return comparison;
    }
    ImmutableList<Integer> lengths = operands.collect(CharComparisons::lengthOf);
    int longest = lengths.max();
    ImmutableList<Boolean> isShort =
        lengths.collect(length -> length != NO_LENGTH && length < longest);
    if (!isShort.contains(true)) {
      return comparison;
    }
    return comparison.withArguments(
        operands.collectWithIndex(
            (operand, i) ->
                isShort.get(i)
                    ? CharFunctions.compared(operand, longest, comparison.settings())
                    : operand));
  }

  /** All are CHAR columns, or all but one are constant strings. IN needs a column on its left. */
  private static boolean isPaddable(Call comparison) {
    ImmutableList<Expression> operands = comparison.arguments();
    int columns = operands.count(CharComparisons::isCharColumn);
    int constants =
        operands.count(operand -> operand.isFoldable() && operand.dataType().isString());
    return (columns == operands.size() || (columns == 1 && constants == operands.size() - 1))
        && (!comparison.is(Operator.IN) || isCharColumn(operands.getFirst()));
  }

  /**
   * The shape of a type, with a CHAR of the greatest length where its own is shorter than another
   * type's.
   */
  private static DataType lacking(DataType own, ImmutableList<DataType> all) {
    if (own instanceof StructType struct) {
      ImmutableList<StructField> fields =
          struct
              .fields()
              .collectWithIndex(
                  (field, i) ->
                      new StructField(
                          field.name(),
                          lacking(
                              field.type(),
                              all.collect(type -> ((StructType) type).fields().get(i).type())),
                          field.nullable()));
      // Spark pads a struct only if its last field needs it.
      return fields.notEmpty() && fields.getLast().type().contains(CharComparisons::isChar)
          ? new StructType(fields)
          : AtomicType.STRING;
    }
    if (own instanceof ArrayType array) {
      return new ArrayType(
          lacking(array.element(), all.collect(type -> ((ArrayType) type).element())),
          array.containsNull());
    }
    if (!all.allSatisfy(CharComparisons::isChar)) {
      return AtomicType.STRING;
    }
    CharType longest = all.selectInstancesOf(CharType.class).maxBy(CharType::length);
    return ((CharType) own).length() < longest.length() ? longest : AtomicType.STRING;
  }

  private static boolean isCharColumn(Expression operand) {
    return isChar(declaredType(operand));
  }

  private static boolean isChar(@Nullable DataType type) {
    return type instanceof CharType chars && !chars.varying();
  }

  /** The length of a CHAR column or a constant. A NULL has none. */
  private static int lengthOf(Expression operand) {
    if (declaredType(operand) instanceof CharType type) {
      return type.length();
    }
    return Interpreter.fold(operand) instanceof String text ? Sequences.length(text) : NO_LENGTH;
  }

  private static @Nullable DataType declaredType(Expression operand) {
    Expression inner = operand instanceof OuterReference outer ? outer.column() : operand;
    return inner instanceof Attribute column ? column.metadata().declaredType().orElse(null) : null;
  }
}
