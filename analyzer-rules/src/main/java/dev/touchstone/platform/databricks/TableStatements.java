package dev.touchstone.platform.databricks;

import dev.touchstone.command.Applied;
import dev.touchstone.command.Context;
import dev.touchstone.error.Fault;
import dev.touchstone.error.Feature;
import dev.touchstone.expression.Expression;
import dev.touchstone.expression.Literal;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.command.ReplaceParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Strings;
import dev.touchstone.parse.token.Token;
import dev.touchstone.plan.Plan;
import dev.touchstone.plan.unresolved.UnresolvedRelation;
import dev.touchstone.plan.unresolved.UnresolvedTableValuedFunction;
import dev.touchstone.platform.delta.DeltaStatements;
import dev.touchstone.platform.form.Checks;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.IfExists;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Subject;
import dev.touchstone.statement.TableLayout;
import dev.touchstone.statement.TableStatement;
import dev.touchstone.tree.Identifiers;
import dev.touchstone.tree.Origin;
import dev.touchstone.type.AtomicType;
import org.eclipse.collections.api.factory.Lists;
import org.jspecify.annotations.Nullable;

/** What Databricks adds to the statements about tables, and to queries. */
final class TableStatements extends Forms {
  @Override
  protected void declare() {
    declareClauses();
    part("relationKind", "TABLE | VIEW | MATERIALIZED VIEW | STREAMING TABLE");
    forms(
"""
ALTER relationKind relation {[SET] OWNER TO {identifier | string} | {SET | UNSET} TAGS group | SET rowFilter | DROP ROW FILTER};
ALTER relationKind relation {ALTER | CHANGE} [COLUMN] column {{SET | UNSET} TAGS group | SET mask | DROP MASK};
ALTER {MATERIALIZED VIEW | STREAMING TABLE} relation {{ADD | ALTER} schedule | DROP SCHEDULE | ALTER COLUMN column COMMENT string | SET TBLPROPERTIES properties};
ALTER TABLE table {{ENABLE | DISABLE | INHERIT} PREDICTIVE OPTIMIZATION | CLUSTER BY AUTO | {SET | UNSET} MANAGED [TRUNCATE UNIFORM HISTORY] | SET EXTERNAL [DRY RUN]};
ALTER TABLE table DROP {PRIMARY KEY [IF EXISTS] [RESTRICT | CASCADE] | FOREIGN KEY [IF EXISTS] ( column,... )};
ANALYZE TABLE table COMPUTE {DELTA STATISTICS | STORAGE METRICS};
CACHE query;
CREATE BLOOMFILTER INDEX ON [TABLE] table [FOR COLUMNS ( {column [OPTIONS properties]},... )] [OPTIONS properties];
DROP BLOOMFILTER INDEX ON [TABLE] table [FOR COLUMNS ( column,... )];
FSCK REPAIR TABLE table [METADATA ONLY | VERIFY ALL FILES] [DRY RUN];
[MSCK] REPAIR TABLE table SYNC METADATA;
REFRESH {MATERIALIZED VIEW | STREAMING TABLE} relation [FULL | SYNC | ASYNC]...;
REFRESH TABLE relation {FULL | SYNC | ASYNC}...;
CREATE WIDGET {TEXT | DROPDOWN | COMBOBOX | MULTISELECT} identifier [DEFAULT string] [CHOICES query];
        REMOVE WIDGET identifier;
        SET QUERY_TAGS [rest];
        {BEGIN TRANSACTION | {COMMIT | ROLLBACK} [TRANSACTION | WORK]};
        SET SPARK . SQL . SHUFFLE . PARTITIONS = AUTO;

""");
    form("CREATE TABLE [IF NOT EXISTS] name LIKE source:name COPY LOCATION")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .means(
            match ->
                new TableStatement.CreateLike(
                    match.name("name"),
                    match.has("EXISTS") ? IfExists.IGNORE : IfExists.FAIL,
                    match.name("source"),
                    TableLayout.of("delta")));
    form("COMMENT ON COLUMN name IS {string | NULL}")
        .when(match -> match.name("name").parts().size() > 1)
        .then(TableStatements::comment);
    form("DROP {MATERIALIZED VIEW | {TEMPORARY | TEMP} TABLE} [IF EXISTS] name")
        .changes(Subject.Kind.RELATION, "name")
        .means(match -> new TableStatement.Drop(match.name("name"), false, match.has("EXISTS")));
    form("UNDROP {TABLE | MATERIALIZED VIEW} {WITH ID string | name}")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .then(TableStatements::unknownColumns);
    form("SYNC [AS EXTERNAL] TABLE name [AS EXTERNAL] FROM source:relation [SET OWNER identifier] [DRY RUN]")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .then(TableStatements::unknownColumns);
    form("{CREATE [OR REPLACE] | REPLACE} TABLE [IF NOT EXISTS] name [SHALLOW | DEEP] CLONE cloned:versioned [TBLPROPERTIES properties | LOCATION string]...")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .then(DeltaStatements::copy);
    form(
"""
COPY INTO {string | table} [BY POSITION | ( column,... )] FROM {string | group} [WITH group]
FILEFORMAT [=] {AVRO | BINARYFILE | CSV | EXCEL | JSON | ORC | PARQUET | TEXT | XML | string}
[VALIDATE [ALL | number ROWS] | FILES = group | PATTERN = string | {FORMAT_OPTIONS | COPY_OPTIONS} properties]...
""")
        .changes(
            match ->
                mergesSchema(match)
                    ? new Subject(Subject.Kind.RELATION, match.name("table").parts())
                    : Subject.NOTHING)
        .then(
            (match, context) ->
                mergesSchema(match)
                    ? unknownColumns(match, context)
                    : Applied.withoutEffect(context.state()));
  }

  private void declareClauses() {
    part("mask", "MASK name [USING COLUMNS ( {string | number | column},... )]");
    part("rowFilter", "ROW FILTER name ON ( [{string | number | column},...] )");
    part(
        "schedule",
        "SCHEDULE [REFRESH] {EVERY number identifier | CRON string [AT TIME ZONE string]} | TRIGGER ON UPDATE [AT MOST EVERY argument]");
    slot("ofBothSides", in -> ReplaceParser.condition(in).origin());
    slot("streamed", TableStatements::streamed);
    clause(Place.BEFORE_RELATION, "STREAM streamed");
    clause(
        Place.AROUND_ALIAS,
        "[IDENTIFIED BY identifier] WATERMARK value DELAY OF argument | IDENTIFIED BY identifier");
    clause(
        Place.COLUMN_OPTION,
        "mask | [CONSTRAINT identifier] FOREIGN KEY REFERENCES name [group] [keyOption]...");
    part(
        "keyOption",
        "TIMESERIES | DEFERRABLE | INITIALLY DEFERRED | ENABLE NOVALIDATE | MATCH FULL | ON {UPDATE | DELETE} NO ACTION | NOT ENFORCED | RELY | NORELY");
    clause(Place.CONSTRAINT_OPTION, "keyOption");
    clause(
        Place.TABLE_CLAUSE,
        "WITH {rowFilter | ( CREDENTIAL identifier )} | CLUSTER BY {AUTO | NONE} | schedule | REFRESH POLICY {AUTO | FULL | INCREMENTAL [STRICT]}");
    clause(Place.DATABASE_CLAUSE, "MANAGED LOCATION string");
    clause(Place.AFTER_MERGE_STAR, "EXCEPT ( column,... )");
    clause(
        Place.BEFORE_INSERTED_ROWS,
        "REPLACE USING ( column,... ) | [AS identifier] [BY NAME] REPLACE ON ofBothSides");
    clause(Place.VERSION_SUFFIX, "@");
    clause(Place.TABLE_OPTIONS, "WITH ( {SKIPCHANGECOMMITS | CREDENTIAL identifier} )");
    clause(Place.AFTER_BEGIN, "ATOMIC");
    clause(Place.PATH_STEP, "* | string");
    clause(Place.TABLE_ARGUMENT, "[identifier =>] TABLE {group | name}");
    clause(Place.TRY_CAST, "? ::");
  }

  /** DESCRIBE HISTORY and DESCRIBE DETAIL can stand for a query. */
  @Override
  public @Nullable Plan rows(Cursor in) {
    int start = in.start();
    if (!(in.at("DESCRIBE") || in.at("DESC")) || !(in.at(1, "HISTORY") || in.at(1, "DETAIL"))) {
      return null;
    }
    String function = in.at(1, "HISTORY") ? Readers.HISTORY : Readers.DETAIL;
    in.skip(2);
    int name = in.start();
    String table =
        in.at(Token.STRING) ? Strings.read(in) : Identifiers.dotted(Clauses.name(in).parts());
    Expression argument = Literal.of(table, AtomicType.STRING, in.from(name));
    if (in.accept(Token.LIMIT)) {
      in.expect(Token.INTEGER);
    }
    return UnresolvedTableValuedFunction.of(
        Lists.immutable.of(function),
        Lists.immutable.of(argument),
        Lists.immutable.empty(),
        in.from(start));
  }

  /** The column may be a view's. */
  private static Applied comment(Match match, Context context) {
    QualifiedName name = match.name("name");
    int last = name.parts().size() - 1;
    Expression column = UnresolvedAttribute.of(name.parts().drop(last), name.origin());
    context.resolve(
        Checks.selecting(column, UnresolvedRelation.of(name.parts().take(last), name.origin())));
    return Applied.withoutEffect(context.state());
  }

  /** Reads nothing. Without a relation after it, STREAM is a table's name. */
  private static @Nullable Object streamed(Cursor in) {
    boolean isName =
        in.at(Token.WORD)
            || in.at(Token.QUOTED_NAME)
            || (in.peek().isName() && (in.peek(1) == Token.DOT || in.peek(1) == Token.LEFT_PAREN));
    return isName || in.at(Token.LEFT_PAREN) ? "" : null;
  }

  /** Whether the files may add columns to the table. */
  private static boolean mergesSchema(Match match) {
    return match.has("table")
        && match.has("COPY_OPTIONS")
        && match
            .properties()
            .keyValuesView()
            .anySatisfy(
                option ->
                    option.getOne().equalsIgnoreCase("mergeSchema")
                        && Boolean.parseBoolean(option.getTwo()));
  }

  private static Applied unknownColumns(Match match, Context context) {
    throw Fault.unsupported(Feature.COLUMNS_FROM_SOURCE, Origin.NONE).raise();
  }
}
