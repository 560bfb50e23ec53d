package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_CONSTRAINT_CHARACTERISTICS;
import static dev.touchstone.error.Condition.MULTIPLE_PRIMARY_KEYS;
import static dev.touchstone.error.Condition.UNSUPPORTED_CONSTRAINT_CHARACTERISTIC;

import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.tree.Origin;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.MutableList;

/**
 * Reads the constraints of one table. It passes on their conditions and the columns of their keys.
 */
final class ConstraintParser {
  private enum Kind {
    CHECK,
    UNIQUE,
    PRIMARY_KEY,
    FOREIGN_KEY
  }

  private final Cursor in;
  private final Consumer<RowExpression> keep;
  private final MutableList<Kind> kinds = Lists.mutable.empty();

  ConstraintParser(Cursor in, Consumer<RowExpression> keep) {
    this.in = in;
    this.keep = keep;
  }

  boolean hasReadAny() {
    return kinds.notEmpty();
  }

  /** Reports a second primary key, at the given start of the table's list. */
  void requireOnePrimaryKey(Origin list) {
    if (kinds.count(kind -> kind == Kind.PRIMARY_KEY) > 1) {
      in.report(MULTIPLE_PRIMARY_KEYS, list, list.written());
    }
  }

  /** Reads a constraint that stands in a column's place. A column may be called {@code check}. */
  boolean acceptOfTable() {
    int word = in.at("CONSTRAINT") && in.peek(1).isName() && !startsKind(1) ? 2 : 0;
    if (!startsKind(word) || !Grammar.allows(Capability.CONSTRAINTS, in)) {
      return false;
    }
    read(true);
    return true;
  }

  /** Reads a constraint that follows a column's type. */
  boolean acceptOfColumn() {
    boolean starts =
        in.at("CONSTRAINT")
            || in.at("CHECK")
            || in.at("UNIQUE")
            || in.at("PRIMARY")
            || in.at("REFERENCES");
    if (!starts || !Grammar.allows(Capability.CONSTRAINTS, in)) {
      return false;
    }
    read(false);
    return true;
  }

  private boolean startsKind(int ahead) {
    if (in.at(ahead, "PRIMARY") || in.at(ahead, "FOREIGN")) {
      return in.at(ahead + 1, "KEY") && in.peek(ahead + 2) == Token.LEFT_PAREN;
    }
    return (in.at(ahead, "CHECK") || in.at(ahead, "UNIQUE"))
        && in.peek(ahead + 1) == Token.LEFT_PAREN;
  }

  private void read(boolean namesColumns) {
    Origin origin = in.here();
    if (in.accept("CONSTRAINT")) {
      Names.declared(in);
    }
    Kind kind = in.accept("CHECK") ? check() : key(namesColumns);
    kinds.add(kind);
    characteristics(kind, origin);
  }

  private Kind check() {
    in.open();
    keep.accept(new RowExpression(RowExpression.Role.CHECK, ExpressionParser.expression(in)));
    in.close();
    return Kind.CHECK;
  }

  private Kind key(boolean namesColumns) {
    Kind kind = Kind.FOREIGN_KEY;
    if (in.accept("UNIQUE")) {
      kind = Kind.UNIQUE;
    } else if (Clauses.acceptPhrase(in, "PRIMARY", "KEY")) {
      kind = Kind.PRIMARY_KEY;
    } else if (namesColumns) {
      in.expect("FOREIGN", "KEY");
    }
    if (namesColumns) {
      in.parenthesizedList(this::keyColumn).each(keep::accept);
    }
    if (kind == Kind.FOREIGN_KEY) {
      in.expect("REFERENCES");
      Names.multipart(in);
      if (in.at(Token.LEFT_PAREN)) {
        Names.parenthesized(in);
      }
    }
    return kind;
  }

  private RowExpression keyColumn() {
    Origin origin = in.here();
    Expression column = UnresolvedAttribute.of(Lists.immutable.of(Names.declared(in)), origin);
    Grammar.accept(Grammar.Place.CONSTRAINT_OPTION, in);
    return new RowExpression(RowExpression.Role.REFERENCE, column);
  }

  /** Spark enforces every CHECK and no key, and a statement may only say so. */
  private void characteristics(Kind kind, Origin constraint) {
    Set<String> seen = new HashSet<>();
    boolean contradicts = false;
    while (true) {
      if (Grammar.accept(Grammar.Place.CONSTRAINT_OPTION, in)) {
        continue;
      }
      Origin origin = in.here();
      boolean isEnforced = in.accept("ENFORCED");
      boolean isAboutEnforcing = isEnforced || in.accept("NOT", "ENFORCED");
      if (!isAboutEnforcing && !Clauses.acceptAny(in, "RELY", "NORELY")) {
        break;
      }
      if (!seen.add(isAboutEnforcing ? "ENFORCED" : "RELY")) {
        in.report(INVALID_CONSTRAINT_CHARACTERISTICS, origin, in.from(origin.start()).written());
      }
      contradicts |= isAboutEnforcing && isEnforced != (kind == Kind.CHECK);
    }
    if (contradicts && kind == Kind.FOREIGN_KEY) {
      throw Fault.unsupported(Feature.ENFORCED_FOREIGN_KEY, constraint).raise();
    }
    if (contradicts) {
      in.report(
          UNSUPPORTED_CONSTRAINT_CHARACTERISTIC,
          constraint,
          kind == Kind.CHECK ? "NOT ENFORCED" : "ENFORCED",
          kind.name().replace('_', ' '));
    }
  }
}
