package dev.touchstone.parse.command;

import static dev.touchstone.error.Condition.INVALID_BUCKET_COUNT;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__INVALID_COLUMN_REFERENCE;
import static dev.touchstone.error.Condition.INVALID_SQL_SYNTAX__TRANSFORM_WRONG_NUM_ARGS;
import static dev.touchstone.error.Condition.UNSUPPORTED_FEATURE__MULTIPLE_BUCKET_TRANSFORMS;
import static dev.touchstone.error.Condition.UNSUPPORTED_PARTITION_TRANSFORM;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0031;
import static dev.touchstone.error.Condition._LEGACY_ERROR_TEMP_0035;

import dev.touchstone.catalog.TableFormat;
import dev.touchstone.config.SqlConf;
import dev.touchstone.config.dialect.Capability;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Quote;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.query.ExpressionParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Grammar;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.parse.token.TypeParser;
import dev.touchstone.statement.ColumnDefinition;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.tree.Nodes;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.StructField;
import java.util.Optional;
import java.util.Set;
import org.eclipse.collections.api.factory.Lists;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.ImmutableMap;
import org.jspecify.annotations.Nullable;

/** Reads the clauses of CREATE TABLE that spread rows: partitions, buckets and clusters. */
final class PartitioningParser {

  private static final Set<String> OF_ONE_COLUMN = Set.of("years", "months", "days", "hours");

  private final Cursor in;
  private final MutableList<String> partitionColumns = Lists.mutable.empty();
  private final MutableList<ColumnDefinition> typedColumns = Lists.mutable.empty();
  private final MutableList<String> bucketColumns = Lists.mutable.empty();
  private final MutableList<String> sortColumns = Lists.mutable.empty();
  private final MutableList<ImmutableList<String>> clusterColumns = Lists.mutable.empty();
  private int bucketTransforms;
  private final MutableList<TableLayout.Transform> transforms = Lists.mutable.empty();
  private Optional<Fault> transformFault = Optional.empty();

  PartitioningParser(Cursor in) {
    this.in = in;
  }

  /** The columns that PARTITIONED BY declares, rather than names. */
  ImmutableList<ColumnDefinition> typedColumns() {
    return typedColumns.toImmutable();
  }

  /** What Spark's own catalog says to the transforms that were read. */
  ImmutableList<TableLayout.Demand> demands() {
    return Nodes.listOf(
        transformFault.map(
            fault -> new TableLayout.Demand(TableFormat.Capability.PARTITION_BY_TRANSFORM, fault)));
  }

  /** What was read, with the rest of the layout. */
  TableLayout layout(
      Optional<String> provider,
      boolean hasLocation,
      ImmutableMap<String, String> properties,
      ImmutableList<TableLayout.Demand> demands) {
    return new TableLayout(
        provider,
        partitionColumns.toImmutable(),
        transforms.toImmutable(),
        bucketColumns.toImmutable(),
        sortColumns.toImmutable(),
        clusterColumns.toImmutable(),
        hasLocation,
        properties,
        demands);
  }

  /** Reads one clause and gives its name, or null if none stands here. */
  @Nullable String clause() {
    Origin origin = in.here();
    if (Clauses.acceptPhrase(in, "PARTITIONED", "BY")) {
      partitions();
      return "PARTITIONED BY";
    }
    if (Grammar.allows(Capability.CLUSTERED_TABLES, in)
        && Clauses.acceptPhrase(in, "CLUSTER", "BY")) {
      clusterColumns.addAllIterable(in.parenthesizedList(() -> Names.multipart(in)));
      return "CLUSTER BY";
    }
    if (Clauses.acceptPhrase(in, "CLUSTERED", "BY")) {
      buckets(origin);
      return "CLUSTERED BY";
    }
    if (Clauses.acceptPhrase(in, "SKEWED", "BY")) {
      throw Clauses.invalidStatement(in, "SKEWED BY", origin.start());
    }
    return null;
  }

  private void partitions() {
    int fields = 0;
    in.open();
    do {
      field();
      fields++;
    } while (in.accept(Token.COMMA));
    in.close();
    if (typedColumns.notEmpty() && typedColumns.size() < fields) {
      in.report(
          _LEGACY_ERROR_TEMP_0035,
          Clauses.statement(in),
          "PARTITIONED BY either names columns or declares them.");
    }
  }

  private void field() {
    if (in.peek(1) == Token.LEFT_PAREN) {
      transform();
    } else if (in.peek(1).isName()) {
      StructField field = TypeParser.field(in);
      typedColumns.add(ColumnDefinition.of(field));
      partitionColumns.add(field.name());
    } else {
      partitionColumns.add(Names.multipart(in).makeString("."));
    }
  }

  /** Spark knows a transform only by its name in lower case. */
  private void transform() {
    Origin origin = in.here();
    String name = Names.identifier(in);
    ImmutableList<Expression> arguments = in.parenthesizedList(this::argument);
    if (name.equals("bucket")) {
      bucketTransform(arguments, origin);
      return;
    }
    if (name.equals("identity")
        && arguments.size() == 1
        && arguments.getOnly() instanceof UnresolvedAttribute) {
      partitionColumns.add(column(arguments.getOnly(), origin));
      return;
    }
    if (OF_ONE_COLUMN.contains(name)) {
      if (arguments.size() > 1) {
        in.report(
            INVALID_SQL_SYNTAX__TRANSFORM_WRONG_NUM_ARGS,
            origin,
            Quote.name(name),
            1,
            arguments.size());
      }
      column(arguments.getFirst(), origin);
    }
    transforms.add(transform(name, arguments, origin));
    transformFault =
        Optional.of(
            Fault.execution(
                UNSUPPORTED_PARTITION_TRANSFORM,
                Quote.id(name + "(" + arguments.collect(Expression::prettyName).makeString() + ")"),
                name));
  }

  private static TableLayout.Transform transform(
      String name, ImmutableList<Expression> arguments, Origin origin) {
    return new TableLayout.Transform(
        name,
        arguments
            .selectInstancesOf(UnresolvedAttribute.class)
            .collect(UnresolvedAttribute::nameParts),
        arguments
            .selectInstancesOf(Literal.class)
            .collect(Literal::value)
            .selectInstancesOf(Number.class)
            .collect(Number::intValue),
        origin);
  }

  private Expression argument() {
    Expression literal = in.attempt(() -> ExpressionParser.literal(in));
    int start = in.start();
    return literal != null ? literal : UnresolvedAttribute.of(Names.multipart(in), in.from(start));
  }

  private String column(Expression argument, Origin transform) {
    if (argument instanceof UnresolvedAttribute column) {
      return column.nameParts().makeString(".");
    }
    in.report(
        INVALID_SQL_SYNTAX__INVALID_COLUMN_REFERENCE,
        transform,
        Quote.id(transform.written()),
        argument.prettyName());
    return "";
  }

  private void bucketTransform(ImmutableList<Expression> arguments, Origin origin) {
    if (++bucketTransforms > 1) {
      transformFault =
          Optional.of(Fault.execution(UNSUPPORTED_FEATURE__MULTIPLE_BUCKET_TRANSFORMS));
    }
    if (arguments.getFirst() instanceof Literal literal
        && literal.dataType().isIntegral()
        && literal.value() instanceof Number count) {
      bucketColumns.addAllIterable(arguments.drop(1).collect(column -> column(column, origin)));
      requireBucketCount(count.intValue());
      transforms.add(transform("bucket", arguments, origin));
    } else {
      in.report(_LEGACY_ERROR_TEMP_0031, origin, arguments.getFirst().prettyName());
    }
  }

  private void buckets(Origin clause) {
    bucketColumns.addAllIterable(Names.parenthesized(in));
    if (Clauses.acceptPhrase(in, "SORTED", "BY")) {
      sortColumns.addAllIterable(in.parenthesizedList(() -> sortColumn(clause)));
    }
    in.expect("INTO");
    requireBucketCount(TypeParser.integer(in));
    in.expect("BUCKETS");
  }

  private String sortColumn(Origin clause) {
    String name = Names.declared(in);
    if (!in.accept(Token.ASC) && in.accept(Token.DESC)) {
      in.report(_LEGACY_ERROR_TEMP_0035, clause, "Buckets are sorted in ascending order only.");
    }
    return name;
  }

  private void requireBucketCount(int count) {
    int most = in.settings().get(SqlConf.MAX_BUCKETS);
    if (count < 1 || count > most) {
      in.report(INVALID_BUCKET_COUNT, Origin.NONE, most, count);
    }
  }
}
