package dev.touchstone.platform.hudi;

import dev.touchstone.catalog.Naming;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.dialect.Platform;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.platform.form.Signatures;
import dev.touchstone.platform.form.TableArguments;
import dev.touchstone.rule.generator.TableFunctions;
import dev.touchstone.rule.relation.ResolveRelations;
import dev.touchstone.scope.Scope;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.List;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * Hudi's format, its functions for FROM, and the two tables under which it lists one that merges on
 * reading.
 */
public final class Hudi implements TableFormat.Source, TableFunctions, Naming {
  public static final List<Platform> PARTS = List.of(new Hudi(), new HudiStatements());

  private static final HudiFormat FORMAT = new HudiFormat();

  private Hudi() {}

  @Override
  public @Nullable TableFormat format(String catalog, String provider) {
    return provider.equals("hudi") || provider.equals("org.apache.hudi") ? FORMAT : null;
  }

  @Override
  public @Nullable Table provided(ImmutableList<String> name, SearchPath path, Origin origin) {
    String last = name.getLast();
    if (!last.matches("(?i).+_r[ot]")) {
      return null;
    }
    ImmutableList<String> base =
        name.take(name.size() - 1).newWith(last.substring(0, last.length() - "_ro".length()));
    return path.catalog().entry(path.locate(base)) instanceof Table table
            && format("", table.provider()) != null
            && !table.property("type").equalsIgnoreCase("cow")
        ? table
        : null;
  }

  @Override
  public @Nullable Plan bind(String name, UnresolvedTableValuedFunction call, Scope scope) {
    switch (name) {
      case "hudi_query" -> {
        return rows(TableArguments.table(call, 2, 2, scope), call, scope);
      }
      case "hudi_table_changes" -> {
        Table table = TableArguments.table(call, 3, 4, scope);
        return TableArguments.text(call.arguments().get(1))
                .filter("cdc"::equalsIgnoreCase)
                .isEmpty()
            ? rows(table, call, scope)
            : ResolveRelations.read(
                table.withColumns(
                    Signatures.columns("op STRING, ts_ms STRING, before STRING, after STRING"),
                    table.defaults()),
                call.origin(),
                scope);
      }
      case "hudi_query_timeline", "hudi_filesystem_view", "hudi_metadata" -> {
        TableArguments.table(call, 1, 2, scope);
        throw Fault.unsupported(Feature.QUERY_ON_FILES, call.origin()).raise();
      }
      default -> {
        return null;
      }
    }
  }

  private static Plan rows(Table table, UnresolvedTableValuedFunction call, Scope scope) {
    ImmutableList<StructField> columns =
        FORMAT.hiddenColumns(table, scope.settings()).newWithAll(table.schema().fields());
    return ResolveRelations.read(
        table.withColumns(columns, table.defaults()), call.origin(), scope);
  }
}
