package dev.touchstone.rule.relation;

import dev.touchstone.type.DataType;
import dev.touchstone.expression.Metadata;
import java.util.Optional;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.scope.Scope;

/** What Spark does to the columns of a table that are declared CHAR or VARCHAR. */
final class CharColumns {
  private CharColumns() {}

  /** Remembers the declared type, since the column's own is a plain string. */
  static Metadata metadata(DataType declared) {
    return Types.withoutCharTypes(declared).equals(declared) ? Metadata.NONE : new Metadata(false, Optional.of(declared));
  }

  static Plan padded(Relation relation, Scope scope) {
    return relation;
  }
}
