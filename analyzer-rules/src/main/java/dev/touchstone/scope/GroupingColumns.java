package dev.touchstone.scope;

import static dev.touchstone.error.Condition.GROUP_BY_POS_AGGREGATE;
import static dev.touchstone.error.Condition.GROUP_BY_POS_OUT_OF_RANGE;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_GROUP_BY;

import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.expression.UnknownValue;
import dev.touchstone.expression.unresolved.UnresolvedAll;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedOrdinal;
import dev.touchstone.syntax.QueryTree;
import dev.touchstone.tree.Origin;
import dev.touchstone.tree.Trait;
import dev.touchstone.type.UnknownType;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** A key of GROUP BY also sees the select list: by alias, by position, or ALL of it. */
public final class GroupingColumns extends Columns {
  private final ImmutableList<Expression> selectList;
  private final boolean isAll;
  private final boolean isNamed;
  private final boolean isPartlyUnknown;
  private @Nullable Map<String, Expression> itemsByName;

  GroupingColumns(
      Columns plain, ImmutableList<Expression> selectList, ImmutableList<Expression> keys) {
    super(plain);
    this.selectList = selectList;
    this.isPartlyUnknown = Trait.any(selectList, Trait.UNKNOWN);
    this.isNamed = !Trait.any(selectList, Trait.UNRESOLVED);
    this.isAll = keys.size() == 1 && UnresolvedAttribute.is(keys.getOnly(), "ALL");
  }

  /** The key that an item of the select list stands for. */
  public static Expression keyOf(Expression item, Origin origin) {
    if (item.has(Trait.LATERAL_ALIAS)) {
      throw Fault.resolution(UNSUPPORTED_FEATURE__LATERAL_COLUMN_ALIAS_IN_GROUP_BY, origin).raise();
    }
    if (item instanceof Alias) {
      Allowance.columns(QueryTree.nodesOf(item).size(), origin);
    }
    return Alias.strip(item);
  }

  @Override
  @Nullable Expression inClause(UnresolvedAttribute name) {
    if (!isNamed) {
      return name;
    }
    if (name.nameParts().size() == 1 && settings.get(SqlConf.GROUP_BY_ALIASES)) {
      Expression item = itemsByName().get(settings.nameKey(name.nameParts().getOnly()));
      if (item != null) {
        return keyOf(item, name.origin());
      }
    }
    return isAll ? UnresolvedAll.of(name.origin()) : null;
  }

  /** Of several items with one name, the first counts. */
  private Map<String, Expression> itemsByName() {
    if (itemsByName == null) {
      itemsByName = new HashMap<>();
      for (Expression item : selectList) {
        itemsByName.putIfAbsent(settings.nameKey(((NamedExpression) item).name()), item);
      }
    }
    return itemsByName;
  }

  @Override
  boolean isOpenTo(UnresolvedAttribute name) {
    return super.isOpenTo(name) || (name.nameParts().size() == 1 && hasUnknownWidth());
  }

  private boolean hasUnknownWidth() {
    return isPartlyUnknown
        && selectList.anySatisfy(
            item ->
                item instanceof Alias
                    && item.isResolved()
                    && item.dataType() == UnknownType.COLUMNS);
  }

  @Override
  MutableList<Attribute> candidatesInClause(ImmutableList<String> nameParts) {
    return SelectColumns.aliasesNamed(selectList, nameParts, settings);
  }

  @Override
  public Expression resolve(UnresolvedOrdinal ordinal) {
    if (!isNamed) {
      return ordinal;
    }
    int position = ordinal.position();
    if (position > selectList.size() && hasUnknownWidth()) {
      return UnknownValue.named(String.valueOf(position), ordinal.origin());
    }
    Expression item = itemAt(ordinal, selectList, GROUP_BY_POS_OUT_OF_RANGE);
    if (item.has(Trait.AGGREGATE)) {
      throw Fault.resolution(GROUP_BY_POS_AGGREGATE, ordinal.origin(), position, SqlText.of(item))
          .raise();
    }
    Expression key = keyOf(item, ordinal.origin());
    // A column stands where its position was written.
    UnaryOperator<Expression> place =
        part ->
            part instanceof Attribute column
                ? column.writtenAs(column.name(), ordinal.origin())
                : part;
    return key instanceof NamedExpression ? key.replace(Trait.COLUMN, place) : key;
  }
}
