package dev.touchstone.parse.command;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/** Reads the columns and the constraints of a table. */
final class ColumnParser {
  private final Cursor in;
  private Optional<Fault> plugInFault = Optional.empty();

  ColumnParser(Cursor in) {
    this.in = in;
  }

  /** What Spark's own catalog says to the generated columns and constraints that were read. */
  Optional<Fault> plugInFault() {
    return plugInFault;
  }

  /** The list in parentheses of CREATE TABLE. */
  ImmutableList<ColumnDefinition> tableElements() {
    return in.parenthesizedList(this::element).flatCollect(Nodes::listOf);
  }

  ColumnDefinition column() {
    String name = Names.declared(in);
    DataType type = TypeParser.dataType(in);
    Optional<ColumnDefinition.DefaultValue> defaultValue = Optional.empty();
    Set<String> seen = new HashSet<>();
    while (true) {
      Origin option = in.here();
      String word = in.text().toUpperCase(Locale.ROOT);
      if (in.accept("DEFAULT")) {
        defaultValue = Optional.of(defaultValue(in));
      } else if (!Strings.acceptAfter(in, "COMMENT")
          && !Clauses.acceptPhrase(in, "NOT", "NULL")
          && !acceptGenerated()
          && !acceptConstraint()) {
        return new ColumnDefinition(
            new StructField(name, type, !seen.contains("NOT")), defaultValue);
      }
      if (!seen.add(word)) {
        in.report(
            "CREATE_TABLE_COLUMN_DESCRIPTOR_DUPLICATE",
            "The column " + name + " has the same option twice.",
            option);
      }
    }
  }

  static ColumnDefinition.DefaultValue defaultValue(Cursor in) {
    int start = in.start();
    Expression value = ExpressionParser.expression(in);
    return new ColumnDefinition.DefaultValue(value, in.from(start).written());
  }

  /** Moves past parentheses whose content no answer depends on. */
  static void skipParenthesized(Cursor in) {
    in.open();
    while (!in.at(Token.RIGHT_PAREN) && !in.atEnd()) {
      if (in.at(Token.LEFT_PAREN)) {
        skipParenthesized(in);
      } else {
        in.skip(1);
      }
    }
    in.close();
  }

  private Optional<ColumnDefinition> element() {
    boolean constraint =
        (in.at("CONSTRAINT") && in.peek(1).isName() && startsConstraint(2))
            || (startsConstraint(0) && (in.at(1, "KEY") || in.peek(1) == Token.LEFT_PAREN));
    return constraint && acceptConstraint() ? Optional.empty() : Optional.of(column());
  }

  private boolean startsConstraint(int ahead) {
    return Lists.immutable
        .of("CHECK", "UNIQUE", "PRIMARY", "FOREIGN", "REFERENCES")
        .anySatisfy(word -> in.at(ahead, word));
  }

  private boolean acceptGenerated() {
    if (!in.accept("GENERATED")) {
      return false;
    }
    if (!in.accept("BY", "DEFAULT")) {
      in.expect("ALWAYS");
    }
    in.expect("AS");
    if (!in.accept("IDENTITY") || in.at(Token.LEFT_PAREN)) {
      skipParenthesized(in);
    }
    needsPlugIn("generated columns");
    return true;
  }

  /** {@code [CONSTRAINT name] kind ...}, of a column or of the table. */
  boolean acceptConstraint() {
    if (in.accept("CONSTRAINT")) {
      Names.declared(in);
    } else if (!startsConstraint(0)) {
      return false;
    }
    if (Clauses.acceptAny(in, "PRIMARY", "FOREIGN")) {
      in.expect("KEY");
    } else {
      Clauses.acceptAny(in, "CHECK", "UNIQUE");
    }
    skipOptionalList();
    if (in.accept("REFERENCES")) {
      Names.multipart(in);
      skipOptionalList();
    }
    while (in.at("ENFORCED")
        || in.at("RELY")
        || in.at("NORELY")
        || (in.at("NOT") && in.at(1, "ENFORCED"))) {
      in.skip(1);
    }
    needsPlugIn("constraints");
    return true;
  }

  private void skipOptionalList() {
    if (in.at(Token.LEFT_PAREN)) {
      skipParenthesized(in);
    }
  }

  private void needsPlugIn(String feature) {
    plugInFault = Optional.of(TableLayout.needsPlugIn(feature));
  }
}
