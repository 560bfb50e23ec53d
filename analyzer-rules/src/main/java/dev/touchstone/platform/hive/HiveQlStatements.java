package dev.touchstone.platform.hive;

import dev.touchstone.catalog.Table;
import dev.touchstone.command.Context;
import dev.touchstone.expression.unresolved.UnresolvedAttribute;
import dev.touchstone.parse.command.Clauses;
import dev.touchstone.parse.command.CreateTableParser;
import dev.touchstone.parse.token.Cursor;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.platform.form.Match;
import dev.touchstone.statement.QualifiedName;
import dev.touchstone.statement.Statement;
import dev.touchstone.statement.Subject;
import dev.touchstone.type.DataType;
import dev.touchstone.type.StructField;
import org.eclipse.collections.api.list.ImmutableList;
import org.eclipse.collections.api.list.MutableList;

/** The statements and clauses of Hive and of its shell that Spark refuses. */
final class HiveQlStatements extends Forms {
  @Override
  protected void declare() {
    part("state", "{ENABLE | DISABLE} [NOVALIDATE | VALIDATE]");
    part("skew", "SKEWED BY ( column,... ) ON group [STORED AS DIRECTORIES]");
    part("remark", "[COMMENT string]");
    clause(Place.CONSTRAINT_OPTION, "state");
    clause(Place.COLUMN_OPTION, "state [RELY | NORELY]");
    clause(
        Place.TABLE_CLAUSE,
        "STORED BY {string | ICEBERG} [WITH SERDEPROPERTIES properties] | skew");
    clause(Place.BARE_INTERVAL, "");
    clause(Place.UNFIT_ROW_FORMAT, "");
    forms(
        """
        ANALYZE TABLE table [PARTITION group] COMPUTE STATISTICS FOR COLUMNS [column,...] [NOSCAN];
        ALTER TABLE table [PARTITION group] {CONCATENATE | COMPACT string [AND WAIT] [WITH OVERWRITE TBLPROPERTIES properties] | SET FILEFORMAT rest | UPDATE STATISTICS rest};
        ALTER TABLE table {TOUCH [PARTITION group] | {ARCHIVE | UNARCHIVE} PARTITION group | EXCHANGE PARTITION group WITH TABLE relation | SET OWNER rest | skew | NOT {SKEWED | CLUSTERED | SORTED}};
        ALTER TABLE table CLUSTERED BY ( column,... ) [SORTED BY ( {column [ASC | DESC]},... )] INTO number BUCKETS;
        CREATE INDEX identifier ON TABLE table ( column,... ) AS rest;
        {ALTER | DROP} INDEX [IF EXISTS] identifier ON table [rest];
        {CREATE | DROP | SET} ROLE identifier;
        {GRANT | REVOKE | DFS | SOURCE | RELOAD | ! | ABORT TRANSACTIONS | IMPORT} [rest];
        SHOW {LOCKS | TRANSACTIONS | COMPACTIONS | ROLES | CURRENT ROLES | GRANT | ROLE GRANT | PRINCIPALS | CONF | [FORMATTED] {INDEX | INDEXES}} [rest];
        {LOCK | UNLOCK} TABLE table [PARTITION group] [SHARED | EXCLUSIVE];
        EXPORT TABLE table [PARTITION group] TO string;
        MSCK TABLE table;
        DROP TEMPORARY MACRO [IF EXISTS] identifier;
        DELETE {JAR | JARS | FILE | FILES | ARCHIVE | ARCHIVES} [rest];
        """);
    form("SET rest").when(match -> match.text("rest").matches("(?s)[\\w.:]++-[\\w.:-]++\\s*=.*"));
    form("CREATE TEMPORARY MACRO name group rest").changes(Subject.Kind.FUNCTION, "name");
    slot("ahead", HiveQlStatements::nameAhead);
    slot("definition", in -> CreateTableParser.ofSession(in, Clauses.name(in)));
    form("CREATE distinctive:lasting [EXTERNAL] TABLE [IF NOT EXISTS] name:ahead definition")
        .changes(Subject.Kind.NEW_TABLE, "name")
        .means(match -> match.get("definition", Statement.class));
    part("lasting", "TEMPORARY | TRANSACTIONAL");
    form("ALTER TABLE table [PARTITION group] CHANGE [COLUMN] column identifier type [[CONSTRAINT name] {NOT NULL | UNIQUE | PRIMARY KEY | CHECK group | DEFAULT argument} [state] [RELY | NORELY]] remark [FIRST | AFTER after:identifier] [CASCADE | RESTRICT]")
        .changes(Subject.Kind.RELATION, "table")
        .onTable(HiveQlStatements::change);
    form("ALTER TABLE table {ADD | REPLACE} COLUMNS ( {identifier type remark},... ) {CASCADE | RESTRICT}")
        .changes(Subject.Kind.RELATION, "table")
        .onTable(HiveQlStatements::add);
  }

  private static QualifiedName nameAhead(Cursor in) {
    int mark = in.mark();
    QualifiedName name = Clauses.name(in);
    in.reset(mark);
    return name;
  }

  /** A column may get another name, any type and another place at once. */
  private static Table change(Table table, Match match, Context context) {
    MutableList<StructField> fields = table.schema().fields().toList();
    String old = match.get("column", UnresolvedAttribute.class).nameParts().getFirst();
    int place = fields.indexOf(context.column(fields, old, match.origin("column")));
    fields.remove(place);
    if (match.has("after")) {
      place =
          fields.indexOf(context.column(fields, match.text("after"), match.origin("after"))) + 1;
    }
    fields.add(match.has("FIRST") ? 0 : place, columns(match).getOnly());
    return with(table, fields.toImmutable(), context);
  }

  private static Table add(Table table, Match match, Context context) {
    ImmutableList<StructField> fields = table.schema().fields();
    int data = fields.size() - table.partitionColumns().size();
    return with(
        table,
        fields
            .take(match.has("ADD") ? data : 0)
            .newWithAll(columns(match))
            .newWithAll(fields.drop(data)),
        context);
  }

  private static ImmutableList<StructField> columns(Match match) {
    ImmutableList<DataType> types = match.all("type", DataType.class);
    return match
        .all("identifier", String.class)
        .collectWithIndex((name, i) -> new StructField(name, types.get(i), true));
  }

  private static Table with(Table table, ImmutableList<StructField> fields, Context context) {
    context.requireDistinct(fields.collect(StructField::name));
    return table.withColumns(fields, table.defaults()).withUnknownRows();
  }
}
