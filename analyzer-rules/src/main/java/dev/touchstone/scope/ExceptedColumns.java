package dev.touchstone.scope;

import static dev.touchstone.error.Condition.EXCEPT_NESTED_COLUMN_INVALID_TYPE;
import static dev.touchstone.error.Condition.EXCEPT_OVERLAPPING_COLUMNS;
import static dev.touchstone.error.Condition.UNRESOLVED_COLUMN__WITH_SUGGESTION;

import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.NamedExpression;
import dev.touchstone.expression.unresolved.UnresolvedAlias;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedFunction;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import dev.touchstone.type.StructType;
import java.util.List;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** Takes the columns and fields of {@code * EXCEPT (...)} out of what the star stands for. */
final class ExceptedColumns {
  /** An item of the star, by position, and the fields that lead from it to what is left out. */
  private record Exclusion(int position, ImmutableList<Integer> fields) {
    Exclusion inside() {
      return new Exclusion(fields.getFirst(), fields.drop(1));
    }
  }

  private final UnresolvedStar star;
  private final Scope scope;

  ExceptedColumns(UnresolvedStar star, Scope scope) {
    this.star = star;
    this.scope = scope;
  }

  ImmutableList<Expression> removeFrom(ImmutableList<Expression> items) {
    ImmutableList<Attribute> columns = NamedExpression.toAttributes(items);
    ColumnList lookUp = new ColumnList(columns, scope.settings());
    ImmutableList<Exclusion> exclusions = star.excepted().collect(name -> locate(name, lookUp));
    return remove(items, exclusions);
  }

  private Exclusion locate(ImmutableList<String> nameParts, ColumnList lookUp) {
    ImmutableList<Attribute> columns = lookUp.all();
    Expression found = lookUp.resolve(UnresolvedAttribute.of(nameParts, star.origin()));
    if (found == null) {
      throw Fault.resolution(
              UNRESOLVED_COLUMN__WITH_SUGGESTION,
              star.origin(),
              Quote.id(nameParts),
              Quote.ids(columns.collect(Attribute::name)))
          .suggesting(nameParts.getLast(), columns.collect(Attribute::name))
          .raise();
    }
    MutableList<Integer> fields = Lists.mutable.empty();
    while (found instanceof GetStructField field
        && field.child().dataType() instanceof StructType) {
      fields.add(field.ordinal());
      found = field.child();
    }
    if (!(found instanceof Attribute column)) {
      throw Fault.resolution(
              EXCEPT_NESTED_COLUMN_INVALID_TYPE,
              star.origin(),
              Quote.id(nameParts),
              found.dataType())
          .raise();
    }
    return new Exclusion(
        columns.detectIndex(each -> each.id() == column.id()), fields.reverseThis().toImmutable());
  }

  private ImmutableList<Expression> remove(
      ImmutableList<Expression> items, ImmutableList<Exclusion> exclusions) {
    MutableList<Expression> kept = Lists.mutable.empty();
    var byPosition = exclusions.groupBy(Exclusion::position);
    items.forEachWithIndex(
        (item, position) -> {
          ImmutableList<Exclusion> here = byPosition.get(position);
          if (here.isEmpty()) {
            kept.add(item);
          } else if (here.allSatisfy(exclusion -> exclusion.fields().notEmpty())) {
            kept.add(withoutFields(item, here.collect(Exclusion::inside)));
          } else if (here.size() > 1) {
            throw Fault.resolution(
                    EXCEPT_OVERLAPPING_COLUMNS,
                    star.origin(),
                    star.excepted().collect(parts -> parts.makeString(".")),
                    Identifiers.quote(nameOf(item)))
                .raise();
          }
        });
    return kept.toImmutable();
  }

  private Expression withoutFields(Expression item, ImmutableList<Exclusion> exclusions) {
    Origin origin = star.origin();
    ImmutableList<Expression> fields =
        ((StructType) item.dataType())
            .fields()
            .collectWithIndex(
                (field, i) ->
                    Alias.of(
                        GetStructField.of(Alias.strip(item), i, field.name(), origin),
                        field.name(),
                        scope.newId()));
    ImmutableList<Expression> arguments =
        remove(fields, exclusions)
            .flatCollect(
                field -> List.of(Literal.of(nameOf(field), AtomicType.STRING), valueOf(field)));
    return UnresolvedAlias.named(
        UnresolvedFunction.of("named_struct", arguments, origin), nameOf(item), origin);
  }

  private static String nameOf(Expression item) {
    return item instanceof UnresolvedAlias alias ? alias.name() : ((NamedExpression) item).name();
  }

  private static Expression valueOf(Expression item) {
    return item instanceof UnresolvedAlias alias ? alias.child() : Alias.strip(item);
  }
}
