package dev.touchstone.rule.write;

import static dev.touchstone.error.Condition.DEFAULT_PLACEMENT_INVALID;

import dev.touchstone.catalog.Table;
import dev.touchstone.config.Settings;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedCast;
import dev.touchstone.expression.unresolved.UnresolvedDefault;
import dev.touchstone.parse.Parser;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Columns;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;

/**
 * Replaces DEFAULT with the column of that name, or else with the default that it stands for.
 *
 * <pre>
 * 'DEFAULT   =>   'cast(42 as int)
 * </pre>
 */
public final class ResolveColumnDefaults implements Rule<UnresolvedDefault> {
  @Override
  public Expression rewrite(UnresolvedDefault keyword, Scope scope) {
    Columns columns = scope.columns();
    if (columns == null) {
      return keyword;
    }
    if (columns.hasInput(keyword.word())) {
      return keyword.word();
    }
    if (!keyword.standsAlone()) {
      throw ColumnLists.failure(DEFAULT_PLACEMENT_INVALID);
    }
    return keyword.value().orElse(keyword);
  }

  /** The column's default, or NULL, of the column's type and not resolved yet. */
  static Expression valueOf(Table table, StructField column, Settings settings) {
    DataType type = column.type().withoutCharTypes();
    String text = table.defaults().get(column.name());
    return text == null
        ? Literal.of(null, type)
        : UnresolvedCast.of(Parser.expression(text, settings), type, false, Origin.NONE);
  }
}
