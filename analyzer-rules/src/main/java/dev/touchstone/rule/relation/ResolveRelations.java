package dev.touchstone.rule.relation;

import static dev.touchstone.error.Condition.VIEW_EXCEED_MAX_NESTED_DEPTH;

import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.catalog.UnknownRelation;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.config.SqlConf;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Attribute;
import dev.touchstone.expression.Metadata;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.SubqueryAlias;
import dev.touchstone.plan.source.ParsedQuery;
import dev.touchstone.plan.source.Relation;
import dev.touchstone.plan.source.View;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedViewColumns;
import dev.touchstone.rule.Rule;
import dev.touchstone.scope.Environment;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import java.util.Locale;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;

/**
 * Binds a name that is no CTE's to a table, or to a view, whose query it puts in place.
 *
 * <pre>
 * 'UnresolvedRelation t   =>   SubqueryAlias spark_catalog.default.t
 *                              +- Relation spark_catalog.default.t[a#0] parquet
 *
 * 'UnresolvedRelation v   =>   SubqueryAlias v
 *                              +- View (`v`)
 *                                 +- 'UnresolvedViewColumns [a]
 *                                    +- the parsed query of v
 * </pre>
 */
public final class ResolveRelations implements Rule<UnresolvedRelation> {
  /** As in {@code SELECT * FROM parquet.`/path`}. */
  private static final Set<String> FILE_FORMATS =
      Set.of(
          "parquet",
          "orc",
          "json",
          "csv",
          "text",
          "xml",
          "avro",
          "binaryfile",
          "delta",
          "jdbc",
          "hive");

  @Override
  public Plan rewrite(UnresolvedRelation relation, Scope scope) {
    ImmutableList<String> parts = relation.nameParts();
    if (parts.size() == 1 && scope.ctes().named(parts.get(0), scope.settings()) != null) {
      return relation;
    }
    Environment environment = scope.environment();
    SearchPath path =
        new SearchPath(
            environment.catalog(),
            scope.settings(),
            environment.namespace(),
            environment.views().getLast());
    Location location = path.locate(parts);
    CatalogEntry entry = environment.catalog().entry(location);
    if (entry == null) {
      entry = path.provided(parts, relation.origin());
    }
    if (entry instanceof Table table) {
      // With its qualifier from the start, the alias need not copy each column.
      return SubqueryAlias.of(
          table.name(),
          relation.writtenParts(),
          read(table, table.name(), relation.origin(), scope),
          relation.origin());
    }
    if (entry instanceof ViewDefinition view) {
      if (environment.views().isEmpty()) {
        environment.ids().charge(new ViewExpansion().of(view, path).nodes(), relation.origin());
      }
      return expand(view, relation.writtenParts(), relation.origin(), scope);
    }
    if (entry instanceof UnknownRelation unknown) {
      throw unknown.decline(location, relation.origin()).raise();
    }
    if (parts.size() == 2
        && scope.settings().get(SqlConf.QUERIES_ON_FILES)
        && FILE_FORMATS.contains(parts.get(0).toLowerCase(Locale.ROOT))) {
      throw Fault.unsupported(Feature.QUERY_ON_FILES, relation.origin()).raise();
    }
    path.requireValid(location.namespace());
    throw path.notFound(parts, relation.origin(), () -> scope.ctes().names().iterator()).raise();
  }

  /** One use of a table. */
  public static Plan read(Table table, Origin origin, Scope scope) {
    return read(table, Lists.immutable.empty(), origin, scope);
  }

  private static Plan read(
      Table table, ImmutableList<String> qualifier, Origin origin, Scope scope) {
    ImmutableList<StructField> fields = table.schema().fields();
    ImmutableList<Attribute> columns =
        Nodes.collect(fields, field -> column(field, qualifier, scope.newId()));
    ImmutableList<Attribute> hidden =
        Nodes.collect(
            TableFormat.of(table, scope.settings()).hiddenColumns(table, scope.settings()),
            field -> column(field, field.type(), Metadata.NONE, qualifier, scope.newId()));
    return CharColumns.padded(Relation.of(table, columns, hidden, origin), scope);
  }

  private static Attribute column(StructField field, ImmutableList<String> qualifier, int id) {
    Metadata metadata = CharColumns.metadata(field.type());
    DataType type = metadata == Metadata.NONE ? field.type() : field.type().withoutCharTypes();
    return column(field, type, metadata, qualifier, id);
  }

  private static Attribute column(
      StructField field,
      DataType type,
      Metadata metadata,
      ImmutableList<String> qualifier,
      int id) {
    return Attribute.of(field.name(), type, field.nullable(), id, qualifier, metadata, Origin.NONE);
  }

  private static Plan expand(ViewDefinition view, int writtenParts, Origin origin, Scope scope) {
    Environment environment = scope.environment();
    // A view that reaches itself would only go on to the same error, through every branch.
    if (environment.views().size() >= ViewExpansion.MOST_DEPTH
        || environment.views().anySatisfy(outer -> outer == view)) {
      throw Fault.resolution(
              VIEW_EXCEED_MAX_NESTED_DEPTH,
              origin,
              Quote.name(view.name()),
              ViewExpansion.MOST_DEPTH)
          .raise();
    }
    Plan query = ((ParsedQuery) view.body()).plan();
    if (query instanceof Relation files) {
      query = read(files.table(), origin, scope);
    }
    Plan body =
        view.mode() == ViewDefinition.SchemaMode.EVOLUTION
            ? query
            : UnresolvedViewColumns.of(view, query, origin);
    return SubqueryAlias.of(
        view.name().collect(view.settings()::nameKey),
        writtenParts,
        View.of(view, body, origin),
        origin);
  }
}
