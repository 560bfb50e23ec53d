package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.ALTER_TABLE_COLUMN_DESCRIPTOR_DUPLICATE;
import static dev.touchstone.error.Condition.CREATE_TABLE_COLUMN_DESCRIPTOR_DUPLICATE;
import static dev.touchstone.error.Condition.IDENTITY_COLUMNS_DUPLICATED_SEQUENCE_GENERATOR_OPTION;
import static dev.touchstone.error.Condition.IDENTITY_COLUMNS_ILLEGAL_STEP;
import static dev.touchstone.error.Condition.IDENTITY_COLUMNS_UNSUPPORTED_DATA_TYPE;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.ColumnPosition;
import dev.touchstone.statement.ColumnStatement;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads the columns of CREATE TABLE and ADD COLUMNS, with their options. */
public final class ColumnParser {
  private enum Option {
    NOT_NULL,
    DEFAULT,
    COMMENT,
    GENERATED,
    CONSTRAINT,
    POSITION
  }

  private final Cursor in;
  private final ConstraintParser constraints;
  private final MutableList<RowExpression> rowExpressions = Lists.mutable.empty();
  private Optional<ColumnPosition> position = Optional.empty();
  private boolean hasGenerated;

  public ColumnParser(Cursor in) {
    this.in = in;
    this.constraints = new ConstraintParser(in, rowExpressions::add);
  }

  /** The checks and the values of generated columns that were read. */
  public ImmutableList<RowExpression> rowExpressions() {
    return rowExpressions.toImmutable();
  }

  /** What Spark's own catalog says to the generated columns and constraints that were read. */
  ImmutableList<TableLayout.Demand> demands() {
    MutableList<TableLayout.Demand> demands = Lists.mutable.empty();
    if (hasGenerated) {
      demands.add(demand(TableFormat.Capability.GENERATE_COLUMNS, "generated columns"));
    }
    if (constraints.hasReadAny()) {
      demands.add(demand(TableFormat.Capability.DECLARE_CONSTRAINTS, "constraints"));
    }
    return demands.toImmutable();
  }

  private static TableLayout.Demand demand(TableFormat.Capability capability, String feature) {
    return new TableLayout.Demand(
        capability, TableLayout.needsPlugIn(Lists.immutable.empty(), feature));
  }

  /** One item of the list of CREATE TABLE: a column, or null for a constraint. */
  public @Nullable ColumnDefinition element() {
    return constraints.acceptOfTable() ? null : column(Names.declared(in), false);
  }

  /** The list in parentheses of CREATE TABLE. */
  ImmutableList<ColumnDefinition> tableElements() {
    in.open();
    Origin list = in.here();
    MutableList<ColumnDefinition> columns = Lists.mutable.empty();
    do {
      ColumnDefinition column = element();
      if (column != null) {
        columns.add(column);
      }
    } while (in.accept(Token.COMMA));
    in.close();
    constraints.requireOnePrimaryKey(list);
    return columns.toImmutable();
  }

  static ColumnStatement.NewColumn addedColumn(Cursor in) {
    ColumnParser parser = new ColumnParser(in);
    QualifiedName name = Clauses.plainName(in);
    ColumnDefinition column = parser.column(name.parts().getLast(), true);
    if (parser.demands().notEmpty()) {
      throw in.unsupported(Feature.ADD_GENERATED_COLUMN);
    }
    return new ColumnStatement.NewColumn(name, column, parser.position);
  }

  static ColumnDefinition.DefaultValue defaultValue(Cursor in) {
    int start = in.start();
    Expression value = ExpressionParser.expression(in);
    return new ColumnDefinition.DefaultValue(value, in.from(start).written());
  }

  static Optional<ColumnPosition> position(Cursor in) {
    int start = in.start();
    if (in.accept("AFTER")) {
      return Optional.of(new ColumnPosition(Optional.of(Names.declared(in)), in.from(start)));
    }
    return in.accept("FIRST")
        ? Optional.of(new ColumnPosition(Optional.empty(), in.from(start)))
        : Optional.empty();
  }

  private ColumnDefinition column(String name, boolean isAdded) {
    DataType type = TypeParser.dataType(in);
    Optional<ColumnDefinition.DefaultValue> defaultValue = Optional.empty();
    Set<Option> seen = new HashSet<>();
    while (true) {
      Origin origin = in.here();
      ImmutableList<Expression> named = Grammar.clauseAt(Grammar.Place.COLUMN_OPTION, in);
      if (named != null) {
        named.each(column -> keep(RowExpression.Role.REFERENCE, column));
        continue;
      }
      Option option = option(type, isAdded);
      if (option == null) {
        // A write may leave a generated column out.
        boolean nullable = !seen.contains(Option.NOT_NULL) || seen.contains(Option.GENERATED);
        return new ColumnDefinition(new StructField(name, type, nullable), defaultValue);
      }
      if (option == Option.DEFAULT) {
        defaultValue = Optional.of(defaultValue(in));
      }
      if (!seen.add(option)) {
        String kind = option.name().replace('_', ' ');
        in.report(
            isAdded
                ? Fault.parse(ALTER_TABLE_COLUMN_DESCRIPTOR_DUPLICATE, origin, "ADD", name, kind)
                : Fault.parse(CREATE_TABLE_COLUMN_DESCRIPTOR_DUPLICATE, origin, name, kind));
      }
    }
  }

  /** Reads one option, but for the value of a DEFAULT; gives null if none stands here. */
  private @Nullable Option option(DataType type, boolean isAdded) {
    if (in.accept("DEFAULT")) {
      return Option.DEFAULT;
    }
    if (Clauses.acceptPhrase(in, "NOT", "NULL")) {
      return Option.NOT_NULL;
    }
    if (Strings.acceptAfter(in, "COMMENT")) {
      return Option.COMMENT;
    }
    if (in.at("GENERATED")) {
      generated(type);
      return Option.GENERATED;
    }
    if (constraints.acceptOfColumn()) {
      return Option.CONSTRAINT;
    }
    Optional<ColumnPosition> written = isAdded ? position(in) : Optional.empty();
    position = position.or(() -> written);
    return written.isPresent() ? Option.POSITION : null;
  }

  private void keep(RowExpression.Role role, Expression value) {
    rowExpressions.add(new RowExpression(role, value));
  }

  private void generated(DataType type) {
    hasGenerated = true;
    Origin origin = in.here();
    in.expect("GENERATED");
    if (!Clauses.acceptPhrase(in, "BY", "DEFAULT", "AS")) {
      in.expect("ALWAYS", "AS");
      if (in.at(Token.LEFT_PAREN)) {
        in.open();
        keep(RowExpression.Role.GENERATED_COLUMN, ExpressionParser.expression(in));
        in.close();
        return;
      }
    }
    if (!Grammar.allows(Capability.IDENTITY_COLUMNS, in)) {
      throw in.syntaxError("ALWAYS AS and an expression in parentheses");
    }
    in.expect("IDENTITY");
    if (type != AtomicType.INT && type != AtomicType.LONG) {
      in.report(IDENTITY_COLUMNS_UNSUPPORTED_DATA_TYPE, origin, type.sql());
    }
    if (in.at(Token.LEFT_PAREN)) {
      sequence();
    }
  }

  /** {@code (START WITH 1 INCREMENT BY 2)}. */
  private void sequence() {
    Origin list = in.here();
    Set<Boolean> seen = new HashSet<>();
    in.open();
    while (in.at("START") || in.at("INCREMENT")) {
      boolean isStep = in.at("INCREMENT");
      in.skip(1);
      in.expect(isStep ? Token.BY : Token.WITH);
      if (!seen.add(isStep)) {
        in.report(
            IDENTITY_COLUMNS_DUPLICATED_SEQUENCE_GENERATOR_OPTION, list, isStep ? "STEP" : "START");
      }
      in.accept(Token.MINUS_SIGN);
      if (in.at(Token.NUMBER)) {
        throw in.unsupported(Feature.IDENTITY_SEQUENCE);
      }
      if (isStep && in.text().matches("0+")) {
        in.report(IDENTITY_COLUMNS_ILLEGAL_STEP, list);
      }
      in.expect(Token.INTEGER);
    }
    in.close();
  }
}
