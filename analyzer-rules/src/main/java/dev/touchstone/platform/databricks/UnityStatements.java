package dev.touchstone.platform.databricks;

import dev.touchstone.parse.token.Cursor;
import dev.touchstone.parse.token.Gaps;
import dev.touchstone.parse.token.Names;
import dev.touchstone.parse.token.Token;
import dev.touchstone.platform.form.Forms;
import dev.touchstone.statement.DatabaseStatement;
import dev.touchstone.statement.QualifiedName;
import java.util.regex.Pattern;
import org.eclipse.collections.api.factory.Lists;

/**
 * The objects of Unity Catalog, and who may use them. Only tables, views and columns are looked up.
 */
final class UnityStatements extends Forms {
  private static final Pattern PRIVILEGE =
      Pattern.compile(
          "(?i)(ACCESS|ALL|APPLY|BROWSE|CREATE|EXECUTE|EXTERNAL|MANAGE|MODIFY|OWN|READ|REFRESH|SELECT|SET|USAGE|USE|WRITE)(_\\w+)?");

  @Override
  protected void declare() {
    slot("privilege", UnityStatements::privilege);
    slot(
        "catalog",
        in -> in.at("TO") || in.at("FROM") || !in.peek().isName() ? null : Names.identifier(in));
    part("principal", "identifier | string");
    part(
        "kind",
"""
CATALOG | CLEAN ROOM | CONNECTION | [STORAGE | SERVICE] CREDENTIAL | EXTERNAL {LOCATION | METADATA} | MODEL | PROCEDURE | PROVIDER
| RECIPIENT | [FOREIGN] SERVER | SHARE | VOLUME
""");
    part("schema", "SCHEMA | DATABASE");
    part(
        "object",
        "ANY FILE | ANONYMOUS FUNCTION | METASTORE | CATALOG [catalog] | {kind | schema | FUNCTION} name | [TABLE | VIEW | MATERIALIZED VIEW] relation");
    part("owner", "[SET] OWNER TO principal");
    part(
        "governing",
        "owner | {SET | UNSET} TAGS group | {ENABLE | DISABLE | INHERIT} PREDICTIVE OPTIMIZATION");
    part("described", "COMMENT string | OPTIONS group | PROPERTIES group");
    forms(
"""
{GRANT | DENY} privilege,... ON object TO [RECIPIENT] principal,...;
REVOKE privilege,... ON object FROM [RECIPIENT] principal,...;
SHOW {GRANTS | GRANT} {TO RECIPIENT identifier | ON object | principal ON object};
MSCK REPAIR object PRIVILEGES;
CREATE GROUP principal [WITH [USER principal,...] [GROUP principal,...]];
ALTER GROUP principal {ADD | REMOVE | DROP} {{USER | GROUP} principal,...}...;
DROP GROUP [IF EXISTS] principal;

CREATE CATALOG [IF NOT EXISTS] name [USING SHARE name | MANAGED LOCATION string | DEFAULT COLLATION identifier | described]...;
CREATE FOREIGN CATALOG [IF NOT EXISTS] name USING CONNECTION name [described]...;
CREATE {CONNECTION | SERVER} [IF NOT EXISTS] name TYPE identifier [described]...;
CREATE EXTERNAL LOCATION [IF NOT EXISTS] name URL string WITH ( [STORAGE] CREDENTIAL name ) [described]...;
CREATE [EXTERNAL] VOLUME [IF NOT EXISTS] name [LOCATION string | described]...;
CREATE {SHARE | RECIPIENT} [IF NOT EXISTS] name [USING ID string | described]...;
CREATE [OR REPLACE] POLICY identifier ON object rest;

CALL name ( [argument,...] );

ALTER schema name governing;
ALTER FUNCTION name owner;
ALTER kind name {governing | RENAME TO name | [SET] described | DEFAULT COLLATION identifier | SET {URL string [FORCE] | STORAGE CREDENTIAL name | MANAGED LOCATION string} | UNSET PROPERTIES group};
ALTER SHARE name {ADD | ALTER | REMOVE} {{schema | VOLUME | MODEL} name | [TABLE | VIEW | MATERIALIZED VIEW] relation}
[COMMENT string | PARTITION group,... | AS name | {WITH | WITHOUT} HISTORY | WITH CHANGE DATA FEED]...;
COMMENT ON {kind name | {VIEW | MATERIALIZED VIEW} relation} IS {string | NULL};
DROP kind [IF EXISTS] name [RESTRICT | CASCADE | FORCE];
DROP POLICY identifier ON object;
{SET | UNSET} TAG ON {COLUMN name | object} principal [= principal];
SET RECIPIENT name;
REFRESH FOREIGN {CATALOG | SCHEMA | TABLE} name [RESOLVE DBFS LOCATION];
SYNC [AS EXTERNAL] SCHEMA name [AS EXTERNAL] FROM name [SET OWNER principal] [DRY RUN];

{DESCRIBE | DESC} {kind | LOCATION} [EXTENDED] name;
{DESCRIBE | DESC} POLICY identifier ON object;
SHOW {CONNECTIONS | SERVERS | [STORAGE | SERVICE] CREDENTIALS | EXTERNAL LOCATIONS | PROVIDERS | RECIPIENTS | USERS} [[LIKE] string];
SHOW {SHARES [IN PROVIDER name] | {VOLUMES | PROCEDURES} [{FROM | IN} name] | GROUPS [WITH {USER | GROUP} principal]} [[LIKE] string];
SHOW {ALL IN SHARE name | TABLES DROPPED [{FROM | IN} name] [LIMIT number] | [EFFECTIVE] POLICIES ON object};
LIST string [WITH ( CREDENTIAL name )] [LIMIT number];
{GET string TO string | PUT string INTO string [OVERWRITE] | REMOVE string};
""");
    form("USE CATALOG {string | name}")
        .means(
            match ->
                new DatabaseStatement.UseCatalog(
                    match
                        .first("name", QualifiedName.class)
                        .orElseGet(
                            () ->
                                new QualifiedName(
                                    Lists.immutable.of(match.text("string")),
                                    match.origin("string")))));
  }

  /** A known first word, and the others up to a comma or ON. */
  private static String privilege(Cursor in) {
    int start = in.start();
    if (!PRIVILEGE.matcher(in.text()).matches() && !Gaps.hasHole(in, 0)) {
      in.report(in.syntaxError("a privilege").fault());
    }
    do {
      in.skip(1);
    } while (in.peek().isWord() && !in.at(Token.ON));
    return in.from(start).written();
  }
}
