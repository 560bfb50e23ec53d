package dev.touchstone.project;

import static dev.touchstone.error.Condition.PARSE_EMPTY_STATEMENT;
import static dev.touchstone.error.Condition.ROUTINE_NOT_FOUND;
import static dev.touchstone.error.Condition.TABLE_OR_VIEW_NOT_FOUND;
import static dev.touchstone.error.Condition.UNBOUND_SQL_PARAMETER;
import static dev.touchstone.error.Condition.UNRESOLVABLE_TABLE_VALUED_FUNCTION;
import static dev.touchstone.error.Condition.UNRESOLVED_ROUTINE;
import static dev.touchstone.error.Condition.UNSET_VARIABLE;

import dev.touchstone.analyzer.Session;
import dev.touchstone.analyzer.Tolerance;
import dev.touchstone.catalog.CatalogEntry;
import dev.touchstone.catalog.Location;
import dev.touchstone.catalog.Overlay;
import dev.touchstone.catalog.SearchPath;
import dev.touchstone.catalog.Table;
import dev.touchstone.catalog.ViewDefinition;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.parse.token.MarkerValues;
import dev.touchstone.plan.Plan;
import dev.touchstone.report.Unknown;
import dev.touchstone.script.SourceStatement;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.eclipse.collections.api.list.ImmutableList;
import org.jspecify.annotations.Nullable;

/**
 * What the project is to one statement. It finds each table when the analysis asks for it, excuses
 * what is only not known, and keeps a note of both.
 */
final class Lookup implements Overlay, Tolerance {
  /** The answer would depend on what files hold, which a checker cannot know. */
  private static final Set<Feature> OF_FILES =
      EnumSet.of(
          Feature.QUERY_ON_FILES,
          Feature.COLUMNS_FROM_SOURCE,
          Feature.VIEW_OF_FILES,
          Feature.TABLE_AT_LOCATION);

  private static final Set<Feature> OF_ROWS =
      EnumSet.of(
          Feature.PARTITION_CONTENTS,
          Feature.REFRESH_PATH,
          Feature.DROP_UNKNOWN_DATABASE,
          Feature.UNKNOWN_VARIABLE);

  /** For each name that was looked up, the step whose result stands there; null for none. */
  final Map<Location, @Nullable Step> inputs = new LinkedHashMap<>();

  final Set<Unknown> unknowns = new LinkedHashSet<>();
  final List<Plan> plans = new ArrayList<>();

  /** The cycle of definitions that the statement closes. */
  @Nullable Fault cycle;

  /** What the views that it reads saw when they were defined. */
  private final Map<Location, Step> inherited = new HashMap<>();

  private final Map<Location, Table> served = new HashMap<>();
  private final Definitions definitions;
  private final Providers providers;
  private final SourceStatement statement;
  private final Session context;

  Lookup(Definitions definitions, Providers providers, SourceStatement statement, Session context) {
    this.definitions = definitions;
    this.providers = providers;
    this.statement = statement;
    this.context = context;
  }

  Session session() {
    return context.under(this).tolerant(this);
  }

  @Override
  public @Nullable CatalogEntry entry(Location location, @Nullable CatalogEntry own) {
    CatalogEntry found = find(location, own);
    CatalogEntry entry = found == null ? null : definitions.amendment().apply(location, found);
    if (entry instanceof Table table) {
      served.put(location, table);
    }
    return entry;
  }

  @Override
  public List<Table> tablesServed() {
    return List.copyOf(served.values());
  }

  private @Nullable CatalogEntry find(Location location, @Nullable CatalogEntry own) {
    boolean isFirst = !inputs.containsKey(location);
    if (isFirst) {
      inputs.put(location, provider(location));
    }
    Step provider = inputs.get(location);
    if (provider == null) {
      return undefined(location, own);
    }
    Definitions.Result result = definitions.of(provider);
    CatalogEntry entry = result.entries().get(location);
    // What an inherited view saw has come with it.
    if (isFirst && entry instanceof ViewDefinition && inherited.get(location) != provider) {
      result
          .inputs()
          .forEach(
              (source, step) -> {
                if (step != null) {
                  inherited.putIfAbsent(source, step);
                }
              });
    }
    if (provider.isOpaque && entry instanceof Table table && table.isStandIn()) {
      unknowns.add(new Unknown(Unknown.Kind.TABLE, TableNames.written(location)));
    }
    return entry;
  }

  private @Nullable Step provider(Location location) {
    Step seenByView = inherited.get(location);
    boolean isChangedHere =
        !location.isTemporary()
            && providers.outline().changeBefore(providers.moment(), location) != null;
    Step wanted = providers.of(location);
    if (seenByView != null && seenByView != wanted && !isChangedHere && !isNamed(location)) {
      wanted = seenByView;
    }
    Step provider = wanted;
    while (provider != null && definitions.isUnderWay(provider)) {
      provider = providers.histories().before(provider, location);
    }
    if (wanted != null && provider == null) {
      cycle = definitions.cycle(wanted, location);
    }
    return provider;
  }

  private boolean isNamed(Location location) {
    return Pattern.compile("(?i)(?<!\\w)" + Pattern.quote(location.name()) + "(?!\\w)")
        .matcher(statement.sql())
        .find();
  }

  /** Where no statement of the project serves. */
  private @Nullable CatalogEntry undefined(Location location, @Nullable CatalogEntry inCatalog) {
    Step step = providers.step();
    if (step != null && step.creates(location)) {
      // A first definition takes the place of what the catalog had.
      return step.ifExists == Step.IfExists.FAIL ? null : inCatalog;
    }
    if (inCatalog != null) {
      return inCatalog;
    }
    if (step != null && step.drops(location) && providers.histories().isCreated(location)) {
      // It is left from the last run.
      return Table.open(location);
    }
    return isMadeElsewhere(location) ? Table.open(location) : null;
  }

  private boolean isMadeElsewhere(Location location) {
    boolean isExternal =
        definitions.tableNames().isExternal(location)
            || (location.namespace().equals(context.catalog().currentNamespace())
                && providers.outline().hasMadeUnnamed(providers.moment()));
    if (isExternal) {
      unknowns.add(new Unknown(Unknown.Kind.TABLE, TableNames.written(location)));
    }
    return isExternal;
  }

  @Override
  public MarkerValues markers() {
    return definitions.settings().markers();
  }

  @Override
  public void onPlan(Plan plan) {
    plans.add(plan);
  }

  @Override
  public boolean excuses(Fault fault) {
    if (fault.isUnsupported()) {
      return OF_ROWS.contains(fault.feature())
          || fault.feature() == Feature.CREATE_FUNCTION
          || (fault.feature() == Feature.METRIC_VIEWS
              && note(Unknown.Kind.CODE, statement.firstLine()))
          || (OF_FILES.contains(fault.feature())
              && note(Unknown.Kind.FILES, statement.firstLine()));
    }
    if (fault.is(PARSE_EMPTY_STATEMENT)) {
      return statement.sql().startsWith("{");
    }
    if (fault.is(UNSET_VARIABLE)) {
      return note(Unknown.Kind.TEXT, statement.firstLine());
    }
    if (fault.is(UNBOUND_SQL_PARAMETER)) {
      String name = fault.argument("name").plain();
      return note(Unknown.Kind.PARAMETER, name.matches("_\\d+") ? "?" : ":" + name);
    }
    if (fault.is(UNRESOLVED_ROUTINE, ROUTINE_NOT_FOUND, UNRESOLVABLE_TABLE_VALUED_FUNCTION)) {
      String name = TableNames.partsOf(fault).getLast().toLowerCase(Locale.ROOT);
      return definitions.makesFunction(name) && note(Unknown.Kind.FUNCTION, name);
    }
    if (fault.is(TABLE_OR_VIEW_NOT_FOUND) && isPath(TableNames.partsOf(fault))) {
      return note(Unknown.Kind.FILES, statement.firstLine());
    }
    // A statement may replace a table that is made elsewhere with a query of it.
    return fault.is(TABLE_OR_VIEW_NOT_FOUND)
        && providers.step() != null
        && replaces(providers.step(), missing(fault));
  }

  /** Such as {@code delta.`/mnt/orders`}, in a command. */
  private static boolean isPath(ImmutableList<String> name) {
    return name.size() == 2 && name.getLast().contains("/");
  }

  private boolean replaces(Step step, Location location) {
    return step.creates(location) && isMadeElsewhere(location);
  }

  Location missing(Fault notFound) {
    return SearchPath.of(context.catalog(), context.settings())
        .persistent(TableNames.partsOf(notFound));
  }

  private boolean note(Unknown.Kind kind, String name) {
    unknowns.add(new Unknown(kind, name));
    return true;
  }
}
