package dev.touchstone.parse.command;

import dev.touchstone.error.Fault;
import dev.touchstone.expression.Literal;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Origin;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of CREATE TABLE from USING on, which stand in any order. */
final class LayoutParser {
  private final Cursor in;
  private final Map<String, Origin> seen = new HashMap<>();
  private final MutableList<String> partitionColumns = Lists.mutable.empty();
  private final MutableList<ColumnDefinition> typedPartitionColumns = Lists.mutable.empty();
  private final MutableList<String> bucketColumns = Lists.mutable.empty();
  private final MutableList<String> clusterColumns = Lists.mutable.empty();
  private Optional<Fault> plugInFault = Optional.empty();
  private boolean hasPathOption;

  LayoutParser(Cursor in) {
    this.in = in;
  }

  /** The columns that PARTITIONED BY declares, rather than names. */
  ImmutableList<ColumnDefinition> typedPartitionColumns() {
    return typedPartitionColumns.toImmutable();
  }

  TableLayout read(boolean external, Optional<Fault> earlierFault) {
    plugInFault = earlierFault;
    Optional<String> provider =
        in.accept("USING") ? Optional.of(Names.multipart(in).makeString(".")) : Optional.empty();
    Origin origin = in.here();
    for (String clause = clause(); clause != null; clause = clause()) {
      Clauses.once(in, seen, clause, origin);
      origin = in.here();
    }
    if (seen.containsKey("STORED AS") || seen.containsKey("ROW FORMAT")) {
      if (provider.isPresent()) {
        throw Clauses.invalidStatement(
            in, "USING together with STORED AS or ROW FORMAT", Clauses.statement(in).start());
      }
      provider = Optional.of("hive");
    }
    refuseWithClusterBy("PARTITIONED BY", "SPECIFY_CLUSTER_BY_WITH_PARTITIONED_BY_IS_NOT_ALLOWED");
    refuseWithClusterBy("CLUSTERED BY", "SPECIFY_CLUSTER_BY_WITH_BUCKETING_IS_NOT_ALLOWED");
    boolean hasLocation = hasPathOption || seen.containsKey("LOCATION");
    if (external && !hasLocation) {
      plugInFault =
          Optional.of(
              Fault.execution(
                  "CREATE_EXTERNAL_TABLE_WITHOUT_LOCATION", "An external table needs a LOCATION."));
    }
    return new TableLayout(
        provider,
        partitionColumns.toImmutable(),
        bucketColumns.toImmutable(),
        clusterColumns.toImmutable(),
        hasLocation,
        plugInFault);
  }

  /** Reads one clause and gives its name, or null if none stands here. */
  private @Nullable String clause() {
    Origin origin = in.here();
    String word = in.text().toUpperCase(Locale.ROOT);
    DatabaseParser.refuseCollation(in);
    if (Clauses.acceptAny(in, "COMMENT", "LOCATION")) {
      Strings.read(in);
    } else if (in.accept("TBLPROPERTIES")) {
      Clauses.tableProperties(in, origin);
    } else if (in.accept("OPTIONS")) {
      options();
    } else if (Clauses.acceptPhrase(in, "PARTITIONED", "BY")) {
      partitionedBy();
      return "PARTITIONED BY";
    } else if (Clauses.acceptPhrase(in, "CLUSTER", "BY")) {
      clusterColumns.addAllIterable(in.parenthesizedList(() -> Names.multipart(in).getFirst()));
      return "CLUSTER BY";
    } else if (Clauses.acceptPhrase(in, "CLUSTERED", "BY")) {
      buckets();
      return "CLUSTERED BY";
    } else if (in.at("SKEWED")) {
      throw Clauses.invalidStatement(in, "SKEWED BY", origin.start());
    } else {
      return hiveClause();
    }
    return word;
  }

  private @Nullable String hiveClause() {
    if (in.accept("STORED", "AS")) {
      if (in.accept("INPUTFORMAT")) {
        Strings.read(in);
        in.expect("OUTPUTFORMAT");
        Strings.read(in);
      } else {
        Names.identifier(in);
      }
      return "STORED AS";
    }
    if (in.at("STORED") && in.at(1, "BY")) {
      throw Clauses.invalidStatement(in, "STORED BY", in.start());
    }
    if (!Clauses.acceptPhrase(in, "ROW", "FORMAT")) {
      return null;
    }
    rowFormat();
    return "ROW FORMAT";
  }

  private void rowFormat() {
    if (in.accept("SERDE")) {
      Strings.read(in);
      if (in.accept("WITH", "SERDEPROPERTIES")) {
        Clauses.properties(in);
      }
      return;
    }
    in.expect("DELIMITED");
    for (String part :
        List.of(
            "FIELDS TERMINATED BY",
            "ESCAPED BY",
            "COLLECTION ITEMS TERMINATED BY",
            "MAP KEYS TERMINATED BY",
            "LINES TERMINATED BY",
            "NULL DEFINED AS")) {
      if (in.accept(part.split(" ", -1))) {
        Strings.read(in);
      }
    }
  }

  private void options() {
    Origin list = in.here();
    ImmutableList<String> keys = in.parenthesizedList(() -> option(list));
    Clauses.requireDistinct(in, keys, list);
    hasPathOption |= keys.anySatisfy("path"::equalsIgnoreCase);
  }

  private String option(Origin list) {
    String key = Clauses.propertyKey(in);
    if (!in.accept(Token.EQUAL) && (in.at(Token.COMMA) || in.at(Token.RIGHT_PAREN))) {
      in.report(Clauses.NOT_ALLOWED, "The option " + key + " has no value.", list);
      return key;
    }
    if (!(ExpressionParser.expression(in) instanceof Literal)) {
      throw Fault.unsupported("an expression among a table's options", list).raise();
    }
    return key;
  }

  private void partitionedBy() {
    int fields = in.parenthesizedList(this::partitionField).size();
    if (typedPartitionColumns.notEmpty() && typedPartitionColumns.size() < fields) {
      in.report(
          Clauses.NOT_ALLOWED,
          "PARTITIONED BY either names columns or declares them.",
          Clauses.statement(in));
    }
  }

  private String partitionField() {
    if (in.peek(1) == Token.LEFT_PAREN) {
      return transform();
    }
    String name;
    if (in.peek(1).isName()) {
      typedPartitionColumns.add(new ColumnParser(in).column());
      name = typedPartitionColumns.getLast().field().name();
    } else {
      name = Names.multipart(in).makeString(".");
    }
    partitionColumns.add(name);
    return name;
  }

  private String transform() {
    String name = Names.identifier(in);
    if (name.equals("bucket") && in.peek(1) == Token.INTEGER) {
      in.open();
      bucketCount();
      in.expect(Token.COMMA);
      bucketColumns.addAllIterable(in.list(() -> Names.identifier(in)));
      in.close();
    } else {
      ColumnParser.skipParenthesized(in);
      String message = "Spark's own tables are partitioned by columns, not by " + name + "(...).";
      plugInFault = Optional.of(Fault.execution("UNSUPPORTED_PARTITION_TRANSFORM", message));
    }
    return name;
  }

  private void buckets() {
    bucketColumns.addAllIterable(Names.parenthesized(in));
    if (Clauses.acceptPhrase(in, "SORTED", "BY")) {
      bucketColumns.addAllIterable(in.parenthesizedList(this::sortColumn));
    }
    in.expect("INTO");
    bucketCount();
    in.expect("BUCKETS");
  }

  private String sortColumn() {
    String name = Names.declared(in);
    if (in.at(Token.DESC)) {
      throw in.unsupported("buckets sorted in descending order");
    }
    in.accept(Token.ASC);
    return name;
  }

  private void bucketCount() {
    int count = TypeParser.integer(in);
    if (count < 1 || count > 100_000) {
      in.report("INVALID_BUCKET_COUNT", "A table has 1 to 100,000 buckets.", Origin.NONE);
    }
  }

  private void refuseWithClusterBy(String clause, String condition) {
    Origin clusterBy = seen.get("CLUSTER BY");
    Origin other = seen.get(clause);
    if (clusterBy != null && other != null) {
      Origin first = clusterBy.start() < other.start() ? clusterBy : other;
      throw Fault.parse(condition, "CLUSTER BY cannot stand with " + clause + ".", first).raise();
    }
  }
}
