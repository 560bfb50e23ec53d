package dev.touchstone.scope;

import static dev.touchstone.error.Condition.CANNOT_RESOLVE_STAR_EXPAND;
import static dev.touchstone.error.Condition.INTERNAL_ERROR;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_1050;

import dev.touchstone.config.Settings;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Allowance;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.GetStructField;
import dev.touchstone.expression.OuterReference;
import dev.touchstone.expression.unresolved.MissingColumn;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.expression.unresolved.UnresolvedExtractValue;
import dev.touchstone.expression.unresolved.UnresolvedOperator;
import dev.touchstone.expression.unresolved.UnresolvedStar;
import dev.touchstone.function.Binder;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Nodes;
import dev.touchstone.type.StructType;
import dev.touchstone.type.value.Budget;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/** What a star stands for. */
public final class Stars {
  private final UnresolvedStar star;
  private final Scope scope;
  private final Settings settings;

  private Stars(UnresolvedStar star, Scope scope) {
    this.star = star;
    this.scope = scope;
    this.settings = scope.settings();
  }

  /** The columns, or the aliased fields, that the star stands for. */
  public static ImmutableList<Expression> expand(
      UnresolvedStar star, Columns columns, Scope scope) {
    Stars stars = new Stars(star, scope);
    if (star.pattern().isPresent()) {
      return Nodes.widen(stars.matching(star.pattern().get(), columns.input().visible()));
    }
    ImmutableList<Expression> items =
        stars.inInput(columns.input(), MissingColumn::hidden, column -> column);
    if (items == null) {
      Expression hidden =
          columns
              .input()
              .resolveInTables(
                  UnresolvedAttribute.of(star.target(), star.origin()), scope.settings());
      items = hidden == null ? null : stars.fieldsOf(hidden);
    }
    if (items == null && columns.outer != null && columns.outer.lendsToStars) {
      Function<Attribute, Expression> outer = column -> OuterReference.of(column, star.origin());
      items = stars.inInput(columns.outer.input(), outer, outer);
    }
    if (items == null) {
      ImmutableList<Attribute> listed = Allowance.listed(columns.input().visible());
      throw Fault.resolution(
              CANNOT_RESOLVE_STAR_EXPAND,
              star.origin(),
              Quote.id(star.target()),
              Quote.ids(listed.collect(Attribute::name).toSortedList()))
          .suggesting(star.target().getLast(), listed.flatCollect(Attribute::qualifier))
          .raise();
    }
    return star.excepted().isEmpty() ? items : new ExceptedColumns(star, scope).removeFrom(items);
  }

  private @Nullable ImmutableList<Expression> inInput(
      Input input,
      Function<Attribute, Expression> wrapHidden,
      Function<Attribute, Expression> wrapVisible) {
    ImmutableList<String> target = star.target();
    if (target.isEmpty()) {
      return Nodes.widen(input.visible());
    }
    ImmutableList<Expression> ofTable =
        Nodes.concat(
            ofTable(input.hidden()).collect(wrapHidden::apply),
            ofTable(input.visible()).collect(wrapVisible::apply));
    if (ofTable.notEmpty()) {
      return ofTable;
    }
    Expression struct =
        new ColumnList(input.visible(), settings)
            .resolve(UnresolvedAttribute.of(target, star.origin()), 0, wrapVisible);
    return struct == null ? null : fieldsOf(struct);
  }

  private ImmutableList<Attribute> matching(String regex, ImmutableList<Attribute> columns) {
    Pattern pattern;
    try {
      pattern =
          Pattern.compile(
              regex, settings.get(SqlConf.CASE_SENSITIVE) ? 0 : Pattern.CASE_INSENSITIVE);
    } catch (PatternSyntaxException e) {
      throw Fault.resolution(
              INTERNAL_ERROR,
              star.origin(),
              "This name is no regular expression: " + e.getDescription())
          .raise();
    }
    // Spark compares the whole qualifier with the table's own name.
    return Budget.within(
        () ->
            columns.select(
                column ->
                    (star.target().isEmpty()
                            || (column.qualifier().notEmpty()
                                && settings.sameName(
                                    column.qualifier().getLast(), star.target().makeString("."))))
                        && pattern.matcher(Budget.metered(column.name())).matches()));
  }

  private ImmutableList<Attribute> ofTable(ImmutableList<Attribute> columns) {
    return columns.select(
        column -> ColumnList.isQualifiedBy(column, star.target(), star.target().size(), settings));
  }

  /** The key of a map is left to the rules, but a star needs its type now. */
  private Expression bound(Expression path) {
    if (path instanceof UnresolvedOperator key) {
      return Binder.bind(key.operator(), key.arguments(), settings, key.origin());
    }
    return path instanceof UnresolvedExtractValue part
        ? bound(Fields.extract(bound(part.base()), part.key(), settings, part.origin()))
        : path;
  }

  private ImmutableList<Expression> fieldsOf(Expression path) {
    Expression value = bound(path);
    if (!(value.dataType() instanceof StructType struct)) {
      throw Fault.resolution(
              _LEGACY_ERROR_TEMP_1050,
              star.origin(),
              "List(" + star.target().makeString() + ")",
              Identifiers.quoted(star.target()))
          .raise();
    }
    return struct
        .fields()
        .collectWithIndex(
            (field, i) ->
                Alias.of(
                    GetStructField.of(value, i, field.name(), star.origin()),
                    field.name(),
                    scope.newId()));
  }
}
