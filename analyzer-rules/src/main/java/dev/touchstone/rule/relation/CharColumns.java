package dev.touchstone.rule.relation;

import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Metadata;
import dev.touchstone.function.character.CharFunctions;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.CharType;
import dev.touchstone.type.DataType;
import dev.touchstone.type.DecimalType;
import java.util.Optional;
import org.eclipse.collections.api.list.ImmutableList;

/** What Spark does to the columns of a table that are declared CHAR or VARCHAR. */
final class CharColumns {
  private CharColumns() {}

  /** Remembers the declared type, since the column's own is a plain string. */
  static Metadata metadata(DataType declared) {
    boolean hasChars =
        !(declared instanceof AtomicType || declared instanceof DecimalType)
            && declared.contains(CharType.class::isInstance);
    return hasChars ? new Metadata(false, Optional.of(declared)) : Metadata.NONE;
  }

  /** The table with its CHAR columns padded to their length; as it is, if it has none. */
  static Plan padded(Relation relation, Scope scope) {
    if (!Trait.any(relation.columns(), Trait.CHAR_COLUMN)) {
      return relation;
    }
    ImmutableList<Expression> columns = Nodes.widen(relation.columns());
    ImmutableList<Expression> padded =
        Nodes.map(columns, column -> padded((Attribute) column, scope));
    return padded == columns ? relation : Project.of(padded, relation, relation.origin());
  }

  private static Expression padded(Attribute column, Scope scope) {
    Optional<DataType> declared = column.metadata().declaredType();
    Expression value =
        declared.isEmpty()
            ? column
            : CharFunctions.read(column, declared.get(), scope.settings(), scope::newId);
    if (value == column) {
      return column;
    }
    return Alias.of(value, column.name(), scope.newId(), column.metadata(), Origin.NONE);
  }
}
