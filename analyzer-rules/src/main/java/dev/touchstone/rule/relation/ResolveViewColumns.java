package dev.touchstone.rule.relation;

import static dev.touchstone.error.Condition.CANNOT_UP_CAST_DATATYPE;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION;
import static dev.touchstone.error.Condition.DATATYPE_MISMATCH__CAST_WITH_CONF_SUGGESTION;
import static dev.touchstone.error.Condition.INCOMPATIBLE_VIEW_SCHEMA_CHANGE;

import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.coercion.Casts;
import dev.touchstone.config.Settings;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Alias;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Cast;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.SqlText;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.Project;
import dev.touchstone.plan.unresolved.UnresolvedViewColumns;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Castability;
import dev.touchstone.type.DataType;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.map.MutableMap;

/**
 * Finds each column of a view in its query, by name, and casts it to the type that it had when the
 * view was made.
 *
 * <pre>
 * 'UnresolvedViewColumns [x]   =>   Project [cast(a#0 as int) AS x#2]
 * +- Project [a#0, b#1]             +- Project [a#0, b#1]
 * </pre>
 */
public final class ResolveViewColumns implements Rule<UnresolvedViewColumns> {
  @Override
  public Plan rewrite(UnresolvedViewColumns node, Scope scope) {
    if (!node.child().isResolved()) {
      return node;
    }
    ViewDefinition view = node.definition();
    ImmutableList<Attribute> sources = sources(view, node.child().output(), scope.settings());
    ImmutableList<Expression> columns =
        view.schema()
            .fields()
            .collectWithIndex(
                (field, i) -> {
                  Expression value =
                      fit(sources.get(i), field.type().withoutCharTypes(), view, node.origin());

                  return Alias.of(
                      value,
                      field.name(),
                      scope.newId(),
                      CharColumns.metadata(field.type()).withMarksOf(sources.get(i).metadata()),
                      node.origin());
                });
    return Project.of(columns, node.child(), node.origin());
  }

  /** Where a name repeats, its uses keep their order, and there must be as many as before. */
  private static ImmutableList<Attribute> sources(
      ViewDefinition view, ImmutableList<Attribute> output, Settings settings) {
    ImmutableList<String> wanted = view.queryColumns();
    if (output.corresponds(wanted, (column, name) -> column.name().equals(name))) {
      return output;
    }
    var byName = output.groupBy(column -> settings.nameKey(column.name()));
    var expected = wanted.countBy(settings::nameKey);
    MutableMap<String, Integer> used = Maps.mutable.empty();
    return wanted.collect(
        name -> {
          String key = settings.nameKey(name);
          if (byName.get(key).size() != expected.occurrencesOf(key)) {
            throw Fault.resolution(
                    INCOMPATIBLE_VIEW_SCHEMA_CHANGE,
                    Origin.NONE,
                    Quote.name(view.name()),
                    name,
                    expected.occurrencesOf(key),
                    Quote.bracketed(byName.get(key)),
                    view.name().size() < 3 ? "CREATE OR REPLACE TEMPORARY VIEW" : "")
                .raise();
          }
          return byName.get(key).get(used.merge(key, 1, Integer::sum) - 1);
        });
  }

  private static Expression fit(
      Attribute source, DataType type, ViewDefinition view, Origin origin) {
    if (view.mode() == ViewDefinition.SchemaMode.TYPE_EVOLUTION) {
      return source;
    }
    DataType found = source.dataType();
    if (!found.equals(type)) {
      if (view.mode() == ViewDefinition.SchemaMode.BINDING && !Castability.canUpCast(found, type)) {
        throw Fault.resolution(
                CANNOT_UP_CAST_DATATYPE,
                Origin.NONE,
                SqlText.of(source),
                found,
                type,
                "",
                changed(source, type, view))
            .raise();
      }
      if (!Casts.canCast(found, type, Cast.Mode.ANSI)) {
        boolean suggests = Casts.canCast(found, type, Cast.Mode.LEGACY);
        throw Fault.check(
                suggests
                    ? DATATYPE_MISMATCH__CAST_WITH_CONF_SUGGESTION
                    : DATATYPE_MISMATCH__CAST_WITHOUT_SUGGESTION,
                origin,
                source,
                found,
                type)
            .within(Identifiers.dotted(view.name()))
            .raise();
      }
    }
    return Cast.of(source, type, Cast.Mode.ANSI, Cast.Author.COERCION, view.settings(), origin);
  }

  private static String changed(Attribute source, DataType type, ViewDefinition view) {
    return "The view %s was made when %s was %s, and cannot take the %s that it is now."
        .formatted(
            Identifiers.dotted(view.name()), source.name(), type.sql(), source.dataType().sql());
  }
}
