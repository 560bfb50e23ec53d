package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.CREATE_EXTERNAL_TABLE_WITHOUT_LOCATION;
import static dev.touchstone.error.Condition.SPECIFY_CLUSTER_BY_WITH_BUCKETING_IS_NOT_ALLOWED;
import static dev.touchstone.error.Condition.SPECIFY_CLUSTER_BY_WITH_PARTITIONED_BY_IS_NOT_ALLOWED;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.error.Condition;
import dev.touchstone.error.Fault;
import dev.touchstone.expression.Expression;
import dev.touchstone.parse.token.CollationNames;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.RowExpression;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.Collation;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.factory.Maps;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.eclipse.collections.api.map.MutableMap;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of CREATE TABLE from USING on, which stand in any order. */
public final class LayoutParser {
  private final Cursor in;
  private final Map<String, Origin> seen = new HashMap<>();
  private final PartitioningParser partitioning;
  private final HiveFormatParser hiveFormat;
  private Optional<String> provider = Optional.empty();
  private Optional<Collation> collation = Optional.empty();
  private boolean hasLocation;
  private final MutableMap<String, String> properties = Maps.mutable.empty();
  private final MutableList<RowExpression> references = Lists.mutable.empty();

  public LayoutParser(Cursor in) {
    this.in = in;
    this.partitioning = new PartitioningParser(in);
    this.hiveFormat = new HiveFormatParser(in);
  }

  /** The columns that PARTITIONED BY declares, rather than names. */
  ImmutableList<ColumnDefinition> typedPartitionColumns() {
    return partitioning.typedColumns();
  }

  public Optional<Collation> collation() {
    return collation;
  }

  /** The columns that a platform's clauses name. */
  public ImmutableList<RowExpression> references() {
    return references.toImmutable();
  }

  public TableLayout read(boolean external, ImmutableList<TableLayout.Demand> earlier) {

    acceptProvider();
    readAll(this::clause);
    refuseWithClusterBy("PARTITIONED BY", SPECIFY_CLUSTER_BY_WITH_PARTITIONED_BY_IS_NOT_ALLOWED);
    refuseWithClusterBy("CLUSTERED BY", SPECIFY_CLUSTER_BY_WITH_BUCKETING_IS_NOT_ALLOWED);
    ImmutableList<TableLayout.Demand> demands = earlier.newWithAll(partitioning.demands());
    if (external && !hasLocation) {
      demands =
          demands.newWith(
              new TableLayout.Demand(
                  TableFormat.Capability.BE_EXTERNAL_ANYWHERE,
                  Fault.execution(CREATE_EXTERNAL_TABLE_WITHOUT_LOCATION)));
    }
    return layout(demands);
  }

  private TableLayout layout(ImmutableList<TableLayout.Demand> demands) {
    return partitioning.layout(
        provider, hasLocation, hiveFormat.properties().newWithMap(properties), demands);
  }

  /** After LIKE there are fewer clauses, and USING may stand anywhere among them. */
  TableLayout readAfterLike() {
    readAll(() -> acceptProvider() ? "USING" : storageClause());
    return layout(Lists.immutable.empty());
  }

  /** Each call of the rule reads one clause and gives its name, or null if none stands here. */
  private void readAll(Supplier<@Nullable String> rule) {
    Origin origin = in.here();
    for (String clause = rule.get(); clause != null; clause = rule.get()) {
      Clauses.once(in, seen, clause, origin);
      origin = in.here();
    }
    hiveFormat.requireFit();
    if (seen.containsKey("STORED AS") || seen.containsKey("ROW FORMAT")) {
      if (provider.isPresent()) {
        throw Clauses.invalidStatement(
            in, "USING together with STORED AS or ROW FORMAT", Clauses.statement(in).start());
      }
      provider = Optional.of("hive");
    }
  }

  private boolean acceptProvider() {
    if (!in.accept("USING")) {
      return false;
    }
    provider = Optional.of(Names.multipart(in).makeString("."));
    return true;
  }

  private @Nullable String clause() {
    Optional<Collation> written = CollationNames.ofObject(in);
    if (written.isPresent()) {
      collation = written;
      return "DEFAULT COLLATION";
    }
    String word = in.text().toUpperCase(Locale.ROOT);
    ImmutableList<Expression> named = Grammar.clauseAt(Grammar.Place.TABLE_CLAUSE, in);
    if (named != null) {
      named.each(column -> references.add(new RowExpression(RowExpression.Role.REFERENCE, column)));
      return word;
    }

    if (Strings.acceptAfter(in, "COMMENT")) {
      return "COMMENT";
    }
    if (in.accept("OPTIONS")) {
      ImmutableMap<String, String> options = PropertyParser.options(in);
      hasLocation |= options.keysView().anySatisfy("path"::equalsIgnoreCase);
      properties.putAll(TableLayout.ofOptions(options).castToMap());
      return "OPTIONS";
    }
    String clause = partitioning.clause();
    return clause != null ? clause : storageClause();
  }

  private @Nullable String storageClause() {
    Origin origin = in.here();
    if (Strings.acceptAfter(in, "LOCATION")) {
      hasLocation = true;
      return "LOCATION";
    }
    if (in.accept("TBLPROPERTIES")) {
      properties.putAll(PropertyParser.ofTable(in, origin).castToMap());
      return "TBLPROPERTIES";
    }
    return hiveFormat.clause();
  }

  private void refuseWithClusterBy(String clause, Condition condition) {
    Origin clusterBy = seen.get("CLUSTER BY");
    Origin other = seen.get(clause);
    if (clusterBy != null && other != null) {
      Origin first = clusterBy.start() < other.start() ? clusterBy : other;
      throw Fault.parse(condition, first).raise();
    }
  }
}
